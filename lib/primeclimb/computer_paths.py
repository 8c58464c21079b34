"""Finds every way that dice and number keepers can take a pawn to a target.

Adding and subtracting can be done in any order, so a path is a few runs of them, each ended by a
multiplication, a division, a jump or the target. The keepers of a run are chosen all at once, from
a table of the sets that shift a pawn by each distance. That keeps a full hand quick.

A set of keepers is its sum times 1024, plus a bit for each, so one subtraction spends it.
"""

from array import array

from primeclimb import terms
from primeclimb.computer_floors import OWING
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator, Sequence

    from primeclimb.computer_floors import Links, Table
    from primeclimb.computer_house import House
    from primeclimb.computer_judge import Judge

    # Where a step leaves the pawn: its number, the layer, the keepers, how much of their sum it
    # may spend, and the state of its jumps. Then the number that the step was taken from, its
    # operation and its die; and last a key for remembering the node.
    Node = tuple[int, int, int, int, int, int, int, int, int]
    # A step before its keepers are chosen: the number, the layer, the floor from there, the state,
    # and the step itself.
    Exit = tuple[int, int, int, int, int, int, int]
    # The target and its floors. Then the sum of keepers that must be left over, as one number or by
    # the 512 hands; the nodes that led nowhere; and the jumps, if any.
    Leg = tuple[int, Table, Sequence[int], array[int], House | None]

_ARRIVE = 4  # In place of an operation, for either end of a path.
_REMEMBERED = 251
_SMALL_HAND = 10


