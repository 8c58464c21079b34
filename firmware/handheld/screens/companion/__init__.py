"""Beside the cardboard game: dice, a check of one move, and a referee.

CircuitPython 9's stack holds only two open screens and some text, so what would be a third is
imported and called.
"""
