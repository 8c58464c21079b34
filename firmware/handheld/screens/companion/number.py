"""Asks for any number, in a box over the screen."""

from handheld import buttons
from handheld.widgets import paint
from handheld.widgets.page import Popup, hints
from handheld.widgets.ring import Ring
from handheld.widgets.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App

_WIDTH = 164


def run(app: "App", question: str, number: int, low: int = 0, high: int = 101) -> "int | None":
    """The number, or None for B."""
    popup = Popup(app, _WIDTH, 108)
    popup.x = (app.width - _WIDTH) // 2
    ring = Ring(_WIDTH // 2, 52)
    pad = "◀ −1  ▶ +1" + ("  ▼ −10  ▲ +10" if high > 10 else "")
    popup.append(Text(4, 6, _WIDTH - 8, question, align=CENTRE))
    popup.append(ring)
    popup.append(Text(0, 72, _WIDTH, pad, paint.GREY, CENTRE))
    popup.append(Text(0, 88, _WIDTH, hints(app, "Ⓐok", "Ⓑback"), paint.GREY, CENTRE))
    while True:
        ring.show(number)
        press = app.wait(True)
        if press < buttons.A:
            number = max(low, min(high, number + buttons.NUMBER_STEPS[press]))
        elif press <= buttons.B:
            return number if press == buttons.A else None
