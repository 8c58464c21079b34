"""Plans a Move phase: plays each shortlisted ending out, so that the judge can score it."""

from primeclimb import terms
from primeclimb.computer_search import shortlist
from primeclimb.position import DISCARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_judge import Action, Judge
    from primeclimb.computer_search import Ending
    from primeclimb.game import Game

    # The score, the actions that come first, the ending, and the cards played after it.
    Plan = tuple[int, list[Action], Ending, list[Action]]


def plans(judge: "Judge", game: "Game", opening: "list[Action]") -> "Iterator[Plan]":
    """Good ways to spend the dice after the opening, in the order of the shortlist."""
    keepers, depth = judge.numbers(game), judge.depth
    if opening or judge.is_late():  # A search after an opening is the decision's second.
        keepers, depth = keepers[:2], min(depth, 3)
    hurried = judge.is_hurried()
    if hurried:
        keepers, depth = [], 1
    while True:
        start = game.copy()
        turns = sum(judge.apply(start, opening))
        endings = list(shortlist(judge, start, keepers, depth))
        if endings:
            break
        opening = opening + [_forced_step(start)]
    for ending in endings:
        judge.spend(1500)
        # A lone ending needs no score, and scoring would load more code.
        score = 0 if hurried else turns + judge.score(ended(start, ending))
        yield score, opening, ending, []


def ended(game: "Game", ending: "Ending") -> "Game":
    """A copy of the game, with the pawns on the ending and all that it took spent."""
    game = game.copy()
    me, game.dice = game.turn, []
    game.pawns[2 * me], game.pawns[2 * me + 1], spent = ending
    for card in keepers_in(spent):
        game.move_card(card, me, DISCARD)
    return game


def keepers_in(bits: int) -> list[int]:
    return [card for card in range(9, 0, -1) if bits >> card & 1]


def _forced_step(game: "Game") -> "Action":
    """Under a curse that will push a pawn below 0, the step that loses least ground."""
    losses = []
    for side in (0, 1):
        for way in (terms.SUBTRACT, terms.DIVIDE):
            for die in game.dice:
                landing = game.landing(terms.USE_DIE, side, way, die)
                if landing >= 0:
                    lost = game.pawns[2 * game.turn + side] - landing
                    losses.append((lost, (terms.USE_DIE, side, way, die)))
    return min(losses)[1]
