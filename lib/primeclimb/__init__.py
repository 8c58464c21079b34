"""The rules of Prime Climb, for CPython, MicroPython and CircuitPython alike."""
