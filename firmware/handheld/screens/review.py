"""After a game, each person's best move and biggest miss, found by replaying the stored game."""

from handheld import buttons
from handheld.game import phrases
from handheld.widgets import paint
from handheld.widgets.page import Page
from handheld.widgets.thinking import Thinking
from primeclimb import terms
from primeclimb.coach import review
from primeclimb.session import LEVEL, stored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App
    from primeclimb.session import Session


def run(app: "App") -> None:
    page = Page(app, app.say("coach.looking"), "Ⓑback")
    session, log = stored(app.journal)
    people = [player for player, seat in enumerate(session.seats) if seat < LEVEL]
    best: dict[int, tuple[int, str]] = {}
    missed: dict[int, tuple[int, str]] = {}
    if not _look_back(app, session, log, best, missed):
        return
    page.buttons("Ⓐnext", "Ⓑback")
    page.paragraph(52, app.say("coach.best"), paint.GOLD)
    page.paragraph(128, app.say("coach.miss"), paint.GOLD)
    best_text, miss_text = page.paragraph(70, ""), page.paragraph(146, "")
    for player in people:
        seat = session.seats[player]
        page.heading.show(phrases.name(app, seat), paint.PAWN + (seat & 7))
        best_text.show(best[player][1] if player in best else app.say("coach.no_moves"))
        miss_text.show(missed[player][1] if player in missed else app.say("coach.no_miss"))
        if app.wait() == buttons.B:
            return


def _look_back(
    app: "App",
    session: "Session",
    log: list[bytes],
    best: dict[int, tuple[int, str]],
    missed: dict[int, tuple[int, str]],
) -> bool:
    """Fills in each player's greatest gain and loss, with their words. False if B stops it."""
    game, thinking = session.game, Thinking(app)
    before = game.copy()
    steps: list[tuple[int, ...]] = []
    for entry in log:
        action, player, moving = tuple(entry), game.turn, game.phase == terms.MOVING
        played = game.copy() if action[0] == terms.END else game
        game.apply(action)
        if action[0] == terms.ROLL:
            before, steps = game.copy(), []
        elif action[0] == terms.UNDO:
            steps.pop()
        elif moving:
            steps.append(action)
        if not moving or game.phase == terms.MOVING or session.seats[player] >= LEVEL:
            continue
        better, reason, loss, gain = review(before, played, thinking.tick)
        route = phrases.route(app, before, steps)
        if player not in best or gain > best[player][0]:
            best[player] = gain, route
        if loss > missed.get(player, (0,))[0]:
            why = app.say(f"coach.reason{reason}")
            missed[player] = (
                loss,
                app.say("coach.instead", route, phrases.route(app, before, better), why),
            )
        if app.linger(0) == buttons.B:
            return False
    thinking.done()
    return True
