"""The computer players. They use only what a person sees, and only whole numbers.

Much of their code is generators. A generator's frame is on the heap, and a board's Python stack
has room for only about ten ordinary calls by the time that the firmware asks for a decision.
"""

import sys

from primeclimb import cards, terms
from primeclimb.computer_floors import NEVER, legs
from primeclimb.computer_judge import Judge, Normal
from primeclimb.computer_move import keepers_in, plans
from primeclimb.house import BOTH_PAWNS, ROLL_AGAIN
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
    win = list(_win(judge, game))
    if win:
        yield from win
    elif max(game.cards_in(game.turn) or [0]) < cards.CURSE:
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


def _win(judge: Judge, game: "Game") -> "Iterator[Action]":
    """The steps that win this turn, or none."""
    keepers, stretch = judge.numbers(game), _house_stretch(game)
    jump_may_win = sum(keepers) + stretch >= NEVER
    budget = sum(keepers) + (0 if jump_may_win else stretch)
    for targets in ({0: GOAL}, {1: GOAL}) if judge.quick else ({0: GOAL, 1: GOAL},):
        leg = legs(judge, game, targets, budget)
        if leg:
            steps = list(borrow(judge, "computer_route").route(judge, leg, keepers))
            if steps:
                yield from steps
                return
            jump_may_win = jump_may_win or stretch > 0
    leg = None  # The next search needs its memory.
    if jump_may_win or _blast_may_win(judge, game):
        yield from borrow(judge, "computer_jumps").win(judge, game)


def _house_stretch(game: "Game") -> int:
    """How many steps the house keepers in hand can be worth towards a win. NEVER is any number."""
    stretch = 0
    for card in game.cards_in(game.turn):
        if card >= cards.HOUSE:
            _, whose, effect, amount = game.rules.house_card(card)[:4]
            if whose <= BOTH_PAWNS and effect < ROLL_AGAIN:
                stretch += amount * (1 + whose) if effect <= terms.SUBTRACT else NEVER
    return stretch


def _blast_may_win(judge: Judge, game: "Game") -> bool:
    """False if blasting one's own pawn back to Start plainly cannot win, or time is short."""
    if cards.BLAST not in game.cards_in(game.turn) or judge.cursed or judge.is_late():
        return False
    a, b = game.pawns[2 * game.turn : 2 * game.turn + 2]
    total = sum(judge.numbers(game)) + _house_stretch(game)
    # From Start it takes a keeper and two dice, or one die and keepers of more than 10.
    can_meet = len(game.dice) > 2 or total > 10 or judge.simple or abs(a - b) <= total + 2
    return bool(total and can_meet) and max(a, b) < GOAL


def _route(judge: Judge, game: "Game", a: int, b: int, keepers: list[int]) -> "Iterator[Action]":
    leg = legs(judge, game, {0: a, 1: b}, sum(keepers))
    if leg:
        yield from borrow(judge, "computer_route").route(judge, leg, keepers)


def _carry_out(judge: Judge, game: "Game", plan: "Plan") -> "Iterator[Action]":
    _, opening, (a, b, spent), closing = plan
    game = game.copy()
    for action in opening:
        yield action
        game.apply(action)
    for action in list(_route(judge, game, a, b, keepers_in(spent))) + closing:
        yield action
        judge.spend(1500)
        game.apply(action)
        if game.phase == terms.OVER:  # A house keeper can end the game before the plan does.
            return
    yield (terms.END,)
