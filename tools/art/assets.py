"""The list of generated files."""

from ..paths import FIRMWARE
from . import lettering, rings
from .large_digits import large_digit_sheet
from .palette import colours

FOLDER = FIRMWARE / "handheld" / "assets"
_BLACK_AND_WHITE = (0x000000, 0xFFFFFF)


def build() -> dict[str, bytes]:
    """The contents of every asset, by file name."""
    shared = colours("NORMAL")
    return {
        "font.bmp": lettering.font_sheet().bmp(_BLACK_AND_WHITE),
        "font.bin": lettering.font_index(),
        "digits_small.bmp": lettering.digit_sheet("small", 6, 9).bmp(_BLACK_AND_WHITE),
        "digits_medium.bmp": lettering.digit_sheet("medium", 8, 12).bmp(_BLACK_AND_WHITE),
        "digits_large.bmp": large_digit_sheet().bmp(_BLACK_AND_WHITE),
        "rings.bmp": rings.ring_sheet().bmp(shared),
        "rings.bin": rings.ring_index(),
    }
