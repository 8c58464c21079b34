"""Checks a new build, a page for each part.

Each page returns the button that ended it. Any but B leads on, so a dead button traps nobody.
"""

from handheld.buttons import B
from handheld.screens.selftest import picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    press = picture.run(app)
    for name in ("keys", "leds", "sound", "facts"):
        if press != B:
            press = app.open("selftest." + name)
