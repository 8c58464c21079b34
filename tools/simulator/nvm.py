"""microcontroller.nvm: one sector of the RP2040's NOR flash."""

from collections.abc import Callable
from typing import Any

from .checks import within

SECTOR_SIZE = 4096


def blank_memory() -> bytearray:
    return bytearray(b"\xff" * SECTOR_SIZE)


class ByteArray:
    def __init__(self, cells: bytearray, on_write: Callable[[bool], None]) -> None:
        """`on_write` is told whether the write had to erase the sector."""
        self._cells = cells
        self._on_write = on_write

    def __len__(self) -> int:
        return len(self._cells)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            return self._cells[self._span(index)]
        return self._cells[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            span, data = self._span(index), memoryview(value)
            if data.itemsize != 1:
                raise ValueError("Array values should be single bytes.")
            if len(data) != len(self._cells[span]):
                raise ValueError("Slice and value different lengths.")
        else:
            start = range(len(self))[index]
            span, data = (
                slice(start, start + 1),
                memoryview(bytes([within(value, 0, 255, "bytes")])),
            )
        # Blank bytes are only programmed; anything else erases and rewrites the whole sector.
        erased = bool(self._cells[span].strip(b"\xff"))
        self._cells[span] = data
        self._on_write(erased)

    @staticmethod
    def _span(index: slice) -> slice:
        if index.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return index
