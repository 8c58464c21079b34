"""Finds steps that take the mover's pawns along their legs, if any do. The search is complete.

Adding and subtracting can be done in any order, so a route is a few runs of them, each ended by a
multiplication, a division or the target. The keepers of a run are chosen all at once, from a table
of the sets that shift a pawn by each distance. That keeps a full hand quick.
"""

from primeclimb import terms
from primeclimb.computer_floors import NEVER
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_floors import Leg
    from primeclimb.computer_judge import Action, Judge

    # The leg, number, layer, keepers as bits and budget that are left after a step. Then the step
    # itself: the number that it starts from, its operation and its die.
    Node = tuple[Leg | None, int, int, int, int, int, int, int]

_ARRIVE = 4  # In place of an operation, for the end of a leg.
_FURTHEST = GOAL + 40  # Four dice can take a run this far from a number on the board.
_REMEMBERED = 251
_SMALL_BUDGET = 10


def route(judge: "Judge", leg: "Leg", keepers: list[int]) -> "Iterator[Action]":
    """The steps, or none if there is no way."""
    _, start, _, links, floors, _, _ = leg
    hand, total, least = sum([1 << card for card in keepers]), sum(keepers), floors[-1][start]
    if least > total:
        return
    prices = bytearray([NEVER] * (_FURTHEST + 1))  # The least sum of keepers for each shift.
    for shift in range(total + 1):
        for _, price in _payments(judge, -shift, hand, total):
            prices[shift] = price
            break
    # A thrifty route is quicker to find, and easier to follow.
    for budget in sorted({least, total}):
        root = (leg, start, len(links) - 1, hand, budget, 0, _ARRIVE, 0)
        for path in _paths(judge, prices, root):
            yield from _actions(path)
            return


def _paths(judge: "Judge", prices: bytearray, root: "Node") -> "Iterator[list[Node]]":
    path, stack = [root], [_steps(judge, prices, root)]
    # Forgetting a node costs only time. Most searches are small, and need no large block of heap.
    seen = [-1] * (_REMEMBERED if root[4] > _SMALL_BUDGET else _REMEMBERED // 8)
    handed_on: list[list[int]] = [[] for _ in range(root[2] + 1)]  # By layer.
    while stack:
        for node in stack[-1]:
            leg, at, layer, hand, _, _, way, _ = node
            if not leg:
                yield path + [node]
                continue
            if way == _ARRIVE:
                # If the second pawn failed with some keepers, it fails with fewer.
                if [held for held in handed_on[layer] if not hand & ~held]:
                    continue
                handed_on[layer].append(hand)
            elif way > terms.SUBTRACT:
                key = ((hand + leg[0]) * 5 + layer) * (GOAL + 1) + at
                if seen[key % len(seen)] == key:
                    continue
                seen[key % len(seen)] = key
            path.append(node)
            stack.append(_steps(judge, prices, node))
            break
        else:
            stack.pop()
            path.pop()


def _steps(judge: "Judge", prices: bytearray, node: "Node") -> "Iterator[Node]":
    """The steps from a node that the floors allow. Within a run a pawn may be off the board."""
    leg, at, layer, hand, budget, _, last, _ = node
    assert leg
    _, _, target, links, floors, then, following = leg
    judge.spend(500)
    if prices[abs(target - at)] + then[layer] <= budget:
        start = following[1] if following else 0
        for spent, price in _payments(judge, target - at, hand, budget - then[layer]):
            yield following, start, layer, hand - spent, budget - price, target, _ARRIVE, 0
    for die, rest in links[layer]:
        for way in judge.ways:
            if way <= terms.SUBTRACT:
                landing = at + die if way == terms.ADD else at - die
                if 0 <= landing < GOAL:
                    floor = floors[rest][landing]
                else:
                    floor = 0 if rest else abs(target - landing) + then[0]
                # One order of a run's dice is enough.
                if floor <= budget and (way != terms.ADD or last != terms.SUBTRACT):
                    yield leg, landing, rest, hand, budget, at, way, die
            else:
                after, ends = floors[rest], _ends(way, die, at - budget, at + budget)
                judge.spend(100 + 30 * len(ends))
                for end in ends:
                    landing = end * die if way == terms.MULTIPLY else end // die
                    spare = budget - after[landing]
                    # By 1 nothing moves, so the keepers may as well wait.
                    if prices[abs(end - at)] <= spare and (die > 1 or end == at):
                        for spent, price in _payments(judge, end - at, hand, spare):
                            yield leg, landing, rest, hand - spent, budget - price, end, way, die


def _ends(way: int, die: int, low: int, high: int) -> range:
    """The numbers from `low` to `high` that the die can multiply, or else divide."""
    low, high = max(0, low), min(GOAL - 1, high)
    if way == terms.MULTIPLY:
        return range(low, min(high, GOAL // die) + 1)
    return range(low + -low % die, high + 1, die)


def _payments(judge: "Judge", shift: int, hand: int, most: int) -> "Iterator[tuple[int, int]]":
    """Each set of the hand's keepers that makes the shift, with its sum, cheapest first."""
    if not shift:
        yield 0, 0
    if not shift or (shift > 0 and judge.cursed):
        return
    judge.spend(600)
    for entry in judge.tables.keeper_sets(abs(shift)):
        price, spent = entry >> 10, entry & 1023
        if price > most or (judge.cursed and price != abs(shift)):
            return
        if spent & hand == spent:
            yield spent, price


def _actions(path: "list[Node]") -> "Iterator[Action]":
    sums: list[tuple[int, int]] = []
    side = at = held = 0
    for leg, landing, _, hand, _, end, way, die in path:
        if way <= terms.SUBTRACT:
            sums.append((landing - end, terms.USE_DIE))
            continue
        if held > hand:
            sums += _signed(held - hand, end - at - sum([amount for amount, _ in sums]))
        while sums:
            # Going down first, where there is room, keeps the pawn on the board.
            amount, verb = min(sums) if at + min(sums)[0] >= 0 else max(sums)
            sums.remove((amount, verb))
            yield verb, side, terms.SUBTRACT if amount < 0 else terms.ADD, abs(amount)
            at += amount
        if die:
            yield terms.USE_DIE, side, way, die
        side, at, held = leg[0] if leg else 0, landing, hand


def _signed(spent: int, shift: int) -> list[tuple[int, int]]:
    """The keepers, each with a sign, so that they add up to the shift."""
    keepers, sign = [card for card in range(10) if spent >> card & 1], 1 if shift > 0 else -1
    backwards = 0  # A bit for each keeper that goes against the shift.
    while True:
        amounts = [-card if backwards >> at & 1 else card for at, card in enumerate(keepers)]
        if sum(amounts) == abs(shift):
            return [(sign * amount, terms.USE_KEEPER) for amount in amounts]
        backwards += 1
