"""Begins a refereed game: after a roll-off, at once, or from where the table has got to."""

from handheld import stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App
    from primeclimb.session import Session


def run(app: "App", session: "Session", joining: bool, rolling: bool) -> bool:
    """False for B, which leaves the stored game as it was."""
    if joining and not app.open("companion.position", session.game, session.seats):
        return False
    if joining or not rolling:
        stored.begin(session)
        return True
    from handheld.game.first_roll import FirstRoll

    roll = FirstRoll(app, session.seats)
    first = roll.ask()
    if first is not None:
        session.game.turn = first
        stored.begin(session)
        roll.show(first)
    return first is not None
