"""Shortlists where the dice and number keepers can leave the mover's pawns."""

from array import array

from primeclimb.computer_floors import layers, moves
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_floors import Links
    from primeclimb.computer_judge import Judge
    from primeclimb.game import Game

    Ending = tuple[int, int, int]  # Pawn a, pawn b, and a bit for each keeper spent.
    # What it is worth besides the progress, the number, and a bit for each keeper spent.
    Stop = tuple[int, int, int]

# A cost counts the keepers spent in units of _ONE_KEEPER, and below that has a bit for each.
_ONE_KEEPER = 1024
_TOO_DEAR = 4 * _ONE_KEEPER  # Three on one pawn are plenty.
_PAID_STOPS = 4  # Kept for each layer, beside the judge's breadth of free ones.


def shortlist(judge: "Judge", game: "Game", keepers: list[int], length: int) -> "Iterator[Ending]":
    """The endings that look best at a glance, best first.

    There are none if the dice alone have no ending, because a curse forces a pawn below 0.
    """
    me = game.turn
    stops_a = list(_stops(judge, game, 0, keepers))
    best: list[tuple[int, int, int, int]] = []
    forced = True
    for seconds in _stops(judge, game, 1, keepers):
        firsts = stops_a.pop()  # Pawn a takes the dice that pawn b leaves.
        for gain_a, a, spent_a in firsts:
            judge.spend(250 * len(seconds))
            for gain_b, b, spent_b in seconds:
                if spent_a & spent_b:
                    continue
                spent = spent_a | spent_b
                forced = forced and spent > 0
                if a == b < GOAL:
                    score = gain_a - judge.turns(me, a, judge.home(me, b))
                else:
                    score = gain_a + gain_b - judge.turns(me, a, b)
                if (len(best) < length or score > best[-1][0]) and (score, a, b, spent) not in best:
                    best.append((score, a, b, spent))
                    best.sort(reverse=True)
                    del best[length:]
    for scored in () if forced else best:
        yield scored[1:]


def _stops(judge: "Judge", game: "Game", side: int, keepers: list[int]) -> "Iterator[list[Stop]]":
    """By layer, one pawn's most promising stops."""
    pawn = 2 * game.turn + side
    gains = judge.gains(game, side)
    turns = array("h", bytes(2 * len(gains)))  # Looked up once, when first needed.
    for costs in _costs(judge, layers(game.dice), game.pawns[pawn], keepers):
        free: list[int] = []
        paid: list[int] = []
        for at in range(GOAL + 1):
            cost = costs[at]
            if cost < _TOO_DEAR:
                judge.spend(100 if turns[at] else 300)
                turns[at] = turns[at] or judge.turns(game.turn, at, game.pawns[pawn ^ 1])
                worth = gains[at] - turns[at] - cost // _ONE_KEEPER * judge.keeper
                (paid if cost else free).append(worth * 128 + at)
        judge.spend(60 * len(paid))
        kept = []
        for ranked in sorted(free)[-judge.breadth :] + sorted(paid)[-_PAID_STOPS:]:
            worth, at = divmod(ranked, 128)
            kept.append((worth + turns[at], at, costs[at] % _ONE_KEEPER))
        yield kept


def _costs(
    judge: "Judge", links: "Links", start: int, keepers: list[int]
) -> "Iterator[array[int]]":
    """By layer and number, the cheapest way found to bring the pawn there."""
    found: list[array[int]] = []
    for link in links:
        costs = array("H", [_TOO_DEAR] * (GOAL + 1))
        if not link:
            costs[start] = 0
        for die, rest in link:
            before = found[rest]
            for way in judge.ways:
                judge.spend(1500)
                starts, landing, stride = moves(way, die)
                for at in starts:
                    if before[at] < costs[landing]:
                        costs[landing] = before[at]
                    landing += stride
        for card in keepers:
            judge.spend(3500)
            bit = 1 << card
            earlier = costs[:]
            for at in range(GOAL):
                cost = earlier[at]
                if cost < _TOO_DEAR - _ONE_KEEPER and not cost & bit:
                    cost += _ONE_KEEPER + bit
                    if at >= card and cost < costs[at - card]:
                        costs[at - card] = cost
                    if at + card <= GOAL and cost < costs[at + card] and not judge.cursed:
                        costs[at + card] = cost
        found.append(costs)
        yield costs
