"""Turns a path of `computer_paths` into the steps that a player would take."""

from primeclimb import terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable, Iterator

    from primeclimb.computer_judge import Action
    from primeclimb.computer_paths import Node

    # The number that it starts from, each signed amount with its verb, and then the operation
    # and the die that end it.
    Run = tuple[int, list[tuple[int, int]], int, int]


def runs(path: "list[Node]") -> "Iterator[Run]":
    sums: list[tuple[int, int]] = []
    start, _, held = path[0][:3]
    at = start
    for landing, _, hand, _, _, end, way, die, _ in path[1:]:
        if way <= terms.SUBTRACT:
            sums.append((landing - at, terms.USE_DIE))
        else:
            yield start, sums + list(_signed(held - hand, end - at)), way, die
            sums, start, held = [], landing, hand
        at = landing


def actions(side: int, some_runs: "Iterable[Run]") -> "Iterator[Action]":
    for at, sums, way, die in some_runs:
        sums = sorted(sums)
        while sums:
            # Going down first, where there is room, keeps the pawn on the board.
            amount, verb = sums.pop(0 if at + sums[0][0] >= 0 else -1)
            yield verb, side, terms.SUBTRACT if amount < 0 else terms.ADD, abs(amount)
            at += amount
        if way <= terms.DIVIDE:
            yield terms.USE_DIE, side, way, die


def _signed(spent: int, shift: int) -> "Iterator[tuple[int, int]]":
    """The keepers, each with a sign, so that they add up to the shift."""
    against = ((spent >> 10) - abs(shift)) // 2  # The sum of those that go the other way.
    keepers = [card for card in range(10) if spent >> card & 1]
    sums = [0]  # By the set of places in `keepers`, as bits.
    for card in keepers:
        if against not in sums:
            sums += [total + card for total in sums]
    backwards = sums.index(against)
    for place, card in enumerate(keepers):
        yield -card if (backwards >> place & 1) == (shift > 0) else card, terms.USE_KEEPER
