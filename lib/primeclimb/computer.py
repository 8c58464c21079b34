"""The computer players. They use only what a person sees, and only whole numbers.

Much of their code is generators. A generator's frame is on the heap, and a board's Python stack
has room for only about ten ordinary calls by the time that the firmware asks for a decision.
"""

import sys

from primeclimb import cards, terms
from primeclimb.computer_floors import legs
from primeclimb.computer_judge import Judge, Normal
from primeclimb.computer_move import keepers_in, plans
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from primeclimb.computer_judge import Action
    from primeclimb.computer_move import Plan
    from primeclimb.game import Game

EASY = 1
NORMAL = 2
HARD = 3

_HALF_AN_IMPORT = 35000  # Microseconds.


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
        yield from max(borrow(judge, "computer_picks").scored_picks(judge, game))[1]
    if game.phase != terms.MOVING:
        return
    win: list[Action] = []
    for targets in ({0: GOAL}, {1: GOAL}) if judge.quick else ({0: GOAL, 1: GOAL},):
        win = win or list(_route(judge, game, targets, judge.numbers(game)))
    highest = max(game.cards_in(game.turn) or [0])
    if not win and (highest >= cards.HOUSE or _blast_may_win(judge, game)):
        win = borrow(judge, "computer_jumps").win(judge, game)
    if win:
        yield from win
    elif highest < cards.CURSE:
        yield from _carry_out(judge, game, max(plans(judge, game, [])))
    else:
        plan = max(borrow(judge, "computer_tricks").plans_with_cards(judge, game))
        yield from _carry_out(judge, game, plan)


def borrow(judge: Judge, name: str) -> "Any":
    """A module that is needed only briefly. It leaves the heap again once the caller has done."""
    path = "primeclimb." + name
    judge.spend(_HALF_AN_IMPORT)  # Nothing can tick while a board compiles, so tick either side.
    package = __import__(path)
    judge.spend(_HALF_AN_IMPORT)
    if sys.implementation.name == "cpython":  # A desktop has room to spare.
        return sys.modules[path]
    delattr(package, name)
    return sys.modules.pop(path)


def _blast_may_win(judge: Judge, game: "Game") -> bool:
    """False if blasting one's own pawn back to Start plainly cannot win, or time is short."""
    if cards.BLAST not in game.cards_in(game.turn) or judge.cursed or judge.is_late():
        return False
    a, b = game.pawns[2 * game.turn : 2 * game.turn + 2]
    total = sum(judge.numbers(game))
    # From Start it takes a keeper and two dice, or one die and keepers of more than 10.
    can_meet = len(game.dice) > 2 or total > 10 or judge.simple or abs(a - b) <= total + 2
    return bool(total and can_meet) and max(a, b) < GOAL


def _route(
    judge: Judge, game: "Game", targets: dict[int, int], keepers: list[int]
) -> "Iterator[Action]":
    leg = legs(judge, game, targets, sum(keepers))
    if leg:
        yield from borrow(judge, "computer_route").route(judge, leg, keepers)


def _carry_out(judge: Judge, game: "Game", plan: "Plan") -> "Iterator[Action]":
    _, opening, (a, b, spent), closing = plan
    game = game.copy()
    for action in opening:
        yield action
        game.apply(action)
    for action in list(_route(judge, game, {0: a, 1: b}, keepers_in(spent))) + closing:
        yield action
        judge.spend(1500)
        game.apply(action)
        if game.phase == terms.OVER:  # A house keeper can end the game before the plan does.
            return
    yield (terms.END,)
