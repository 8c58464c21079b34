"""A test card that names the setting behind each way for the picture to be wrong.

A wrong rotation can hide all but the middle 160 columns, and a wrong offset all but the middle
80 pixels, so each remedy sits where its own fault leaves it in view.
"""

from displayio import Palette

from handheld.widgets import paint
from handheld.widgets.page import Page, hints
from handheld.widgets.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> int:
    page, width = Page(app, ""), app.width
    for x, y in ((0, 0), (width - 1, 239)):
        page.append(paint.box(0, y, width, 1, paint.WHITE))
        page.append(paint.box(x, 0, 1, 240, paint.WHITE))
    page.append(Text(0, 2, width, "▲", paint.WHITE, CENTRE, True))
    for y, key, setting in (
        (29, "test_card.rotation", "ROTATION"),
        (61, "test_card.invert", "INVERT"),
        (93, "test_card.offset", "COLSTART\nROWSTART"),
        (160, "test_card.bgr", "BGR"),
    ):
        page.paragraph(y, app.say(key))
        page.paragraph(y + 14, setting, paint.GOLD)
    palette = Palette(3)  # Pure colours, whichever palette the game is using.
    for index, seat in enumerate((2, 3, 0)):
        palette[index] = 0xFF0000 >> 8 * index
        x = width // 2 - 79 + 53 * index
        bar = paint.box(x, 140, 52, 18, index)
        bar.pixel_shader = palette
        page.append(bar)
        colour = paint.BLACK if index == 1 else paint.WHITE
        page.append(Text(x, 142, 52, app.say(f"name.colour{seat}"), colour, CENTRE))
    page.paragraph(192, app.say("test_card.where"), paint.GREY)
    page.paragraph(223, hints(app, "Ⓐnext", "Ⓑback"), paint.GREY)
    return app.wait()
