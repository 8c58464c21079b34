"""Runs the unchanged firmware on a computer, by standing in for what a computer lacks."""

from .handheld import Handheld
from .runner import NeverWaits
from .wiring import BUTTONS

__all__ = ["BUTTONS", "Handheld", "NeverWaits"]
