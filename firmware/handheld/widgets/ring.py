"""A number in its ring of factor colours."""

from displayio import Group

from handheld.widgets import paint
from handheld.widgets.digits import LARGE, MEDIUM, SMALL, Digits

_RING_TILES = paint.read("rings.bin")


class Ring(Group):
    """Centred on (x, y): 28 pixels across, or 56 if large."""

    def __init__(self, x: int, y: int, large: bool = False) -> None:
        super().__init__(x=x, y=y)
        self._ring = paint.sprite("rings", -14, -14, 28)
        zoom = Group(scale=2 if large else 1)
        zoom.append(self._ring)
        self.append(zoom)
        self._short = Digits(LARGE if large else MEDIUM, 2, 0, 0)
        self._long = Digits(MEDIUM if large else SMALL, 3, 0, 0)
        self.append(self._short)
        self.append(self._long)

    def show(self, number: int, label: "str | None" = None) -> None:
        """`label` stands in for the number, to hide it."""
        paint.set_tile(self._ring, _RING_TILES[number])
        text = str(number) if label is None else label
        self._short.show(text if len(text) < 3 else "")
        self._long.show(text if len(text) == 3 else "")
