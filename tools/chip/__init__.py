"""The chip tier: unmodified CircuitPython on an emulated Raspberry Pi Pico."""

from .chip import Chip
from .port import serial_port
from .process import ChipError
from .recording import Burst, Line, Press, Wait

__all__ = ["Burst", "Chip", "ChipError", "Line", "Press", "Wait", "serial_port"]
