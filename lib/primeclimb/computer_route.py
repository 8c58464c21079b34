"""Steps that win this turn, or that end on two given numbers.

The floors settle most positions, so a board seldom has to load a search.
"""

from primeclimb import cards, terms
from primeclimb.computer_floors import NEVER, floors, layers, splits
from primeclimb.house import BOTH_PAWNS, ROLL_AGAIN
from primeclimb.moves import step
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_floors import Links, Part, Table
    from primeclimb.computer_judge import Action, Judge
    from primeclimb.computer_paths import Finder
    from primeclimb.game import Game

_FEW_KEEPERS = 3


def wins(judge: "Judge", game: "Game") -> "Iterator[list[Action]]":
    """Ways to win, of which the first is the thriftiest."""
    links, keepers, hand = layers(game.dice), judge.numbers(game), game.cards_in(game.turn)
    pawns = list(game.pawns[2 * game.turn : 2 * game.turn + 2])
    table = list(floors(judge, links, GOAL))
    shares = splits(pawns, (GOAL, GOAL), (table, table), judge.quick)
    least, total, finder = shares[0][0], sum(keepers), None
    if not least:
        yield list(_by_dice(judge, links, shares[0][1]))
    elif least <= total:
        if len(keepers) > _FEW_KEEPERS:
            judge.make_room()
        finder = _finder(judge, links, keepers, True)
        yield from judge.borrow("computer_pairs", 30).routes(finder, shares)
    del shares
    house, setback = False, cards.BLAST in hand and GOAL not in pawns
    for card in hand:
        if card >= cards.HOUSE and game.rules.house_card(card)[2] < ROLL_AGAIN:
            _, whose, effect, amount = game.rules.house_card(card)[:4]
            house, setback = True, setback or whose > BOTH_PAWNS or judge.cursed > 0
            if whose <= BOTH_PAWNS:  # It counts for as many steps as it can be worth.
                total += amount * (1 + whose) if effect <= terms.SUBTRACT else 2 * NEVER
    if setback:  # A pawn can be better off on Start.
        a, b = [at if at == GOAL else game.rules.start_of(2 * game.turn) for at in pawns]
        for starts in ((a, pawns[1]), (pawns[0], b), (a, b)):
            judge.spend(1500)
            least = min(least, splits(starts, pawns, (table, table), judge.quick)[0][0])
    hopeful = least <= total and not judge.is_overdue()
    if hopeful and house:
        yield from _with_house_keepers(judge, game, table, finder)
    elif hopeful and setback and not judge.cursed:
        judge.make_room()
        finder = finder or _finder(judge, links, keepers, True)
        yield from judge.borrow("computer_blasts", 100).Blasts(finder, game, table).wins()
    finder, table = None, []  # A stale pointer to a spent generator keeps all that it holds.


def _with_house_keepers(
    judge: "Judge", game: "Game", table: "Table", finder: "Finder | None"
) -> "Iterator[list[Action]]":
    links, keepers = layers(game.dice), judge.numbers(game)
    jumps, search = judge.borrow("computer_jumps", 150).Jumps(judge, game, links, table), None
    for plan in jumps.plans(sum(keepers)):
        if judge.is_overdue():
            return
        judge.make_room()
        finder = finder or _finder(judge, links, keepers, True)
        search = search or judge.borrow("computer_house", 160).House(finder, game, jumps)
        yield from search.wins(plan)


def routes(
    judge: "Judge", game: "Game", targets: "tuple[int, int]", keepers: list[int]
) -> "Iterator[list[Action]]":
    """Ways to spend all the dice and end on the targets, of which the first is the thriftiest."""
    links, tables = layers(game.dice), []
    for target in targets:
        tables.append(list(floors(judge, links, target, True)))
    shares = splits(game.pawns[2 * game.turn : 2 * game.turn + 2], targets, tables)
    if shares[0][0]:
        finder = _finder(judge, links, keepers, False)
        yield from judge.borrow("computer_pairs", 30).routes(finder, shares)
    else:
        yield list(_by_dice(judge, links, shares[0][1]))


def _by_dice(judge: "Judge", links: "Links", parts: "list[Part]") -> "Iterator[Action]":
    """Where a floor is 0 the dice can do it alone, and some step always keeps it 0."""
    for layer, side, at, _, table in parts:
        while layer and at != GOAL:
            for way, die, rest in [
                (way, die, rest) for die, rest in links[layer] for way in judge.ways
            ]:
                landing = step(at, way, die)
                if landing >= 0 and not table[rest][landing]:
                    yield terms.USE_DIE, side, way, die
                    at, layer = landing, rest
                    break


def _finder(judge: "Judge", links: "Links", keepers: list[int], winning: bool) -> "Finder":
    finder: Finder = judge.borrow("computer_paths", 130).Finder(judge, links, keepers, winning)
    return finder
