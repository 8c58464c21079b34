"""The roll-off, for a table that keeps its own score."""

from handheld.game.first_roll import FirstRoll
from handheld.game.line_up import LineUp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


def run(app: "App") -> None:
    line_up = LineUp(app.journal)
    question = app.say("companion.players")
    players = app.open("companion.number", question, max(2, line_up.players), 2, 4)
    if players:
        roll = FirstRoll(app, bytes(line_up.seats[:players]))
        first = roll.ask()
        if first is not None:
            roll.show(first)
