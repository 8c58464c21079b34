"""Tells of faults without the screen, which may be what failed. Loaded only when there are some."""

import time

import board
from digitalio import DigitalInOut

from .settings import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .settings import Problems

_SENTENCES = {
    "unknown": "{} is not a setting; check its spelling.",
    "value": "{} cannot be '{}'; see docs/settings.md for its values.",
    "pin": "{} cannot use the pin '{}'; choose another.",
    "clash": "{} clashes with {}; move one of them to another pin.",
    "syntax": '{} cannot be read ({}); write KEY = "value" and save as UTF-8.',
}
_SCREEN = ("BOARD", "PANEL", "SCK", "MOSI", "DC", "CS", "RESET", "BACKLIGHT")


def _blink(lamp: str, seconds: int) -> None:
    try:
        light = DigitalInOut(getattr(board, lamp))
    except (AttributeError, ValueError):
        return
    light.switch_to_output()
    for _ in range(8 * seconds):
        light.value = not light.value
        time.sleep(0.125)
    light.deinit()


def report(problems: "Problems", lamp: str) -> None:
    for setting, kind, value in problems:
        print(_SENTENCES[kind].format(setting, value))
    # A panel never answers, so one on other pins than the profile's would just stay dark.
    if any(problem[0][len(PREFIX) :] in _SCREEN for problem in problems):
        _blink(lamp, 3)


def halt(error: Exception, lamp: str) -> None:
    print(f"The handheld cannot start ({error}); check settings.toml, or flash it again.")
    _blink(lamp, 30)
