"""The multiplication table in factor colours. It opens in mid-game, when memory is short."""

from bitmaptools import fill_region
from displayio import Bitmap, TileGrid

from handheld import buttons
from handheld.widgets import paint
from handheld.widgets.digits import LARGE, SMALL, Digits
from handheld.widgets.page import Page
from handheld.widgets.ring import Ring
from primeclimb.factors import prime_factors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    page = Page(app, "")
    page.buttons("✚choose", "Ⓑback")  # From within Page, this would overflow the stack in a game.
    left = app.width // 2 - 120
    # A cell is 24 by 18. These light the cursor's row and column, then are its frame and inside.
    boxes = [paint.box(left, 31, 24, 18, paint.SLATE) for _ in range(3)]
    boxes[2].color_index = paint.GOLD
    boxes.append(paint.box(0, 0, 22, 16, paint.SLATE))
    for box in boxes:
        page.append(box)
    _draw(page, left)
    rings = [Ring(left + x, 15) for x in (64, 120, 176)]
    for ring in rings:
        page.append(ring)
    signs = (
        Digits(LARGE, 1, left + 92, 15, paint.GOLD),
        Digits(LARGE, 1, left + 148, 15, paint.GOLD),
    )
    for at in (0, 1):
        signs[at].show("×="[at])
        page.append(signs[at])
    text = page.paragraph(212, "")
    row, column, press = 2, 3, -1
    while press != buttons.B:
        x, y = left + 24 * column, 31 + 18 * row
        boxes[0].y, boxes[1].x = y, x
        boxes[2].location, boxes[3].location = (x, y), (x + 1, y + 1)
        number = (row + 1) * (column + 1)
        for ring, value in zip(rings, (row + 1, column + 1, number)):
            ring.show(value)
        primes = [str(prime) for prime in prime_factors(number)]
        text.show(f"{number} = " + " × ".join(primes) if len(primes) > 1 else "")
        press = app.wait(True)
        row = (row + (press == buttons.DOWN) - (press == buttons.UP)) % 10
        column = (column + (press == buttons.RIGHT) - (press == buttons.LEFT)) % 10


def _draw(page: Page, left: int) -> None:
    """Each product is its digits over a bar of its colours. Only 42 of the hundred differ."""
    bars, sheet = Bitmap(42 * 24, 4, 16), paint.sheet(SMALL)
    numbers: list[int] = []
    for row in range(10):
        y = 33 + 18 * row
        strip = TileGrid(
            bars, pixel_shader=paint.palette, width=10, tile_width=24, x=left, y=y + 10
        )
        digits = TileGrid(
            sheet, pixel_shader=paint.ink(paint.WHITE), width=40, tile_width=6, default_tile=16
        )
        digits.x, digits.y = left, y
        for column in range(10):
            number = (row + 1) * (column + 1)
            if number not in numbers:
                _bar(bars, 24 * len(numbers) + 2, prime_factors(number))
                numbers.append(number)
            strip[column] = numbers.index(number)
            for at, digit in enumerate(str(number), 4 * column + 1 + (number < 10)):
                digits[at] = int(digit)
        page.append(strip)
        page.append(digits)


def _bar(bars: Bitmap, left: int, primes: list[int]) -> None:
    for at, prime in enumerate(primes or [1]):
        count = len(primes) or 1
        x, end = left + 21 * at // count, left + 21 * (at + 1) // count - 1
        colour = b"\0\2\6\x08\0\x0a\0\x0c"[prime]
        fill_region(bars, x, 0, end, 4, colour)
        # The rings' patterns, which the colour-blind palette shows: a line, dots or stripes.
        if prime == 5:
            fill_region(bars, x, 1, end, 3, colour + 1)
        for dot in range(x + 1, end, 3) if prime in (3, 7) else ():
            fill_region(bars, dot, int(prime == 3), dot + 1, 4 - (prime == 3), colour + 1)
