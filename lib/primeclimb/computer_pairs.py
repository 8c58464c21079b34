"""Finds a path for each pawn with the one hand of number keepers, and gives their steps."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from primeclimb.computer_floors import Part, Split
    from primeclimb.computer_judge import Action
    from primeclimb.computer_paths import Finder, Node

    Paths = list[tuple[int, list[Node]]]  # Each after the side of its pawn.


def routes(finder: "Finder", splits: "list[Split]") -> "Iterator[list[Action]]":
    """Steps for any of the splits that the keepers are enough for."""
    total = finder.hand >> 10
    # A thrifty route is quicker to find, and easier to follow.
    for most in sorted({splits[0][0], total}):
        last = None
        for least, parts in splits:
            if least > most:
                break
            layer, side, start, target, table = parts[-1]
            if not last or last[1] is not table:  # A leg remembers its dead ends.
                last = finder.leg(target, table, [total - most])
            hands: Iterable[tuple[int, Paths]] = [(finder.hand, [])]
            if len(parts) > 1:
                hands = _first(finder, parts[0], total - most + table[layer][start])
            for hand, paths in hands:
                for path in finder.paths(last, start, layer, hand):
                    steps, found = finder.judge.borrow("computer_steps", 40), []
                    for pawn, nodes in paths + [(side, path)]:
                        found += list(steps.actions(pawn, steps.runs(nodes)))
                    yield found


def _first(finder: "Finder", part: "Part", owed: int) -> "Iterator[tuple[int, Paths]]":
    """The first pawn's paths, each after the keepers that it leaves."""
    layer, side, start, target, table = part
    for path in finder.paths(finder.leg(target, table, [owed]), start, layer, finder.hand, []):
        if not path[-1][1]:  # Another split has any dice that are left.
            yield path[-1][2], [(side, path)]
