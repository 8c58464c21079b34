"""The computer players. They use only what a person sees, and only whole numbers.

Much of their code is generators. A generator's frame is on the heap, and a board's Python stack
has room for only about ten ordinary calls by the time that the firmware asks for a decision.
"""

from primeclimb import cards, terms
from primeclimb.computer_judge import Judge, Normal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from primeclimb.computer_judge import Action
    from primeclimb.computer_move import Plan
    from primeclimb.game import Game

# Loaded now, but not held: see `Judge.make_room`.
__import__("primeclimb.computer_move")
__import__("primeclimb.computer_route")

EASY = 1
NORMAL = 2
HARD = 3


def decide(game: "Game", level: int, tick: "Callable[[], object] | None" = None) -> "list[Action]":
    """Every decision from here to the next roll or draw, or the win. The game is not changed.

    `tick` is called meanwhile, about every 20 ms on a Pico.
    """
    kind = Judge if level == EASY else Normal
    if level == HARD:
        from primeclimb.computer_hard import Hard

        kind = Hard
    with kind(game, tick) as judge:
        return list(play(judge, game))


def play(judge: Judge, game: "Game") -> "Iterator[Action]":
    """As `decide`, by any judge's lights."""
    if terms.CHOOSING <= game.phase <= terms.STEALING:
        yield from max(judge.borrow("computer_picks").scored_picks(judge, game))[1]
    if game.phase != terms.MOVING:
        return
    from primeclimb.computer_route import wins

    for win in wins(judge, game):
        yield from win
        return
    from primeclimb.computer_move import plans

    if max(game.cards_in(game.turn) or [0]) < cards.CURSE or judge.is_hurried():
        yield from _carry_out(judge, game, max(plans(judge, game, [])))
    else:
        del wins
        judge.make_room(("computer_route",))
        plan = max(judge.borrow("computer_tricks").plans_with_cards(judge, game))
        yield from _carry_out(judge, game, plan)


def _carry_out(judge: Judge, game: "Game", plan: "Plan") -> "Iterator[Action]":
    from primeclimb.computer_move import keepers_in
    from primeclimb.computer_route import routes

    _, opening, (a, b, spent), closing = plan
    game = game.copy()
    for action in opening:
        yield action
        game.apply(action)
    for action in next(routes(judge, game, (a, b), keepers_in(spent))) + closing:
        yield action
        judge.spend(1500)
        game.apply(action)
        if game.phase == terms.OVER:  # A house keeper can end the game before the plan does.
            return
    yield (terms.END,)
