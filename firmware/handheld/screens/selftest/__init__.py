"""Checks a new build, a page for each part.

Each page returns the button that ended it. Any but B leads on, so a dead button traps nobody.
The pages are called, since opening them from here would overflow CircuitPython 9's stack.
"""

import sys

from handheld.buttons import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    for name in ("picture", "keys", "leds", "sound", "facts"):
        name = "handheld.screens.selftest." + name
        __import__(name)
        if sys.modules[name].run(app) == B:
            return
