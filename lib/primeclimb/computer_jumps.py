"""Which ways of sharing out the dice and the house keepers could win, as far as floors can tell.

A jump is a step that no die or number keeper makes. A pawn's state has a bit for each house keeper
that it may jump with, and one for each thing that it has yet to do.
"""

from primeclimb import cards, terms
from primeclimb.computer_floors import floors
from primeclimb.house import BOTH_PAWNS, ROLL_AGAIN, destination
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_floors import Links, Table
    from primeclimb.computer_judge import Judge
    from primeclimb.game import Game

    Share = tuple[int, int, int]  # A pawn's layer, its state and its side.

KEEPERS = 15
BLASTS = 128  # It blasts its teammate.
BLASTED = 256
KNOCKED = 512  # A keeper lands a rival on it, or a curse stops it on 0.

# By hand, its table of floors. Hands of several keepers share one with all of their size.
_TABLE_OF = b"\0\1\2\5\3\5\5\6\4\5\5\6\5\6\6\7"


class Jumps:
    def __init__(self, judge: "Judge", game: "Game", links: "Links", to_goal: "Table") -> None:
        self._judge, self._game, self._links = judge, game, links
        self._pawns = game.pawns[2 * game.turn : 2 * game.turn + 2]
        self._home = game.rules.start_of(2 * game.turn)
        self._tables = {0: to_goal}
        self.landings: dict[int, bytearray] = {}  # By a keeper's bit, then by number.
        self.shared = 0  # The keepers that move both pawns.
        self.on_rivals: list[int] = []

    def floor(self, state: int, layer: int, at: int) -> int:
        row = self.table(state)[layer]
        if state & (BLASTED | KNOCKED):  # Wherever it is, it will climb from Start.
            return min(row[0], row[self._home])
        return 0 if state & BLASTS and self._judge.quick else row[at]

    def table(self, state: int) -> "Table":
        """The floors for a pawn that has nothing left to do but arrive."""
        return self._tables[_TABLE_OF[state & KEEPERS]]

    def plans(self, total: int) -> "Iterator[list[Share]]":
        """The simplest first. The pawns are in the order that they should be searched."""
        judge, last = self._judge, len(self._links) - 1
        yield from self._prepare()
        held, blasts = sum(self.landings), self._game.cards_in(judge.me).count(cards.BLAST)
        setbacks = [0] + [KNOCKED] * bool(self.on_rivals or judge.cursed)
        sides = [side for side in (0, 1) if self._pawns[side] != GOAL]
        if judge.quick or len(sides) == 1:
            for state in setbacks:
                for side in sides:
                    if self.floor(held + state, last, self._pawns[side]) <= total:
                        yield [(last, held + state, side)]
        setbacks += [BLASTED] * bool(blasts)
        tasks = [(a + b, a, b) for a in setbacks for b in setbacks if len(sides) == 2]
        for both, a, b in sorted(tasks):
            if (both != BLASTED) if judge.quick else (blasts < 2 and a == b == BLASTED):
                continue
            a, b = a + BLASTS * (b == BLASTED), b + BLASTS * (a == BLASTED)
            yield from self._shares(a + self.shared, b + self.shared, held - self.shared, total)

    def _shares(self, a: int, b: int, own: int, total: int) -> "Iterator[list[Share]]":
        last, pawns = len(self._links) - 1, self._pawns
        for hand in range(own + 1):
            for layer in () if hand & ~own else range(last + 1):
                self._judge.spend(400)
                first, second = (layer, a + hand, 0), (last - layer, b + own - hand, 1)
                least = self.floor(first[1], layer, pawns[0])
                if least + self.floor(second[1], second[0], pawns[1]) <= total:
                    plan = sorted([first, second])
                    # A die can stop a pawn on 0 only once the other is out of the way.
                    yield from [plan, plan[::-1]] if self._judge.cursed else [plan]

    def _prepare(self) -> "Iterator[list[Share]]":
        """Yields nothing. As a generator it takes none of a board's small stack."""
        judge, game = self._judge, self._game
        for card in game.cards_in(judge.me):
            design = game.rules.house_card(card)
            if card < cards.HOUSE or design[2] >= ROLL_AGAIN:
                continue
            if design[1] > BOTH_PAWNS:
                self.on_rivals.append(card)
                continue
            bit, landings = 1 << card - cards.HOUSE, bytearray(GOAL + 1)
            for at in range(GOAL + 1):
                judge.spend(700 if design[2] > terms.DIVIDE or design[4] else 250)
                landings[at] = destination(design, at)
            self.landings[bit] = landings
            self.shared |= bit * design[1]
        hands = [hand for hand in range(1, KEEPERS + 1) if not hand & ~sum(self.landings)]
        for kind in sorted({_TABLE_OF[hand] for hand in hands}):
            jumps = []
            for bit in sorted(self.landings):
                same = [hand for hand in hands if hand & bit and _TABLE_OF[hand] == kind]
                for rest in {_TABLE_OF[hand - bit] for hand in same}:
                    jumps.append((self.landings[bit], self._tables[rest]))
            self._tables[kind] = list(floors(judge, self._links, GOAL, False, jumps))
        yield from ()
