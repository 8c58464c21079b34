"""Shortlists where the dice and number keepers can leave the mover's pawns."""

from array import array

from primeclimb.computer_route import layers
from primeclimb.moves import step
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from primeclimb.computer_judge import Judge
    from primeclimb.computer_route import Links
    from primeclimb.game import Game

# A cost is 1024 for each keeper spent, plus a bit to say which. Three on one pawn are plenty.
_TOO_DEAR = 4096


def _options(
    judge: "Judge", game: "Game", links: "Links", side: int, keepers: list[int]
) -> list[list[int]]:
    """By layer, one pawn's most promising stops, each packed as gain, cost and number."""
    start, other = game.pawns[2 * game.turn + side], game.pawns[2 * game.turn + 1 - side]
    cursed, simple = judge.cursed, judge.simple
    reached: list[array[int]] = []
    options = []
    gains, ranks = array("h", bytes(204)), array("h", bytes(204))
    for link in links:
        costs = array("H", b"\xff" * 204)
        if not link:
            costs[start] = 0
        for amount, source in link + [(keeper, -1) for keeper in keepers]:
            judge.tick()
            bit = 1 << amount if source < 0 else 0
            for at, cost in enumerate(costs[:] if bit else reached[source]):
                if cost < (_TOO_DEAR - 1024 if bit else _TOO_DEAR) and not cost & bit:
                    cost += bit and bit + 1024
                    for way in range(2 if bit else 4):
                        landing = step(at, way, amount, cursed, simple)
                        if landing >= 0 and cost < costs[landing]:
                            costs[landing] = cost
        reached.append(costs)
        free: list[int] = []
        paid: list[int] = []
        for at, cost in enumerate(costs):
            if cost < _TOO_DEAR:
                if not ranks[at]:
                    judge.tick()
                    gains[at] = judge.gain(game, side, at)
                    ranks[at] = 5000 + gains[at] - judge.turns(game.turn, at, other)
                (paid if cost else free).append(ranks[at] - (cost >> 10) * judge.keeper << 7 | at)
        best = sorted(free)[-judge.breadth :] + sorted(paid)[-4:]
        stops = [ranked & 127 for ranked in best]
        options.append(
            [
                gains[at] - (costs[at] >> 10) * judge.keeper << 17 | (costs[at] & 1023) << 7 | at
                for at in stops
            ]
        )
    return options


def shortlist(
    judge: "Judge", game: "Game", keepers: list[int], length: int
) -> list[tuple[int, int, int, int]]:
    """Endings, best first: a rough score, the two numbers and a bit for each keeper spent.

    Empty if the dice alone have no ending, because a curse forces a pawn below 0.
    """
    links, me = layers(game.dice), game.turn
    options_a = _options(judge, game, links, 0, keepers)
    options_b = _options(judge, game, links, 1, keepers)
    best: list[tuple[int, int, int, int]] = []
    floor, forced = -99999, True
    for layer, firsts in enumerate(options_a):
        for first in firsts:
            a = first & 127
            for second in options_b[-1 - layer]:
                if first & second & 0x1FF80:
                    continue
                judge.tick()
                b, spent = second & 127, (first | second) >> 7 & 1023
                forced = forced and spent > 0
                if a == b < GOAL:
                    score = (first >> 17) - judge.turns(me, a, judge.home(me, b))
                else:
                    score = (first >> 17) + (second >> 17) - judge.turns(me, a, b)
                if score > floor and (score, a, b, spent) not in best:
                    best.append((score, a, b, spent))
                    if len(best) > length:
                        best.remove(min(best))
                        floor = min(best)[0]
    return [] if forced else sorted(best, reverse=True)
