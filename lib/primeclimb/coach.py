"""Hints, and a look back at a move, by the hard player's lights."""

from primeclimb.computer import play
from primeclimb.computer_hard import Hard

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
    with Hard(game, tick) as judge:
        actions = list(play(judge, game))
        return actions, next(judge.borrow("coach_reasons").reasons(judge, game, actions))


def review(
    before: "Game", played: "Game", tick: "Callable[[], object] | None" = None
) -> "tuple[list[Action], int, int, int]":
    """Compares the game just before END, or won, with the same game just after the roll.

    Gives the best play, its reason, what missing it lost (0 unless it was clearly better), and
    what the move played gained over standing still. Both are in hundredths of a turn.
    """
    with Hard(before, tick) as judge:
        actions = list(play(judge, before))
        reason = next(judge.borrow("coach_reasons").missed(judge, before, played, actions))
        loss, gain = judge.borrow("coach_review").weigh(judge, before, played, actions)
        return actions, reason, loss if loss >= CLEARLY else 0, gain
