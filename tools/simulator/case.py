"""The picture of the device around its screen. Lengths are in pixels of that screen."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter, ImageFont

Box = tuple[float, float, float, float]

DESK = "#14161f"
_SHELL, _SHELL_EDGE, _WELL, _GLASS = "#f3ede0", "#c4b9a2", "#e0d7c3", "#0b0d14"
_PRINT, _FAINT, _PAD = "#333a52", "#6f6a5e", "#333a52"
_FACTORS = ("#ff9a14", "#3cc048", "#28a4ff", "#a058f0", "#ff3848")
_CAPS = {"a": "#2fb040", "b": "#f03a48", "x": "#2492ec", "y": "#f58a0a"}
_KEY_NAMES = {"a": "A or Enter", "b": "B or Esc", "x": "X", "y": "Y"}
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_DIAMOND = {"x": (0, -1), "b": (0, 1), "y": (-1, 0), "a": (1, 0)}
_SIDE, _TOP, _BOTTOM = 128, 24, 68
_BUTTON_RADIUS = 14
GLOW_RADIUS = 15
# Drawn this many times too large and then reduced, for smooth edges.
_OVERSIZE = 3


def _around(x: float, y: float, half_width: float, half_height: float | None = None) -> Box:
    half_height = half_width if half_height is None else half_height
    return (x - half_width, y - half_height, x + half_width, y + half_height)


class _Pen:
    def __init__(self, image: Image.Image, scale: int) -> None:
        self.draw = ImageDraw.Draw(image)
        self._scale = scale

    def at(self, lengths: Sequence[float]) -> list[float]:
        return [length * self._scale for length in lengths]

    def box(self, box: Box, radius: float, colour: str, drop: float = 0) -> None:
        left, top, right, bottom = box
        lowered = self.at((left, top + drop, right, bottom + drop))
        self.draw.rounded_rectangle(lowered, radius * self._scale, colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self.draw.ellipse(self.at(_around(x, y, radius)), colour)

    def write(self, x: float, y: float, text: str, size: float, colour: str) -> None:
        font = ImageFont.load_default(size * self._scale)
        weight = round(size * self._scale / 40)
        place = (x * self._scale, y * self._scale)
        self.draw.text(place, text, colour, font, "mm", stroke_width=weight, stroke_fill=colour)


class Case:
    def __init__(self, screen: tuple[int, int], light_count: int) -> None:
        width, height = screen
        self.size = (width + 2 * _SIDE, height + _TOP + _BOTTOM)
        self.screen = (_SIDE, _TOP, _SIDE + width, _TOP + height)
        self._pad = (_SIDE / 2, _TOP + height * 0.52)
        self._diamond = (self.size[0] - _SIDE / 2, self._pad[1])
        self._centres = {
            name: (x + reach * dx, y + reach * dy)
            for (x, y), reach, ways in ((self._pad, 26, _WAYS), (self._diamond, 28, _DIAMOND))
            for name, (dx, dy) in ways.items()
        }
        count = min(light_count, 20)
        across = min(count, 10)
        first_row = _TOP + height + (16 if count > 10 else 25)
        self.lights = [
            (self.size[0] / 2 + (light % 10 - (across - 1) / 2) * 22, first_row + light // 10 * 19)
            for light in range(count)
        ]

    def button_at(self, x: float, y: float) -> str | None:
        nearest = min(self._centres, key=lambda name: math.dist((x, y), self._centres[name]))
        return nearest if math.dist((x, y), self._centres[nearest]) <= 19 else None

    def button_box(self, button: str) -> Box:
        return _around(*self._centres[button], _BUTTON_RADIUS + (3 if button in _CAPS else 0))

    def draw(self, zoom: int, pressed: bool) -> Image.Image:
        """The device with every button up, or every button down."""
        scale = zoom * _OVERSIZE
        width, height = self.size
        image = Image.new("RGB", (width * scale, height * scale), DESK)
        pen = _Pen(image, scale)
        shell = (5, 4, width - 5, height - 9)
        pen.box(shell, 44, _SHELL_EDGE, drop=5)
        pen.box(shell, 44, _SHELL)
        left, top, right, bottom = self.screen
        pen.box((left - 10, top - 11, right + 10, bottom + 51), 13, _SHELL_EDGE)
        pen.box((left - 9, top - 10, right + 9, bottom + 50), 12, "#232838")
        pen.box((left - 2, top - 2, right + 2, bottom + 2), 2, _GLASS)
        for x, y in self.lights:
            pen.box(_around(x, y, 7), 2.5, _GLASS)
            pen.disc(x, y, 4.5, "#2b3040")
        self._draw_badge(pen)
        self._draw_pad(pen, pressed)
        self._draw_diamond(pen, pressed)
        return image.reduce(_OVERSIZE)

    def _draw_badge(self, pen: _Pen) -> None:
        x, y = self._pad[0], 52
        for index, colour in enumerate(_FACTORS):
            start = index * 72 - 90
            pen.draw.pieslice(pen.at(_around(x, y, 17)), start + 3, start + 69, colour)
        pen.disc(x, y, 11, _SHELL)
        pen.write(x, y, "101", 10, _PRINT)
        pen.write(x, y + 26, "PRIME CLIMB", 9, _PRINT)
        for row in range(-2, 3):
            for column in range(-3, 4):
                if row * row + column * column <= 10:
                    pen.disc(self._diamond[0] + column * 7, y + 4 + row * 7, 1.6, _SHELL_EDGE)

    def _draw_pad(self, pen: _Pen, pressed: bool) -> None:
        x, y = self._pad
        pen.disc(x, y, 48, _WELL)
        for colour, drop in (("#1a1e2e", 2.5), (_PAD, 0)):
            pen.box(_around(x, y, 39, 13), 4, colour, drop)
            pen.box(_around(x, y, 13, 39), 4, colour, drop)
        pen.disc(x, y, 6, "#2a3046")
        for name, (dx, dy) in _WAYS.items():
            x, y = self._centres[name]
            if pressed:
                pen.box(_around(x, y, 11.5), 3, "#1a1e2e")
            tip = (x + 6 * dx, y + 6 * dy)
            base = [(x - 3 * dx + side * dy, y - 3 * dy + side * dx) for side in (-6, 6)]
            pen.draw.polygon(
                pen.at((*tip, *base[0], *base[1])), "#ffd83a" if pressed else "#d5d9e6"
            )
        self._draw_key(pen, self._pad[0], self._pad[1] + 66, "Arrow keys")

    def _draw_diamond(self, pen: _Pen, pressed: bool) -> None:
        pen.disc(*self._diamond, 48, _WELL)
        for row, (name, colour) in enumerate(_CAPS.items()):
            x, y = self._centres[name]
            pen.disc(x, y + 2.5, _BUTTON_RADIUS, _PRINT if pressed else "#a3977e")
            y += 2.5 * pressed
            pen.disc(x, y, _BUTTON_RADIUS - pressed, colour)
            pen.write(x, y, name.upper(), 15, "#ffe98a" if pressed else "white")
            x, y = self._diamond[0], self._diamond[1] + 66 + row * 18
            pen.disc(x - 34, y, 6, colour)
            pen.write(x - 34, y, name.upper(), 7.5, "white")
            self._draw_key(pen, x + 8, y, _KEY_NAMES[name])

    @staticmethod
    def _draw_key(pen: _Pen, x: float, y: float, legend: str) -> None:
        pen.box(_around(x, y, 30, 7), 3, _SHELL_EDGE, drop=1)
        pen.box(_around(x, y, 30, 7), 3, "#fffdf7")
        pen.write(x, y, legend, 8.5, _FAINT)


@lru_cache(maxsize=4)
def _glow_masks(zoom: int) -> tuple[Image.Image, Image.Image]:
    masks = []
    for radius, blur in ((7.5, 3.2), (3.6, 1.0)):
        mask = Image.new("L", (2 * GLOW_RADIUS * zoom,) * 2)
        _Pen(mask, zoom).disc(GLOW_RADIUS, GLOW_RADIUS, radius, "white")
        masks.append(mask.filter(ImageFilter.GaussianBlur(blur * zoom)))
    return masks[0], masks[1]


def glow(colour: tuple[int, ...], zoom: int) -> Image.Image:
    """The light that a lit LED adds. Even a little looks bright, so it is far from linear."""
    peak = max(colour)
    strength = (peak / 255) ** 0.25
    hue = [(channel / peak) ** 0.6 for channel in colour]
    halo, core = _glow_masks(zoom)
    image = Image.new("RGB", halo.size)
    image.paste(tuple(round(235 * strength * part) for part in hue), mask=halo)
    image.paste(tuple(round(strength * (70 + 185 * part)) for part in hue), mask=core)
    return image
