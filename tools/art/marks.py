"""Overlays that light a number on the spiral, centred on pixel (13, 13) of their cells."""

from .canvas import Canvas, column
from .lettering import glyphs
from .palette import GOLD, INK, RED, WHITE
from .shapes import box, disc, union, without


def _halo(index: int) -> Canvas:
    canvas = Canvas(26, 26).fill(without(disc(13, 13, 12.7), disc(13, 13, 9.5)), INK)
    return canvas.fill(without(disc(13, 13, 12), disc(13, 13, 9.9)), index)


def _badged(canvas: Canvas, sign: str, paper: int, ink: int) -> Canvas:
    canvas.fill(box(16, -1, 26, 9, 4), INK).fill(box(17, 0, 25, 8, 3), paper)
    return canvas.centre(glyphs("small")[sign], 21, 4, ink)


def _cursor() -> Canvas:
    canvas = Canvas(26, 26)
    for inset, arm, index in ((4, 8, INK), (3, 7, GOLD)):
        middle = box(inset, inset, 25 - inset, 25 - inset, 2)
        cross = union(box(arm + 1, 0, 24 - arm, 25), box(0, arm + 1, 25, 24 - arm))
        canvas.fill(without(box(0, 0, 25, 25, 2), union(middle, cross)), index)
    return canvas


def _warning() -> Canvas:
    # Red and white dashes, so that it does not depend on seeing red.
    canvas = _halo(RED)
    for x, y, index in list(canvas.painted()):
        if index == RED and min(abs(x - 13), abs(y - 13)) <= 2:
            canvas.rows[y][x] = WHITE
    return _badged(canvas, "!", RED, WHITE)


def mark_sheet() -> Canvas:
    sums = [_badged(_halo(WHITE), sign, WHITE, INK) for sign in "+−×÷"]
    return column([*sums, _cursor(), _warning()])
