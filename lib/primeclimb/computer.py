"""The computer players. They use only what a person sees, and only whole numbers."""

import sys

from primeclimb import cards, terms
from primeclimb.computer_floors import legs
from primeclimb.computer_judge import Judge, Normal
from primeclimb.computer_move import after, keepers_in, plans
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from primeclimb.computer_judge import Action
    from primeclimb.computer_move import Plan
    from primeclimb.game import Game

EASY = 1
NORMAL = 2
HARD = 3

_A_LONG_TIME = 1_000_000


def decide(game: "Game", level: int, tick: "Callable[[], object] | None" = None) -> "list[Action]":
    """Every decision from here to the next roll or draw, or the win. The game is not changed.

    `tick` is called meanwhile, about every 20 ms on a Pico.
    """
    kind = Judge if level == EASY else Normal
    if level == HARD:
        from primeclimb.computer_hard import Hard

        kind = Hard
    with kind(game, tick) as judge:
        return play(judge, game)


def play(judge: Judge, game: "Game") -> "list[Action]":
    """As `decide`, by any judge's lights."""
    actions: list[Action] = []
    if terms.CHOOSING <= game.phase <= terms.STEALING:
        actions = borrow(judge, "computer_picks").best_pick(judge, game)
    if game.phase != terms.MOVING:
        return actions
    for targets in ({0: GOAL}, {1: GOAL}) if judge.quick else ({0: GOAL, 1: GOAL},):
        actions = actions or _route(judge, game, targets, judge.numbers(game))
    highest = max(game.cards_in(game.turn) or [0])
    # From Start, dice alone never reach 101, so a blast of one's own pawn wins only with help.
    if not actions and (highest > cards.BLAST or (highest == cards.BLAST and judge.numbers(game))):
        actions = borrow(judge, "computer_jumps").win(judge, game)
    if actions:
        return actions
    if highest < cards.CURSE:
        return _carry_out(judge, game, max(plans(judge, game, [])))
    return _carry_out(judge, game, borrow(judge, "computer_tricks").best_plan(judge, game))


def borrow(judge: Judge, name: str) -> "Any":
    """A module that is needed only briefly. It leaves the heap again once the caller has done."""
    path = "primeclimb." + name
    judge.spend(_A_LONG_TIME)  # Nothing can tick while a board compiles.
    package = __import__(path)
    judge.spend(_A_LONG_TIME)
    if sys.implementation.name == "cpython":  # A desktop has room to spare.
        return sys.modules[path]
    delattr(package, name)
    return sys.modules.pop(path)


def _route(
    judge: Judge, game: "Game", targets: dict[int, int], keepers: list[int]
) -> "list[Action]":
    leg = legs(judge, game, targets, sum(keepers))
    return borrow(judge, "computer_route").route(judge, leg, keepers) if leg else []


def _carry_out(judge: Judge, game: "Game", plan: "Plan") -> "list[Action]":
    _, opening, (a, b, spent), closing = plan
    middle = _route(judge, after(game, opening), {0: a, 1: b}, keepers_in(spent))
    actions = opening + middle + closing + [(terms.END,)]
    if opening or closing:  # A house keeper can end the game before the plan does.
        game = game.copy()
        for count, action in enumerate(actions):
            if game.phase == terms.OVER:
                return actions[:count]
            judge.spend(1500)
            game.apply(action)
    return actions
