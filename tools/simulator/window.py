"""The handheld in a pygame window, worked by keyboard and mouse in real time."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from PIL import Image

from .case import DESK, GLOW_RADIUS, Case, glow
from .handheld import Handheld
from .quiet import quietly
from .sound import Speaker

KEYS = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    **dict.fromkeys((pygame.K_a, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), "a"),
    **dict.fromkeys((pygame.K_b, pygame.K_ESCAPE, pygame.K_BACKSPACE), "b"),
    pygame.K_x: "x",
    pygame.K_y: "y",
}
_MOUSE = -1
_FRAMES_A_SECOND = 60
# After a stall, such as a slow redraw, the game goes on from where it was.
_LONGEST_STEP_MS = 50


def has_display() -> bool:
    try:
        with quietly():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen", "evdev")


def _surface(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


@lru_cache(maxsize=256)
def _glow(colour: tuple[int, ...], zoom: int) -> pygame.Surface:
    return _surface(glow(colour, zoom))


class Window:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self.case = Case(handheld.image().size, len(handheld.leds))
        # Which key, or the mouse, is holding which button.
        self._holds: dict[int, str] = {}
        self._speaker = Speaker()
        self._screen: Image.Image | None = None
        self._shown: object = None
        self._zoom = 0
        pygame.display.init()
        pygame.display.set_caption("Prime Climb")
        desk_width, desk_height = pygame.display.get_desktop_sizes()[0]
        zoom = self._zoom_for(desk_width - 20, desk_height - 80)
        width, height = self.case.size
        pygame.display.set_mode((width * zoom, height * zoom), pygame.RESIZABLE)
        self._fit()
        handheld.on_refresh = self._forget_screen

    def run(self, after_frame: Callable[[], None]) -> None:
        clock = pygame.time.Clock()
        try:
            while self.step(min(clock.tick(_FRAMES_A_SECOND), _LONGEST_STEP_MS)):
                after_frame()
        finally:
            pygame.quit()

    def step(self, milliseconds: float) -> bool:
        """Runs one frame. False once the window has been closed."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._handle(event)
        self._handheld.advance(milliseconds)
        self._speaker.play(self._handheld.tone)
        self._draw()
        return True

    def place(self, x: float, y: float) -> tuple[int, int]:
        """Where a point of the case is in the window."""
        return round(x * self._zoom) + self._left, round(y * self._zoom) + self._top

    def _forget_screen(self, handheld: Handheld) -> None:
        self._screen = self._shown = None

    def _zoom_for(self, width: int, height: int) -> int:
        # Whole numbers only, so that the screen's pixels stay square and sharp.
        return max(1, min(width // self.case.size[0], height // self.case.size[1]))

    def _fit(self) -> None:
        width, height = pygame.display.get_window_size()
        zoom = self._zoom_for(width, height)
        if zoom != self._zoom:
            self._zoom = zoom
            self._released = _surface(self.case.draw(zoom, pressed=False))
            self._pressed = _surface(self.case.draw(zoom, pressed=True))
        self._left = (width - self._released.get_width()) // 2
        self._top = (height - self._released.get_height()) // 2
        self._shown = None

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in KEYS:
            self._hold(event.key, KEYS[event.key] if event.type == pygame.KEYDOWN else None)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            x, y = event.pos[0] - self._left, event.pos[1] - self._top
            self._hold(_MOUSE, self.case.button_at(x / self._zoom, y / self._zoom))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._hold(_MOUSE, None)
        elif event.type == pygame.WINDOWFOCUSLOST:
            for holder in list(self._holds):
                self._hold(holder, None)
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._fit()

    def _hold(self, holder: int, button: str | None) -> None:
        before = self._holds.pop(holder, None)
        if button is not None:
            self._holds[holder] = button
        for changed in (before, button):
            if changed is not None:
                self._handheld.set_button(changed, changed in self._holds.values())

    def _draw(self) -> None:
        handheld, zoom = self._handheld, self._zoom
        state = (handheld.leds, handheld.backlight, set(self._holds.values()))
        window = pygame.display.get_surface()
        if state == self._shown or window is None:
            return
        self._shown = state
        window.fill(DESK)
        window.blit(self._released, self.place(0, 0))
        for button in self._holds.values():
            left, top, right, bottom = self.case.button_box(button)
            part = [round(length * zoom) for length in (left, top, right - left, bottom - top)]
            window.blit(self._pressed, self.place(left, top), part)
        if self._screen is None:
            self._screen = handheld.image()
        screen = _surface(self._screen)
        # The eye sees a backlight as brighter than its duty cycle.
        light = round(255 * handheld.backlight**0.45)
        screen.fill((light, light, light), special_flags=pygame.BLEND_RGB_MULT)
        window.blit(pygame.transform.scale_by(screen, zoom), self.place(*self.case.screen[:2]))
        for (x, y), colour in zip(self.case.lights, handheld.leds, strict=False):
            if any(colour):
                corner = self.place(x - GLOW_RADIUS, y - GLOW_RADIUS)
                window.blit(_glow(tuple(colour), zoom), corner, special_flags=pygame.BLEND_RGB_ADD)
        pygame.display.flip()
