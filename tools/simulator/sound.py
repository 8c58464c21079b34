"""The piezo, through the computer's speakers when it has any."""

from array import array
from functools import lru_cache

import pygame

from .quiet import quietly

_RATE = 44_100
_LOUDNESS = 1800


@lru_cache(maxsize=64)
def _square_wave(hertz: int) -> pygame.mixer.Sound:
    # A whole number of cycles, so that the loop has no click.
    cycles = max(1, hertz // 10)
    length = round(cycles * _RATE / hertz)
    halves = (2 * cycles * sample // length for sample in range(length))
    return pygame.mixer.Sound(array("h", (_LOUDNESS * (half % 2 * 2 - 1) for half in halves)))


class Speaker:
    def __init__(self) -> None:
        self._hertz = 0
        _square_wave.cache_clear()
        try:
            with quietly():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._works = False
        else:
            self._works = True

    def play(self, hertz: int) -> None:
        if self._works and hertz != self._hertz:
            self._hertz = hertz
            pygame.mixer.stop()
            if 0 < hertz < _RATE // 2:
                _square_wave(hertz).play(loops=-1)
