"""Measures a move that was played against the best one, and against standing still."""

from primeclimb import coach
from primeclimb.computer_judge import A_TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_hard import Hard
    from primeclimb.computer_judge import Action
    from primeclimb.game import Game


def weigh(judge: "Hard", before: "Game", played: "Game", best: "list[Action]") -> "Iterator[int]":
    """What the move lost to the best one, and then what it gained over standing still."""
    if played.winner() == judge.me:
        yield from (0, _turns_left(judge, before))
        return
    still, after, ideal = before.copy(), played.copy(), before.copy()
    still.dice = []
    base = judge.score(still)
    # An extra or a missed turn from a house keeper is already in the position.
    owed = played.extra_turns ^ before.extra_turns | played.missed_turns ^ before.missed_turns
    score = max(base - coach.PAR, judge.score(after) + A_TURN * bool(owed))
    loss = sum(judge.apply(ideal, best)) + judge.score(ideal) - score
    # A missed win costs the turns that are still to play.
    yield max(A_TURN, _turns_left(judge, after)) if ideal.winner() == judge.me else loss
    yield score - base


def _turns_left(judge: "Hard", game: "Game") -> int:
    return judge.turns(judge.me, game.pawns[2 * judge.me], game.pawns[2 * judge.me + 1])
