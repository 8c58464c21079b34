"""Reads computer_tables.bin from the drive a few bytes at a time, so it takes no heap.

After a 64-byte heading come four solitaire tables: plain, add-and-subtract-only, and both again
for the quick variant. Each is its least value and its span (16 bits each, in hundredths of a
turn), then a byte for every pair of numbers. Then come the chances of reaching each number, for a
pawn with a teammate and for a last pawn: a row for each start, and one row by distance for those
who only add and subtract.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

PATH = __file__[: __file__.rfind(".")] + ".bin"


class Tables:
    def __init__(self, file: "BinaryIO", quick: int) -> None:
        self._seek, self._read = file.seek, file.read
        self._scales = []
        for simple in (0, 1):
            start = 64 + 5257 * (2 * quick + simple)
            file.seek(start)
            head = file.read(4)
            self._scales.append((start + 4, head[0] << 8 | head[1], head[2] << 8 | head[3]))

    def turns(self, simple: int, a: int, b: int) -> int:
        """The hundredths of a turn that perfect solitaire needs from a position not yet won."""
        start, least, span = self._scales[simple]
        self._seek(start + (a * (a + 1) // 2 + b if a > b else b * (b + 1) // 2 + a))
        return least + (self._read(1)[0] * span + 127) // 255

    def reach(self, simple: int, alone: int, start: int) -> bytes:
        """For each number, the percentage of rolls that can take a pawn there from `start`."""
        self._seek(21092 + 10505 * alone + (10403 - start if simple else 102 * start))
        return self._read(102)
