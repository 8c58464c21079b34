"""Numbers and sums as tiles, which change far faster than text."""

from displayio import TileGrid

from handheld.widgets import paint

SIGNS = "+−×÷"  # In the order of the engine's operations.
SMALL = "digits_small"
MEDIUM = "digits_medium"
LARGE = "digits_large"

_TILES = list("0123456789+−×÷=? ")


class Digits(TileGrid):
    """Up to `length` characters, centred on (x, y)."""

    def __init__(self, size: str, length: int, x: int, y: int, colour: int = paint.WHITE) -> None:
        sheet = paint.sheet(size)
        width, height = sheet.width // len(_TILES), sheet.height
        super().__init__(
            sheet,
            pixel_shader=paint.ink(colour),
            width=length,
            tile_width=width,
            tile_height=height,
            default_tile=len(_TILES) - 1,
            x=x - length * width // 2,
            y=y - height // 2,
        )
        self._centre = x
        self.text = ""

    def move(self, x: int, y: int) -> None:
        self.x += x - self._centre
        self.y, self._centre = y - self.tile_height // 2, x

    def show(self, value: "int | str", colour: int = 0) -> None:
        if colour:
            paint.set_ink(self, colour)
        text = str(value)
        if text != self.text:
            self.text = text
            for at in range(self.width):
                self[at] = _TILES.index(text[at] if at < len(text) else " ")
            if text:
                self.x = self._centre - len(text) * self.tile_width // 2
