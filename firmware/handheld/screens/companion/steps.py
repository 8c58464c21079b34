"""Plays a curse, blast or house card at any point of a move, with the steps that came before."""

from handheld.game.moving import Mover
from primeclimb import terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.companion.desk import Desk


def run(app: "App", desk: "Desk") -> None:
    game, mover, told = desk.game, Mover(desk, True), True
    desk.notes = []
    desk.offer()
    desk.say(app.say("referee.steps" if game.dice else "referee.find_card"))
    while game.phase == terms.MOVING:
        action, told = mover.choose(told), False
        if action is None:
            return
        desk.notes = []
        desk.act(action)
        desk.spiral.show(game.pawns)
        if terms.PLAY_CURSE <= action[0] <= terms.PLAY_HOUSE:
            return
