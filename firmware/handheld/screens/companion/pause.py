"""The referee's menu."""

from handheld.widgets import paint
from handheld.widgets.menu import Menu
from handheld.widgets.page import Popup, hints
from handheld.widgets.text import CENTRE, Text
from primeclimb import terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.companion.desk import Desk

_WIDTH = 176


def run(app: "App", desk: "Desk") -> str:
    """The name of the row chosen."""
    rows = ["resume", "take_back", "mend", "hands", "times", "howto", "settings", "leave"]
    if desk.game.phase > terms.MOVING:
        rows.remove("mend")
    desk.say("")
    desk.buttons()
    popup = Popup(app, _WIDTH, 20 * len(rows) + 26)
    menu = Menu(4, 4, _WIDTH - 8, 20 * len(rows))
    own = ("take_back", "mend")
    menu.show([app.say("referee." + row if row in own else "menu." + row) for row in rows])
    popup.append(menu)
    popup.append(
        Text(0, 20 * len(rows) + 8, _WIDTH, hints(app, "Ⓐok", "Ⓑback"), paint.GREY, CENTRE)
    )
    return rows[menu.choose(app) or 0]
