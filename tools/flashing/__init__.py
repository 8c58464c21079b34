"""Puts the firmware on a board through its USB drive."""
