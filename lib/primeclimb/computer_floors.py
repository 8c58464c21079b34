"""The least that keepers must add to the dice to take a pawn to a target.

Keepers are counted as if they could be split at will, so the figure is a floor: a search can drop
any position whose floor is more than the hand holds, and miss nothing.

A layer is a set of dice, as a number. Layer 0 is none and the last is all, and the dice that one
layer leaves of another are the difference of the two.
"""

from primeclimb import terms
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from primeclimb.computer_judge import Judge
    from primeclimb.game import Game

    Links = list[list[tuple[int, int]]]
    # One pawn's part of a route: its side, start, target, the layers and its floors. Then the
    # floors of all that follows, by layer, and the next pawn's leg if there is one.
    Leg = tuple[int, int, int, Links, list[bytearray], list[int], "Leg | None"]

NEVER = 99  # More than all nine keepers.


def layers(dice: list[int]) -> "Links":
    """For each layer, each die that it holds and the layer without that die."""
    if len(dice) == 2 and dice[0] != dice[1]:
        return [[], [(dice[0], 0)], [(dice[1], 0)], [(dice[0], 2), (dice[1], 1)]]
    return [[]] + [[(die, layer)] for layer, die in enumerate(dice)]


def legs(judge: "Judge", game: "Game", targets: dict[int, int], total: int) -> "Leg | None":
    """The first leg of a route to the targets, given by side, unless it needs more than `total`."""
    links = layers(game.dice)
    leg: Leg | None = None
    # Only a win may leave dice unspent.
    wins = min(targets.values()) == GOAL
    then = [0 if wins or not link else NEVER for link in links]
    # The leading pawn goes first. It has fewer ways home, and may need one particular keeper.
    first = 2 * game.turn
    b_leads = wins and game.pawns[first + 1] > game.pawns[first]
    for side in sorted(targets, reverse=not b_leads):
        start = game.pawns[first + side]
        if start != GOAL and min(then) <= total:
            table = list(floors(judge, links, targets[side], then))
            leg = (side, start, targets[side], links, table, then, leg)
            then = [floor[start] for floor in table]
    return leg if then[-1] <= total else None


def floors(
    judge: "Judge",
    links: "Links",
    target: int,
    then: "Sequence[int]",
    jumps: "Sequence[bytes]" = (),
) -> "Iterator[bytearray]":
    """The floors by layer and number.

    `then` is what is still needed at the target, by layer. `jumps` are free moves, by number.
    """
    found: list[bytearray] = []
    for layer, link in enumerate(links):
        floor = bytearray([NEVER] * (GOAL + 1))
        floor[target] = then[layer]
        for die, rest in link:
            after = found[rest]
            for way in judge.ways:
                judge.spend(1500)
                for at, landing in moves(way, die):
                    if after[landing] < floor[at]:
                        floor[at] = after[landing]
        _spread(judge, floor)
        for jump in list(jumps) * len(jumps):  # Often enough for any order of them.
            for at, landing in enumerate(jump):
                floor[at] = min(floor[at], floor[landing])
            _spread(judge, floor)
        found.append(floor)
        yield floor


def moves(way: int, die: int) -> "zip[tuple[int, int]]":
    """Each number that the step is legal from, with its landing: `moves.step` for a whole board."""
    if way == terms.ADD:
        return zip(range(GOAL), range(die, GOAL + 1))
    if way == terms.SUBTRACT:
        return zip(range(die, GOAL), range(GOAL))
    factors, products = range(GOAL), range(0, GOAL, die)
    return zip(factors, products) if way == terms.MULTIPLY else zip(products, factors)


def _spread(judge: "Judge", floor: bytearray) -> None:
    """Lowers each number's floor to what walking to another number would cost."""
    judge.spend(3000)
    near = floor[GOAL]
    for numbers in (range(GOAL - 1, -1, -1), range(1, GOAL)):
        for at in numbers:
            near += 1
            if near < floor[at]:
                floor[at] = near
            else:
                near = floor[at]
