"""Finds a win that follows one of the plans of `computer_jumps`.

Each pawn's path is found by itself. The cards that the first plays on both pawns are a script,
which the second must follow, and the two are woven together at those cards. The rules have the last
word, since a path cannot see all that a card does to other pawns.
"""

from primeclimb import cards, terms
from primeclimb.computer_jumps import BLASTED, BLASTS, KEEPERS, KNOCKED
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator, Sequence

    from primeclimb.computer_judge import Action
    from primeclimb.computer_jumps import Jumps, Share
    from primeclimb.computer_paths import Exit, Finder, Node
    from primeclimb.game import Game

# A state also holds the pawn's place in the script.
_NEXT = 16
_WRITING = 7 * _NEXT

# In place of an operation, as are the bits of a state.
_OWN_KEEPER = 5
_SHARED_KEEPER = 6
_STOPPED = 7


class House:
    def __init__(self, finder: "Finder", game: "Game", jumps: "Jumps") -> None:
        self._finder, self._judge, self._game, self._jumps = finder, finder.judge, game, jumps
        self._script: list[tuple[int, int]] = []  # Each jump, and its keeper or its number.
        self._knocks: dict[int, list[int]] = {}  # By number, the keepers that land a rival there.
        self._levels: dict[int, bytearray] = {}

    def wins(self, plan: "list[Share]") -> "Iterator[list[Action]]":
        if not self._knocks and [state for _, state, _ in plan if state & KNOCKED]:
            self._knocks = dict(self._rival_landings())
        for paths in self._paths(plan):
            borrowed = self._judge.borrow("computer_steps", 40)
            moves = [list(self._moves(borrowed, side, path)) for side, path in paths]
            twin, played = self._game.copy(), []
            for action in _woven(moves[0], iter(moves[1] if moves[1:] else ())):
                self._judge.spend(2500)
                if twin.refusal(action):
                    break
                twin.apply(action)
                played.append(action)
            if twin.winner() == self._judge.me:
                yield played

    def _paths(self, plan: "list[Share]") -> "Iterator[list[tuple[int, list[Node]]]]":
        finder, jumps, pawns = self._finder, self._jumps, self._game.pawns[2 * self._judge.me :]
        (layer, state, side), (share, tasks, other) = plan[0], plan[-1]
        owed = jumps.floor(tasks, share, pawns[other]) if plan[1:] else 0
        # With nothing to pass on but number keepers, only the best of those matter.
        left: list[int] | None = None if state & (jumps.shared | BLASTS | BLASTED) else []
        first, second = finder.leg(GOAL, [], [owed], self), finder.leg(GOAL, [], [0], self)
        tried: list[tuple[int, list[tuple[int, int]]]] = []
        for path in finder.paths(first, pawns[side], layer, finder.hand, left, state + _WRITING):
            _, unused, hand, _, kept = path[-1][:5]
            self._judge.spend(900 + 30 * len(tried))
            script = [_mirrored(node) for node in path if _mirrored(node)[0]]
            if not plan[1:]:
                yield [(side, path)]
            elif left is not None or not (unused or kept & KEEPERS & ~jumps.shared):
                if not [held for held, old in tried if not hand & ~held & 1023 and old == script]:
                    tried = tried[-7:] + [(hand, script)]
                    if script != self._script:
                        self._script, second = script, finder.leg(GOAL, [], [0], self)
                    for rest in finder.paths(second, pawns[other], share, hand, None, tasks):
                        yield [(side, path), (other, rest)]

    def row(self, state: int, layer: int) -> bytearray:
        """The floors of a pawn in this state."""
        if not state & (BLASTED | KNOCKED | (BLASTS if self._judge.quick else 0)):
            return self._jumps.table(state)[layer]
        least = self._jumps.floor(state, layer, 0)
        if least not in self._levels:
            self._levels[least] = bytearray(bytes((least,)) * (GOAL + 1))
        return self._levels[least]

    def exits(self, node: "Node", by_dice: "Iterable[Exit]") -> "Iterator[Exit]":
        yield from by_dice
        at, layer, _, most, state = node[:5]
        ends = range(max(0, at - most), min(GOAL, at + most + 1))
        due, detail = (self._script[(state & _WRITING) // _NEXT :] + [(0, 0)])[0]
        self._judge.spend(700)
        for bit in sorted(self._jumps.landings):
            kind = _SHARED_KEEPER if bit & self._jumps.shared else _OWN_KEEPER
            scripted = kind == _SHARED_KEEPER and due > 0
            if not state & bit or (scripted and (due, detail) != (kind, bit)):
                continue
            self._judge.spend(300 + 40 * len(ends))
            left, landings = state - bit + scripted * _NEXT, self._jumps.landings[bit]
            after, here = self.row(left, layer), landings[at] if 0 <= at < GOAL else 999
            for end in ends:
                landing = landings[end]
                if after[landing] + abs(end - at) > most or (
                    landing == end and kind == _OWN_KEEPER
                ):
                    continue
                # Keepers can wait until after a jump that goes as far, or to the same place.
                if end == at or here not in (landing, landing - end + at):
                    yield landing, layer, after[landing], left, end, kind, bit
        for kind in (BLASTS, BLASTED):
            if state & kind and state & _WRITING == _WRITING:
                yield from self._setbacks(node, ends, kind, state - kind, 0, layer)
            elif kind == due:
                near = range(detail - 2, detail + 3)
                yield from self._setbacks(node, near, kind, state - kind + _NEXT, 0, layer)
        if state & KNOCKED:
            yield from self._setbacks(
                node, sorted(self._knocks), KNOCKED, state - KNOCKED, 0, layer
            )
            for die, rest in self._finder.links[layer] if self._judge.cursed else ():
                yield from self._setbacks(node, range(1, die), _STOPPED, state - KNOCKED, die, rest)

    def _setbacks(
        self, node: "Node", ends: "Sequence[int]", kind: int, left: int, die: int, layer: int
    ) -> "Iterator[Exit]":
        judge, after = self._judge, self.row(left, layer)
        judge.spend(400 + 90 * len(ends))
        for end in ends:
            if kind == BLASTS:
                landing = GOAL if judge.quick else end  # In a quick game its work is then done.
            else:
                landing = 0 if die else judge.home(judge.me, end)
            if 0 <= end < GOAL and after[landing] + abs(end - node[0]) <= node[3]:
                if kind == BLASTS or landing != end:
                    yield landing, layer, after[landing], left, end, kind, die or end

    def _rival_landings(self) -> "Iterator[tuple[int, list[int]]]":
        """Each number that keepers can land a rival on, and the keepers. The fewest come last."""
        twin, me = self._game.copy(), self._judge.me
        twin.pawns[2 * me] = twin.pawns[2 * me + 1] = 0
        found, waiting = [], [(twin.snapshot(), self._jumps.on_rivals[:0])]
        while waiting:
            position, played = waiting.pop()
            for card in self._jumps.on_rivals:
                twin.restore(position)
                twin.steps = []
                self._judge.spend(4000)
                if not twin.refusal((terms.PLAY_HOUSE, 0, card)):
                    for event in twin.apply((terms.PLAY_HOUSE, 0, card)):
                        if event[0] == terms.MOVED:
                            found.append((event[3], played + [card]))
                    waiting.append((twin.snapshot(), played + [card]))
        yield from sorted(found, key=lambda knock: -len(knock[1]))

    def _moves(
        self, steps: "Any", side: int, path: "list[Node]"
    ) -> "Iterator[tuple[bool, Action]]":
        """Each action, and whether the other pawn's path has it too."""
        for run in steps.runs(path):
            for action in steps.actions(side, [run]):
                yield False, action
            _, _, kind, die = run
            if kind in (_OWN_KEEPER, _SHARED_KEEPER):
                card = cards.HOUSE + (1, 2, 4, 8).index(die)
                yield kind == _SHARED_KEEPER, (terms.PLAY_HOUSE, side, card)
            elif kind in (BLASTS, BLASTED):
                yield True, (terms.PLAY_BLAST, side if kind == BLASTS else 1 - side)
            elif kind == _STOPPED:
                yield False, (terms.USE_DIE, side, terms.SUBTRACT, die)
            for card in self._knocks[die] if kind == KNOCKED else ():
                yield False, (terms.PLAY_HOUSE, side, card)


def _mirrored(node: "Node") -> tuple[int, int]:
    """The jump that the other pawn must make at this step, or 0."""
    kind, die = node[6:8]
    if kind in (BLASTS, BLASTED):
        return BLASTS + BLASTED - kind, die
    return kind if kind == _SHARED_KEEPER else 0, die


def _woven(
    first: "list[tuple[bool, Action]]", second: "Iterator[tuple[bool, Action]]"
) -> "Iterator[Action]":
    for shared, action in first:
        for meets, earlier in second if shared else ():
            if meets:
                break
            yield earlier
        yield action
    for _, action in second:
        yield action
