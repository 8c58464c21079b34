"""Finds a win that needs the player to blast their own pawn, which then climbs from Start.

The keepers for that climb are set aside first. For each path of the other pawn, the victim then
needs a way to come within two of any number on it. That way is searched backwards, from the
meeting to the pawn, so that one table of floors serves every meeting.

With two blasts, the victim's climb from Start is the first path, and is met in the same way.
"""

from primeclimb import cards, terms
from primeclimb.computer_floors import NEVER, floors
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator, Sequence

    from primeclimb.computer_floors import Table
    from primeclimb.computer_judge import Action
    from primeclimb.computer_paths import Finder, Leg, Node
    from primeclimb.computer_steps import Run
    from primeclimb.game import Game

    Found = tuple[list[Action], int]  # Steps, and the keepers that they leave.

_NO_DIE = 4  # In place of the operation that ends a run.
_BOARD = (1 << GOAL) - 1  # A set of numbers has a bit for each.
_MARGIN = 90  # No run's steps go this far below 0.


class Blasts:
    def __init__(self, finder: "Finder", game: "Game", to_goal: "Table") -> None:
        self._finder, self._judge = finder, finder.judge
        self._steps = finder.judge.borrow("computer_steps")
        self._pawns = list(game.pawns[2 * game.turn : 2 * game.turn + 2])
        self._home, camp = game.rules.start_of(2 * game.turn), game.rules.camp
        self._count = game.cards_in(game.turn).count(cards.BLAST)
        # The numbers from which a blast sends a pawn to its Start.
        self._exposed = _BOARD & -(2 << self._home) & ~(1 << camp)
        self._tables = {GOAL: to_goal}
        self._reserved = bytearray(1)
        self._legs: dict[int, Leg] = {}

    def wins(self) -> "Iterator[list[Action]]":
        finder, last = self._finder, len(self._finder.links) - 1
        to_goal, total = self._tables[GOAL], finder.hand >> 10
        for twice in range(1 if self._judge.quick else self._count):
            left: list[int] = []
            for share in range(last + 1):  # Of the dice, for the last climb.
                most = total - to_goal[share][self._home]
                owed = [min(self._owed(side, twice, last - share, most)) for side in (0, 1)]
                if min(owed) > most or self._judge.is_overdue():
                    continue
                climbs = sorted(self._climbs(share, twice, min(owed), left))
                self._judge.spend(600 * len(climbs))
                self._reserved, self._legs = self._least_sums(climbs, 0), {}
                for need, side in sorted(zip(owed, (0, 1))):
                    if climbs and need + (climbs[0] >> 10) <= total:
                        for steps, hand in self._up_to_the_climb(side, twice, last - share):
                            leg = finder.leg(GOAL, to_goal, [0])
                            for path in finder.paths(leg, self._home, share, hand):
                                steps.extend(self._steps.actions(side, self._steps.runs(path)))
                                yield steps

    def _table(self, target: int) -> "Table":
        if target not in self._tables:
            self._tables[target] = list(floors(self._judge, self._finder.links, target))
        return self._tables[target]

    def _walker(self, side: int, blasts: int) -> "Table":
        """The floors for bringing this pawn to each number, if need be past the other one."""
        own = self._table(self._pawns[side])
        blasts = blasts and abs(self._pawns[0] - self._pawns[1]) > 4  # Or else meeting is cheap.
        if blasts and -side - 1 not in self._tables:
            other, meetings = self._table(self._pawns[1 - side]), []
            for layer in range(len(own)):
                floor = bytearray(bytes((NEVER,)) * (GOAL + 1))
                for walk in range(layer + 1):
                    self._judge.spend(2500)
                    up, near = own[layer - walk], other[walk]
                    for at in range(GOAL):
                        need = up[at] + (near[at] - 2 if near[at] > 2 else 0)
                        if need < floor[at]:
                            floor[at] = need
                meetings.append(floor)
            stay = [(range(GOAL), meetings)]
            self._tables[-side - 1] = list(
                floors(self._judge, self._finder.links, GOAL, True, stay)
            )
        return self._tables[-side - 1] if blasts else own

    def _leg(self, target: int) -> "Leg":
        if target not in self._legs:
            self._legs[target] = self._finder.leg(target, self._table(target), self._reserved)
        return self._legs[target]

    def _owed(self, side: int, twice: int, layer: int, most: int) -> "Iterator[int]":
        """Floors for all that comes before this pawn's climb, by ways to share the dice."""
        yield 0 if self._judge.quick else NEVER
        to_goal, start = self._tables[GOAL], self._home if twice else self._pawns[1 - side]
        for walk in range(layer + 1):
            if to_goal[layer - walk][start] > most or self._judge.quick:
                continue
            near, far = self._walker(side, twice)[walk], self._table(start)
            for before in range(layer - walk + 1):
                self._judge.spend(2500)
                up, on, least = far[before], to_goal[layer - walk - before], 3 * NEVER
                for at in range(GOAL):  # A zip of three would make a slow tuple for each.
                    floor = up[at] + on[at] + (near[at] - 2 if near[at] > 2 else 0)
                    if floor < least:
                        least = floor
                yield least

    def _climbs(self, share: int, twice: int, owed: int, left: list[int]) -> "Iterator[int]":
        """The sets of keepers for a climb from Start that needs all of its dice."""
        reserved: Sequence[int] = [owed]
        rest = len(self._finder.links) - 1 - share
        if rest < share and not self._judge.quick:  # The pawn with fewer dice goes first.
            climb = [self._tables[GOAL][share][self._home]]
            others = self._sets([self._home] if twice else self._pawns, rest, climb, [])
            reserved = self._least_sums(list(others), owed)
        yield from self._sets([self._home], share, reserved, left)

    def _sets(
        self, starts: list[int], layer: int, owed: "Sequence[int]", left: list[int]
    ) -> "Iterator[int]":
        """The sets that take a pawn to the goal from any of the starts, and add to those `left`."""
        finder, known = self._finder, list(left)
        leg = finder.leg(GOAL, self._tables[GOAL], owed)
        for start in starts:
            for _ in finder.paths(leg, start, layer, finder.hand, left):
                pass
        yield from [finder.hand - hand for hand in left if hand not in known]

    def _least_sums(self, sets: list[int], floor: int) -> bytearray:
        """For each hand, the sum of the cheapest of these sets that it holds."""
        sums = bytearray(bytes((NEVER,)) * 512)
        for spent in sorted(sets, reverse=True):
            held, price = spent >> 1 & 511, max(floor, spent >> 10)
            others = more = self._finder.hand - spent >> 1 & 511
            sums[held] = price
            while more:
                sums[held | more] = price
                more = more - 1 & others
        return sums

    def _up_to_the_climb(self, side: int, twice: int, layer: int) -> "Iterator[Found]":
        """Steps that leave this pawn on Start, and the other one home if it need be."""
        hand, other = self._finder.hand, 1 - side
        if self._judge.quick:  # The pawn that blasts can stop anywhere.
            for _, found in self._walks([other, side], _BOARD, layer, hand, hand >> 10):
                yield found
            return
        start, walkers = (self._home, [side, other]) if twice else (self._pawns[other], [side])
        for path in self._finder.paths(self._leg(GOAL), start, layer, hand):
            yield from self._met(other, path, walkers)

    def _met(self, side: int, path: "list[Node]", walkers: list[int]) -> "Iterator[Found]":
        """The path's steps, with a blast of the first walker on the way."""
        goal, layer, hand, most = path[-1][:4]
        if not walkers:
            yield _reversed(self._steps.actions(side, self._steps.runs(path))), hand
            return
        self._judge.spend(300 + 200 * len(path))
        if min(_nearest(path, self._walker(walkers[0], len(walkers) - 1)[layer])) > most:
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
            if goal != GOAL:
                before, after = _reversed(after), _reversed(before)
            yield steps + list(before) + [(terms.PLAY_BLAST, side)] + list(after), left

    def _walks(
        self, walkers: list[int], stops: int, layer: int, hand: int, most: int
    ) -> "Iterator[tuple[int, Found]]":
        """Each way for the first walker to reach one of the stops, blasting the next on the way."""
        leg = self._leg(self._pawns[walkers[0]])
        self._judge.spend(1400)
        for stop, floor in enumerate(self._walker(walkers[0], len(walkers) - 1)[layer][:GOAL]):
            if floor <= most and stops >> stop & 1:
                self._judge.spend(400)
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
            yield min(
                floor[max(0, (start + end - length) // 2 - 2) : (start + end + length) // 2 + 3]
            )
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
