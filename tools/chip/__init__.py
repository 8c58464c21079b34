"""The chip tier: unmodified CircuitPython on an emulated Raspberry Pi Pico."""

from .chip import Chip
from .process import ChipError
from .recording import Burst, Line, Press

__all__ = ["Burst", "Chip", "ChipError", "Line", "Press"]
