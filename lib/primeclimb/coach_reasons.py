"""Finds what is good about a play, among the reasons that the coach can give."""

from primeclimb import cards, coach, terms
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_hard import Hard
    from primeclimb.computer_judge import Action
    from primeclimb.game import Game

_EASILY_HIT = 25  # Percent of a rival's rolls.
_WORTH_SAVING = 20  # Numbers that a bump would cost.
_NEAR_THE_GOAL = 80
_GOOD_TO_MULTIPLY = range(9, 34)


def reasons(judge: "Hard", game: "Game", actions: "list[Action]") -> "Iterator[int]":
    """What is true of a play, the weightiest first."""
    after = game.copy()
    for action in actions:
        judge.spend(1500)
        after.apply(action)
    yield from _facts(judge, game, after)


def missed(judge: "Hard", game: "Game", played: "Game", best: "list[Action]") -> "Iterator[int]":
    """What the best play does and the one played did not, the weightiest first."""
    if played.phase == terms.MOVING:
        played = played.copy()
        played.apply((terms.END,))
    shared = [] if played.winner() == judge.me else list(_facts(judge, game, played))
    for why in reasons(judge, game, best):
        if why not in shared:
            yield why
    yield coach.NEXT_ROLL


def _facts(judge: "Hard", game: "Game", after: "Game") -> "Iterator[int]":
    me = judge.me
    old, new = game.pawns[2 * me : 2 * me + 2], after.pawns[2 * me : 2 * me + 2]
    moved = [new[side] for side in (0, 1) if new[side] != old[side]]
    bumps = safe = False
    for rival in judge.rivals:
        judge.spend(5000)
        for pawn in (2 * rival, 2 * rival + 1):
            number = game.pawns[pawn]
            bumps |= number > after.pawns[pawn] == judge.home(rival, number)
        if judge.is_hurried():
            continue
        from primeclimb.computer_features import chances

        risks = zip(old, chances(judge, game, rival, old), chances(judge, after, rival, new))
        for number, was, now in risks:
            exposed = number - judge.home(me, number) > _WORTH_SAVING
            safe |= exposed and was >= _EASILY_HIT and 2 * now < was
    swapped = game.phase > terms.DRAWING and game.card == cards.SWAP
    springboards = [number for number in moved if number in _GOOD_TO_MULTIPLY]
    truths = (
        (coach.WINS, after.winner() == me),
        (coach.HOME, GOAL in moved),
        (coach.STEALS, game.phase == terms.STEALING),
        (coach.BUMPS, bumps and not swapped),
        (coach.RED, after.phase == terms.DRAWING),
        (coach.CURSES, after.cursed & ~game.cursed),
        (coach.SAFE, safe),
        (coach.LEAST_HARM, judge.cursed and game.phase == terms.MOVING),
        (coach.NEAR, max(moved + [0]) > _NEAR_THE_GOAL),
        (coach.MULTIPLY, springboards and not judge.simple),
        (coach.FURTHEST, sum(new) >= sum(old) + sum(game.dice)),
        (coach.NEXT_ROLL, True),
    )
    for why, holds in truths:
        if holds:
            yield why
