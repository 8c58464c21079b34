"""Hints, and a look back at a move, by the hard player's lights."""

from primeclimb import terms
from primeclimb.computer import play
from primeclimb.computer_hard import PATH, Hard
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from primeclimb.computer_judge import Action
    from primeclimb.game import Game

PAR = 898  # Hundredths of a turn that perfect solitaire takes without cards.
CLEARLY = 50  # The least loss that is worth showing.

# Why a play is good.
WINS = 0
HOME = 1  # Gets a pawn home.
BUMPS = 2
RED = 3  # Lands on red, and draws a card.
SAFE = 4  # Leaves a number that a rival could easily hit.
NEAR = 5  # Ends near 101.
MULTIPLY = 6  # A good number to multiply from.
FURTHEST = 7
CURSES = 8
STEALS = 9
LEAST_HARM = 10  # Nothing gains ground, and this loses least.
NEXT_ROLL = 11  # None of those: it leaves the best chances for the next roll.


def hint(game: "Game", tick: "Callable[[], object] | None" = None) -> "tuple[list[Action], int]":
    """The best play from here, as `computer.decide` gives it, and the reason."""
    with open(PATH, "rb") as file:
        judge = Hard(game, tick, file)
        actions = play(judge, game)
        return actions, _reasons(judge, game, actions)[0]


def review(
    before: "Game", played: "Game", tick: "Callable[[], object] | None" = None
) -> "tuple[list[Action], int, int, int]":
    """Compares the game just before END, or won, with the same game just after the roll.

    Gives the best play, its reason, what missing it lost (0 unless it was clearly better), and
    what the move played gained over standing still. Both are in hundredths of a turn.
    """
    with open(PATH, "rb") as file:
        judge = Hard(before, tick, file)
        actions = play(judge, before)
        reasons = _reasons(judge, before, actions)
        first = 2 * judge.me
        still = before.copy()
        still.dice = []
        base = judge.score(still, [])
        if played.phase == terms.OVER and played.turn == judge.me:
            return actions, reasons[0], 0, judge.turns(judge.me, *before.pawns[first : first + 2])
        after = played.copy()
        # An extra or a missed turn from a house keeper is already in the position.
        owed = played.extra_turns ^ before.extra_turns | played.missed_turns ^ before.missed_turns
        score = max(base - PAR, judge.score(after, []) + 100 * bool(owed))
        if reasons[0] == WINS:
            loss = max(100, judge.turns(judge.me, *after.pawns[first : first + 2]))
        else:
            loss = judge.score(before.copy(), actions) - score
        # Name what the best play does and the one played did not.
        shared = _reasons(judge, before, [], after)
        reason = [why for why in reasons if why not in shared or why == NEXT_ROLL][0]
        return actions, reason, loss if loss >= CLEARLY else 0, score - base


def _reasons(
    judge: Hard, game: "Game", actions: "list[Action]", after: "Game | None" = None
) -> list[int]:
    """What is true of the play, the weightiest first."""
    me = judge.me
    after = after or game.copy()
    for action in actions:
        judge.tick()
        after.apply(action)
    old, new = game.pawns[2 * me : 2 * me + 2], after.pawns[2 * me : 2 * me + 2]
    moved = [new[side] for side in (0, 1) if new[side] != old[side]]
    bumps = safe = False
    for rival in judge.rivals:
        for pawn in (2 * rival, 2 * rival + 1):
            number = game.pawns[pawn]
            bumps |= number > after.pawns[pawn] == judge.home(rival, number)
        was, now = judge.chances(game, rival, old), judge.chances(after, rival, new)
        for side in (0, 1):
            exposed = old[side] - judge.home(me, old[side]) > 20
            safe |= exposed and was[side] >= 25 and 2 * now[side] < was[side]
    facts = (
        (WINS, after.phase == terms.OVER and after.turn == me),
        (HOME, GOAL in moved),
        (STEALS, game.phase == terms.STEALING),
        (BUMPS, bumps and not [step for step in actions if step[0] == terms.SWAP_WITH]),
        (RED, after.phase == terms.DRAWING),
        (CURSES, after.cursed & ~game.cursed),
        (SAFE, safe),
        (LEAST_HARM, judge.cursed and game.phase == terms.MOVING),
        (NEAR, [number for number in moved if number > 80]),
        (MULTIPLY, not judge.simple and [number for number in moved if 9 <= number <= 33]),
        (FURTHEST, sum(new) > sum(old) + sum(game.dice) - 1),
        (NEXT_ROLL, True),
    )
    return [why for why, holds in facts if holds]
