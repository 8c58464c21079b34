"""Brings a player's two pawns together for the blast that `computer_blasts` has in mind.

For each path of the pawn that blasts, the victim needs a walk to within two of any number on it.
A walk is searched backwards, from the meeting, so that one table of floors serves every meeting.
With two blasts, the first path is a climb from Start, and the walk to meet it is met in its turn.
"""

from primeclimb import terms
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from primeclimb.computer_blasts import Blasts
    from primeclimb.computer_judge import Action
    from primeclimb.computer_paths import Leg, Node
    from primeclimb.computer_steps import Run

    Found = tuple[list[Action], int]  # Steps, and the keepers that they leave.

_NO_DIE = 4  # In place of the operation that ends a run.
_BOARD = (1 << GOAL) - 1  # A set of numbers has a bit for each.
_MARGIN = 90  # No run's steps go this far below 0.


class Meetings:
    def __init__(self, blasts: "Blasts") -> None:
        self._blasts, self._finder, self._judge = blasts, blasts.finder, blasts.finder.judge
        self._steps = self._judge.borrow("computer_steps", 40)
        # The numbers from which a blast sends a pawn to its Start.
        self._exposed = _BOARD & -(2 << blasts.home) & ~(1 << self._judge.rules.camp)
        self._owed = bytearray(1)
        self._legs: dict[int, Leg] = {}

    def wins(self, side: int, twice: int, share: int, owed: bytearray) -> "Iterator[list[Action]]":
        """Those that end with this pawn's climb, which has a share of the dice and is `owed`."""
        finder, blasts = self._finder, self._blasts
        if owed is not self._owed:
            self._owed, self._legs = owed, {}
        layer, quick = len(finder.links) - 1 - share, self._judge.quick
        starts = self._anywhere(side, layer) if quick else self._before(side, twice, layer)
        for steps, hand in starts:
            leg = finder.leg(GOAL, blasts.table(GOAL), [0])
            for path in finder.paths(leg, blasts.home, share, hand):
                yield steps + list(self._steps.actions(side, self._steps.runs(path)))

    def _leg(self, target: int) -> "Leg":
        if target not in self._legs:
            self._legs[target] = self._finder.leg(target, self._blasts.table(target), self._owed)
        return self._legs[target]

    def _before(self, side: int, twice: int, layer: int) -> "Iterator[Found]":
        """Steps that leave this pawn on Start, and the other one home."""
        other = 1 - side
        start = self._blasts.home if twice else self._blasts.pawns[other]
        for path in self._finder.paths(self._leg(GOAL), start, layer, self._finder.hand):
            yield from self._met(other, path, [side, other] if twice else [side])

    def _anywhere(self, side: int, layer: int) -> "Iterator[Found]":
        """The same for a quick game, where the pawn that blasts can stop there."""
        hand, judge = self._finder.hand, self._judge
        leg, near = self._leg(self._blasts.pawns[1 - side]), self._blasts.walks(side, 0)
        most = (hand >> 10) - self._owed[hand >> 1 & 511]
        # Either pawn will do on Start, so pawn b goes back only where pawn a cannot.
        for stop in [judge.rules.camp] if side and not judge.simple else range(GOAL):
            judge.spend(300)
            needs = [leg[1][layer - walk][stop] + near[walk][stop] for walk in range(layer + 1)]
            if min(needs) > most + 2:
                continue
            tried = []
            for path in self._finder.paths(leg, stop, layer, hand):
                _, unused, left, spare = path[-1][:4]
                judge.spend(300)
                if near[unused][stop] <= spare + 2 and (unused, left) not in tried:
                    tried.append((unused, left))
                    yield from self._met(1 - side, path, [side])

    def _met(self, side: int, path: "list[Node]", walkers: list[int]) -> "Iterator[Found]":
        """The path's steps, with a blast of the first walker on the way."""
        target, layer, hand, most = path[-1][:4]
        if not walkers:
            yield _reversed(self._steps.actions(side, self._steps.runs(path))), hand
            return
        self._judge.spend(300 + 200 * len(path))
        if min(_nearest(path, self._blasts.walks(walkers[0], len(walkers) - 1)[layer])) > most:
            return
        runs, passed = list(self._steps.runs(path)), 0
        for start, sums, _, _ in runs:
            self._judge.spend(900 + 250 * len(sums))
            numbers = 1 << start + _MARGIN
            for amount, _ in sums:
                numbers |= numbers << amount if amount > 0 else numbers >> -amount
            passed |= numbers >> _MARGIN & _BOARD
        near = (passed | passed << 1 | passed >> 1 | passed << 2 | passed >> 2) & self._exposed
        for victim, (steps, left) in self._walks(walkers, near, layer, hand, most):
            before, after = [self._steps.actions(side, part) for part in next(_cuts(runs, victim))]
            if target != GOAL:
                before, after = _reversed(after), _reversed(before)
            yield steps + list(before) + [(terms.PLAY_BLAST, side)] + list(after), left

    def _walks(
        self, walkers: list[int], stops: int, layer: int, hand: int, most: int
    ) -> "Iterator[tuple[int, Found]]":
        """Each way for the first walker to reach one of the stops, blasting the next on the way."""
        leg = self._leg(self._blasts.pawns[walkers[0]])
        floor = self._blasts.walks(walkers[0], len(walkers) - 1)[layer]
        self._judge.spend(1000)
        for stop in range(GOAL):
            if floor[stop] <= most and stops >> stop & 1:
                self._judge.spend(300)
                for path in self._finder.paths(leg, stop, layer, hand):
                    for found in self._met(walkers[0], path, walkers[1:]):
                        yield stop, found


def _nearest(path: "list[Node]", floor: bytearray) -> "Iterator[int]":
    """For each run, the least floor within a blast of the stretch that it could cover."""
    start, _, held = path[0][:3]
    length = 0
    for landing, _, hand, _, _, end, way, die, _ in path[1:]:
        if way <= terms.SUBTRACT:
            length += die
        else:
            length += held - hand >> 10
            lowest = (start + end - length) // 2
            yield min(floor[max(0, lowest - 2) : lowest + length + 3])
            start, held, length = landing, hand, 0


def _cuts(runs: "list[Run]", victim: int) -> "Iterator[tuple[list[Run], list[Run]]]":
    """The runs before and after each number on them that is within a blast of the victim."""
    for index, (start, sums, way, die) in enumerate(runs):
        numbers = [start]  # By the set of places in `sums`, as bits.
        for amount, _ in sums:
            numbers += [at + amount for at in numbers]
        for taken, at in enumerate(numbers):
            if abs(at - victim) <= 2 and 0 <= at < GOAL:
                first = [sums[place] for place in range(len(sums)) if taken >> place & 1]
                rest = [sums[place] for place in range(len(sums)) if not taken >> place & 1]
                before = runs[:index] + [(start, first, _NO_DIE, 0)]
                yield before, [(at, rest, way, die)] + runs[index + 1 :]


def _reversed(steps: "Iterable[Action]") -> "list[Action]":
    """The steps that undo these. Each operation's opposite differs from it in the lowest bit."""
    return [(verb, side, way ^ 1, amount) for verb, side, way, amount in reversed(list(steps))]
