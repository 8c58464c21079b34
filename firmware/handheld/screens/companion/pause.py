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
    """The row that the referee must act on, or "" to go on."""
    rows = ["resume", "take_back", "mend", "hands", "times", "howto", "settings", "leave"]
    if desk.game.phase > terms.MOVING:
        rows.remove("mend")
    desk.say("")
    desk.buttons()
    popup = Popup(app, _WIDTH, 20 * len(rows) + 26)
    menu = Menu(4, 4, _WIDTH - 8, 20 * len(rows))
    buttons = Text(0, 20 * len(rows) + 8, _WIDTH, "", paint.GREY, CENTRE)
    popup.append(menu)
    popup.append(buttons)
    own = ("take_back", "mend")
    while True:
        menu.show([app.say("referee." + row if row in own else "menu." + row) for row in rows])
        buttons.show(hints(app, "Ⓐok", "Ⓑback"))
        row = rows[menu.choose(app) or 0]
        if row == "hands":
            app.open(row, desk.session)
        elif row in ("times", "howto", "settings"):
            app.open("learn.times" if row == "times" else row)
        else:
            return "" if row == "resume" else row
