"""Draws everything in firmware/handheld/assets. Run `python -m tools.art` after a change."""
