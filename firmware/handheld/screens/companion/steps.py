"""Plays a curse, blast or house card at any point of a move, with the steps that came before."""

from handheld.game.moving import Mover
from primeclimb import terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App
    from handheld.screens.companion.desk import Desk


def run(app: "App", desk: "Desk") -> None:
    game, buttons = desk.game, desk.buttons
    earlier = len(game.steps)

    def relabel(*names: str) -> None:
        """With nothing of its own to undo, B leads back to the question."""
        leaves = len(game.steps) == earlier
        buttons(*["Ⓑback" if leaves and name[0] == "Ⓑ" else name for name in names])

    desk.offer()
    desk.buttons = relabel
    mover, told, desk.notes = Mover(desk), True, []
    desk.say(app.say("referee.steps" if game.dice else "referee.find_card"))
    while game.phase == terms.MOVING:
        action, told = mover.choose(told), False
        if action is None or (action[0] == terms.UNDO and len(game.steps) == earlier):
            break
        desk.notes = []
        desk.act(action)
        desk.spiral.show(game.pawns)
        if terms.PLAY_CURSE <= action[0] <= terms.PLAY_HOUSE:
            break
    desk.buttons = buttons
