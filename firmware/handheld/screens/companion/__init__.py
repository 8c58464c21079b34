"""Beside the cardboard game: dice, a check of one move, and a referee."""
