"""Starts the Prime Climb handheld."""

from handheld.app import App

app = App()
app.run()
