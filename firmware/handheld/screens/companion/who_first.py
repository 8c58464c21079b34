"""The roll-off, for a table that keeps its own score."""

from handheld.game.first_roll import FirstRoll
from handheld.game.line_up import LineUp
from handheld.screens.companion import number
from handheld.widgets.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    Page(app, app.say("rolloff.heading"))
    players = number.ask(app, app.say("companion.players"), 2, 2, 4)
    if not players:
        return
    roll = FirstRoll(app, bytes(LineUp(app.journal).seats[:players]))
    first = roll.ask()
    if first is not None:
        roll.show(first)
