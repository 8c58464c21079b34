"""Words on the screen."""

import bitmaptools
from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.label import Label
from displayio import Bitmap, Group, TileGrid

from handheld.widgets import paint
from handheld.widgets.font import CELL_WIDTH, LINE, NO_BREAK, Font

LEFT = 0
CENTRE = 1
RIGHT = 2

font = Font()
_label = Label(font)


def _take_picture() -> Bitmap:
    """What the label shows, as a 1-bit picture. A label itself costs 110 bytes a character."""
    bitmap = Bitmap(font.width_of(_label.text), LINE, 2)
    glyph: TileGrid
    for glyph in _label[0]:  # type: ignore[union-attr, assignment]
        tile = glyph[0]
        left = tile * CELL_WIDTH
        right = left + font.advances[tile] - 1
        bitmaptools.blit(bitmap, font.atlas, glyph.x, 0, x1=left, y1=0, x2=right, y2=LINE)
    return bitmap


def _wrap(line: str, width: int) -> list[str]:
    """Never in the middle of a sum."""
    for sign in "+−×÷=":
        line = line.replace(f" {sign} ", NO_BREAK + sign + NO_BREAK)
    return wrap_text_to_pixels(line, width, font)


class Text(Group):
    """Text in a column `width` wide, wrapped as needed. Large text that will not fit is small."""

    def __init__(
        self,
        x: int,
        y: int,
        width: int,
        text: str = "",
        colour: int = paint.WHITE,
        align: int = LEFT,
        large: bool = False,
    ) -> None:
        super().__init__(x=x, y=y)
        self._width, self._colour, self._align, self._large = width, colour, align, large
        self.text = ""
        self.height = 0
        self.show(text)

    def show(self, text: str, colour: int = 0) -> None:
        self._colour = colour or self._colour
        if text == self.text:
            for picture in self:
                paint.set_ink(picture, self._colour)  # type: ignore[arg-type]
            return
        self.text = text
        while len(self):
            self.pop()
        scale = 2 if self._large and 2 * font.width_of(text) <= self._width else 1
        if self.scale != scale:
            self.scale = scale
        lines: list[str] = []
        for line in text.split("\n") if text else ():
            # Wrapping is slow, so a line that fits is spared it.
            lines += [line] if self.fits(line) else _wrap(line, self._width)
        # One small line sits in the middle of the room that was left for a large one.
        top = LINE // 2 if self._large and scale == len(lines) == 1 else 0
        for words in lines:
            if words:
                # The label is set from here, since laying out needs all the stack that is left.
                _label.text = words
                bitmap = _take_picture()
                _label.text = ""
                left = (self._width // scale - bitmap.width) * self._align // 2
                self.append(TileGrid(bitmap, pixel_shader=paint.ink(self._colour), x=left, y=top))
            top += LINE
        self.height = top * scale

    def fits(self, text: str) -> bool:
        """True if the text would take one line."""
        return "\n" not in text and font.width_of(text) <= self._width
