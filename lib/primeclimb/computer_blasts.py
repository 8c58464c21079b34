"""Finds a win that needs the player to blast their own pawn, which then climbs from Start.

For each share of the dice, the sets of keepers that can make that climb are found first.
`computer_meetings` then looks for everything before it, and leaves one of those sets.
"""

from primeclimb import cards
from primeclimb.computer_floors import NEVER, floors
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from primeclimb.computer_floors import Table
    from primeclimb.computer_judge import Action
    from primeclimb.computer_paths import Finder
    from primeclimb.game import Game


class Blasts:
    def __init__(self, finder: "Finder", game: "Game", to_goal: "Table") -> None:
        self.finder, self._judge, self._game = finder, finder.judge, game
        self.pawns = list(game.pawns[2 * game.turn : 2 * game.turn + 2])
        self.home = game.rules.start_of(2 * game.turn)
        self._tables = {GOAL: to_goal}  # By target, and below 0 by the side that walks.

    def wins(self) -> "Iterator[list[Action]]":
        judge, last, meetings = self._judge, len(self.finder.links) - 1, None
        total = self.finder.hand >> 10
        for twice in range(1 if judge.quick else self._game.cards_in(judge.me).count(cards.BLAST)):
            left: list[int] = []  # A set that can climb with few dice is not tried with more.
            for share in range(last + 1):
                if len(set(self._game.dice)) > 1:  # One die is then no part of the other's layer.
                    left = []
                most = total - self._tables[GOAL][share][self.home]
                owed = [min(self._owed(side, twice, last - share, most)) for side in (0, 1)]
                if judge.is_overdue():
                    return
                if min(owed) > most:
                    continue
                climbs = sorted(self._climbs(share, twice, min(owed), left))
                sums = self._least_sums(climbs, 0)
                for need, side in sorted(zip(owed, (0, 1))):
                    if climbs and need + (climbs[0] >> 10) <= total:
                        meetings = meetings or judge.borrow("computer_meetings", 100).Meetings(self)
                        yield from meetings.wins(side, twice, share, sums)

    def table(self, target: int) -> "Table":
        if target not in self._tables:
            self._tables[target] = list(floors(self._judge, self.finder.links, target))
        return self._tables[target]

    def walks(self, side: int, blasts: int) -> "Table":
        """The floors for bringing this pawn to each number, past the other one if it `blasts`."""
        own = self.table(self.pawns[side])
        if not blasts or abs(self.pawns[0] - self.pawns[1]) <= 4:  # Meeting costs next to nothing.
            return own
        if ~side not in self._tables:
            other, met = self.table(self.pawns[1 - side]), []
            for layer in range(len(own)):
                floor = bytearray(bytes((NEVER,)) * (GOAL + 1))
                for walk in range(layer + 1):
                    self._judge.spend(2500)
                    up, near = own[layer - walk], other[walk]
                    for at in range(GOAL):
                        need = up[at] + (near[at] - 2 if near[at] > 2 else 0)
                        if need < floor[at]:
                            floor[at] = need
                met.append(floor)
            seeds = [(range(GOAL), met)]
            self._tables[~side] = list(floors(self._judge, self.finder.links, -1, False, seeds))
        return self._tables[~side]

    def _owed(self, side: int, twice: int, layer: int, most: int) -> "Iterator[int]":
        """Floors for all that comes before this pawn's climb, by ways to share the dice."""
        yield NEVER
        to_goal, start = self._tables[GOAL], self.home if twice else self.pawns[1 - side]
        if self._judge.quick:  # The pawn that blasts can stop there.
            to_goal = [bytearray(GOAL + 1)] * len(to_goal)
        for walk in range(layer + 1):
            if to_goal[layer - walk][start] > most:
                continue
            near, far = self.walks(side, 0)[walk], self.table(start)
            for before in range(layer - walk + 1):
                self._judge.spend(2500)
                up, on, least = far[before], to_goal[layer - walk - before], NEVER
                for at in range(GOAL):  # A zip of three would make a slow tuple for each.
                    floor = up[at] + on[at] + (near[at] - 2 if near[at] > 2 else 0)
                    if floor < least:
                        least = floor
                yield least

    def _climbs(self, share: int, twice: int, owed: int, left: list[int]) -> "Iterator[int]":
        """The sets of keepers that take a pawn from Start to the goal."""
        sums: Sequence[int] = [owed]
        rest = len(self.finder.links) - 1 - share
        if rest < share and not self._judge.quick:  # The pawn with fewer dice goes first.
            climb = [self._tables[GOAL][share][self.home]]
            others = list(self._sets([self.home] if twice else self.pawns, rest, climb, []))
            sums = self._least_sums(others, owed)
        yield from self._sets([self.home], share, sums, left)

    def _sets(
        self, starts: list[int], layer: int, owed: "Sequence[int]", left: list[int]
    ) -> "Iterator[int]":
        """The sets that take a pawn to the goal from any of the starts, and add to those `left`."""
        finder, known = self.finder, list(left)
        leg = finder.leg(GOAL, self._tables[GOAL], owed)
        for start in starts:
            for _ in finder.paths(leg, start, layer, finder.hand, left):
                pass
        yield from [finder.hand - hand for hand in left if hand not in known]

    def _least_sums(self, sets: list[int], floor: int) -> bytearray:
        """For each hand, the sum of the cheapest of these sets that it holds."""
        sums = bytearray(bytes((NEVER,)) * 512)
        for spent in sorted(sets, reverse=True):
            self._judge.spend(600)
            held, price = spent >> 1 & 511, max(floor, spent >> 10)
            others = more = self.finder.hand - spent >> 1 & 511
            sums[held] = price
            while more:
                sums[held | more] = price
                more = more - 1 & others
        return sums
