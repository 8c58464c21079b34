"""A number in its ring of factor colours."""

from displayio import Group, TileGrid

from handheld.widgets import paint
from handheld.widgets.digits import LARGE, MEDIUM, SMALL, Digits

_QUARTERS = paint.read("rings.bin")  # Four tiles for each number.


class Ring(Group):
    """Centred on (x, y): 28 pixels across, or 56 if large."""

    def __init__(self, x: int, y: int, large: bool = False) -> None:
        super().__init__(x=x, y=y)
        self._ring = TileGrid(
            paint.sheet("rings"),
            pixel_shader=paint.palette,
            width=2,
            height=2,
            tile_height=14,
            x=-14,
            y=-14,
        )
        zoom: Group = self
        if large:
            zoom = Group(scale=2)
            self.append(zoom)
        zoom.append(self._ring)
        self._short = Digits(LARGE if large else MEDIUM, 2, 0, 0)
        self._long = Digits(MEDIUM if large else SMALL, 3, 0, 0)
        self.append(self._short)
        self.append(self._long)

    def show(self, number: int, label: "str | None" = None) -> None:
        """`label` stands in for the number, to hide it."""
        for quarter in range(4):
            paint.set_tile(self._ring, _QUARTERS[4 * number + quarter], quarter)
        text = str(number) if label is None else label
        self._short.show(text if len(text) < 3 else "")
        self._long.show(text if len(text) == 3 else "")
