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


def ask(app: "App", question: str, number: int, low: int = 0, high: int = 101) -> "int | None":
    """The number, or None for B."""
    popup = Popup(app, _WIDTH, 108, paint.GOLD, ((app.width - _WIDTH) // 2, 46))
    ring = Ring(_WIDTH // 2, 52)
    popup.append(ring)
    pad = "◀ −1  ▶ +1" + ("  ▼ −10  ▲ +10" if high > 10 else "")
    for y, words in ((6, question), (72, pad), (88, hints(app, "Ⓐok", "Ⓑback"))):
        text = Text(2, y, _WIDTH - 4, "", paint.GREY if y > 6 else paint.WHITE, CENTRE)
        text.show(words)
        popup.append(text)
    while True:
        ring.show(number)
        press = app.wait(True)
        if press < buttons.A:
            number = max(low, min(high, number + buttons.NUMBER_STEPS[press]))
        elif press <= buttons.B:
            app.uncover()
            app.refresh()
            return number if press == buttons.A else None