class Finder:
    """A search for a win may leave dice unspent, and finds nothing more once it is overdue."""

    def __init__(self, judge: "Judge", links: "Links", keepers: list[int], winning: bool) -> None:
        self.judge, self.links, self._winning = judge, links, winning
        self.hand = sum([card << 10 | 1 << card for card in keepers])
        self._sets: list[Sequence[int]] = [()] * (1 + sum(keepers))  # By shift.
        self._sets[0] = (0,)
        self._arrivals = 0

    def leg(
        self, target: int, table: "Table", owed: "Sequence[int]", jumps: "House | None" = None
    ) -> "Leg":
        # Forgetting a node costs only time. Most searches are small, and need no large block.
        size = _REMEMBERED if self.hand >> 10 > _SMALL_HAND else _REMEMBERED // 8
        dead = array("i", bytes(4 * (size // 2))) if jumps else array("H", bytes(2 * size))
        return target, table, owed, dead, jumps

    def paths(
        self,
        leg: "Leg",
        start: int,
        layer: int,
        hand: int,
        left: "list[int] | None" = None,
        jumped: int = 0,
    ) -> "Iterator[list[Node]]":
        """Each path, from its start to its arrival.

        Given `left`, it lists there the keepers that each path leaves, and passes over any path
        that would leave no more than an earlier one.
        """
        key, dead = _key(start, layer, hand, jumped), leg[3]
        if dead[key % len(dead)] == key // len(dead):
            return
        most = (hand >> 10) - leg[2][hand >> 1 & len(leg[2]) - 1]
        path = [(start, layer, hand, most, jumped, 0, _ARRIVE, 0, key)]
        stack = [self._nodes(leg, path[0], left)]
        while stack:
            for node in stack[-1]:
                path.append(node)
                if node[6] != _ARRIVE:
                    stack.append(self._nodes(leg, node, left))
                    break
                self._arrivals += 1
                if left is not None:
                    self.judge.spend(200 + 20 * len(left))
                    left[:] = [node[2]] + [held for held in left if held & ~node[2] & 1023]
                yield path[:]
                path.pop()
            else:
                stack.pop()
                path.pop()

    def _nodes(self, leg: "Leg", node: "Node", left: "list[int] | None") -> "Iterator[Node]":
        """The exits from a node, with each set of keepers that can pay for them."""
        at, layer, hand, most, _, _, last, _, key = node
        target, _, owed, dead, jumps = leg
        if self._winning and self.judge.is_overdue():
            return
        exits: Iterable[Exit] = self._exits(leg, node)
        if jumps and (at != GOAL or last <= terms.SUBTRACT):
            exits = jumps.exits(node, exits)
        work, arrivals = 350 + 330 * len(self.links[layer]), self._arrivals
        missing, hands = ~hand & 1023, len(owed) - 1
        for landing, layer, floor, jumped, end, way, die in exits:
            work += 90
            if end > at and self.judge.cursed:
                continue
            shift, too_dear = end - at if end > at else at - end, most - floor + 1 << 10
            for spent in self._sets[shift] or self._read_sets(shift):
                work += 15
                if spent >= too_dear:
                    break
                if spent & missing:
                    continue
                held = hand - spent
                spare = (held >> 10) - owed[held >> 1 & hands]
                if floor > spare:
                    continue
                work += 170 + (6 * len(left) if left else 0)
                child = _key(landing, layer, held, jumped)
                if way != _ARRIVE:
                    if dead[child % len(dead)] == child // len(dead):
                        continue
                    # Most nodes have no dice left, and are settled at a fraction of the cost.
                    if not (layer or jumps or self._can_pay(abs(target - landing), held, owed)):
                        continue
                if not (left and _is_within(held, left)):
                    yield landing, layer, held, spare, jumped, end, way, die, child
        self.judge.spend(work)
        # After subtracting a die, not every step was tried.
        if (left is not None or arrivals == self._arrivals) and last != terms.SUBTRACT:
            dead[key % len(dead)] = key // len(dead)

    def _exits(self, leg: "Leg", node: "Node") -> "list[Exit]":
        """The steps that the floors allow. Within a run a pawn may be off the board."""
        at, layer, _, most, jumped, _, last, _, _ = node
        target, table, _, _, jumps = leg
        exits = []
        if -most <= target - at <= most and (self._winning or not layer) and jumped < OWING:
            exits.append((target, layer, 0, jumped, target, _ARRIVE, 0))
        for die, rest in self.links[layer] if at != GOAL or last <= terms.SUBTRACT else ():
            after, gallop = jumps.row(jumped, rest) if jumps else table[rest], die + 1
            for way in self.judge.ways:
                if way <= terms.SUBTRACT:
                    landing = at - die if way else at + die
                    floor = after[landing] if 0 <= landing < GOAL else 0
                    # One order of a run's dice is enough.
                    if floor <= most and (way or last != terms.SUBTRACT):
                        exits.append((landing, rest, floor, jumped, at, way, die))
                    continue
                stride, leap = (1, die) if way == terms.MULTIPLY else (die, 1)
                reach = most if die > 1 else 0  # By 1 nothing moves, so the keepers can wait.
                factor = (at - reach + stride - 1) // stride if at > reach else 0
                highest = min((GOAL - 1) // die, (at + reach) // stride)
                while factor <= highest:
                    shift = factor * stride - at
                    over = after[factor * leap] + (shift if shift > 0 else -shift) - most
                    if (
                        over > 0
                    ):  # Neighbours' floors differ by 1 at most, so the next few fail too.
                        factor += (over + die) // gallop
                    else:
                        landing = factor * leap
                        exits.append((landing, rest, after[landing], jumped, at + shift, way, die))
                        factor += 1
        return exits

    def _can_pay(self, shift: int, hand: int, owed: "Sequence[int]") -> bool:
        missing, hands = ~hand & 1023, len(owed) - 1
        too_dear = (hand >> 10) - owed[hand >> 1 & hands] + 1 << 10
        if shift << 10 < too_dear:
            for spent in self._sets[shift] or self._read_sets(shift):
                if spent >= too_dear:
                    break
                if not spent & missing and owed[hand - spent >> 1 & hands] <= hand - spent >> 10:
                    return True
        return False

    def _read_sets(self, shift: int) -> "Sequence[int]":
        """The hand's sets that make the shift, cheapest first, and last one too dear to use."""
        judge, missing = self.judge, ~self.hand & 1023
        judge.spend(1100)
        most = shift if judge.cursed else GOAL  # Under a curse they all subtract.
        sets = [
            spent
            for spent in judge.tables.keeper_sets(shift)
            if not spent & missing and spent >> 10 <= most
        ]
        self._sets[shift] = array("H", sets + [63 << 10])
        return self._sets[shift]


def _is_within(hand: int, hands: "Sequence[int]") -> bool:
    hand &= 1023
    for held in hands:
        if hand & held == hand:
            return True
    return False


def _key(at: int, layer: int, hand: int, jumped: int) -> int:
    """Its remainder is its place among the dead ends, and its quotient, never 0, is kept there."""
    return ((jumped << 9 | hand >> 1 & 511) * 5 + layer) * 200 + at + 350
