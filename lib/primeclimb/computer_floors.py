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

    Links = list[list[tuple[int, int]]]
    Table = list[bytearray]  # Floors, by layer and number.
    # A pawn's share of the dice, its side, its start, its target and the floors.
    Part = tuple[int, int, int, int, Table]
    Split = tuple[int, list[Part]]  # The parts, after the sum of their floors.

NEVER = 99  # More than all nine keepers.
OWING = 128  # From this state of its jumps up, a pawn has something to do before it arrives.


def layers(dice: list[int]) -> "Links":
    """For each layer, each die that it holds and the layer without that die."""
    if len(dice) == 2 and dice[0] != dice[1]:
        return [[], [(dice[0], 0)], [(dice[1], 0)], [(dice[0], 2), (dice[1], 1)]]
    return [[]] + [[(die, layer)] for layer, die in enumerate(dice)]


def splits(
    pawns: "Sequence[int]", targets: "Sequence[int]", tables: "Sequence[Table]", quick: int = 0
) -> "list[Split]":
    """Each way to share the dice between the pawns, the most hopeful first.

    The pawn with fewer dice goes first. It has fewer ways, and they tell the other what is left.
    """
    last = len(tables[0]) - 1
    sides = [side for side in (0, 1) if pawns[side] != GOAL]
    if quick or len(sides) == 1:
        shares = [[(last, side)] for side in sides]
    else:
        shares = [sorted([(layer, 0), (last - layer, 1)]) for layer in range(last + 1)]
    found = []
    for share in shares:
        least, parts = 0, []
        for layer, side in share:
            least += tables[side][layer][pawns[side]]
            parts.append((layer, side, pawns[side], targets[side], tables[side]))
        found.append((least, parts))
    return sorted(found)


def floors(
    judge: "Judge",
    links: "Links",
    target: int,
    spend_all: bool = False,
    jumps: "Sequence[tuple[Sequence[int], Table]]" = (),
) -> "Iterator[bytearray]":
    """A table of floors. Each jump is where it lands from each number, and the floors after it.

    With a negative target there is none, and a pawn must end on a jump.
    """
    found: Table = []
    for layer, link in enumerate(links):
        floor = bytearray(bytes((NEVER,)) * (GOAL + 1))
        if target >= 0 and not (spend_all and layer):
            floor[target] = 0
        for die, rest in link:
            after = found[rest]
            for way in judge.ways:
                judge.spend(1500)
                starts, landing, stride = moves(way, die)
                for at in starts:
                    if after[landing] < floor[at]:
                        floor[at] = after[landing]
                    landing += stride
        for landings, table in jumps:
            judge.spend(2000)
            after = table[layer]
            for at in range(GOAL):
                if after[landings[at]] < floor[at]:
                    floor[at] = after[landings[at]]
        _spread(judge, floor)
        found.append(floor)
        yield floor


def moves(way: int, die: int) -> tuple[range, int, int]:
    """`moves.step` for a whole board: the numbers that it is legal from, the first one's landing,
    and the stride between landings. A zip would make a tuple for each, which can be slow.
    """
    if way == terms.ADD:
        return range(GOAL + 1 - die), die, 1
    if way == terms.SUBTRACT:
        return range(die, GOAL), 0, 1
    if way == terms.MULTIPLY:
        return range((GOAL - 1) // die + 1), 0, die
    return range(0, GOAL, die), 0, 1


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
