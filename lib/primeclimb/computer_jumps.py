"""Finds a win that needs a jump: a house keeper or a blast that moves the player's own pawn.

A jump can tie the two pawns together, so this search takes one step at a time on either pawn.
"""

from primeclimb import cards, terms
from primeclimb.computer_floors import floors, layers
from primeclimb.moves import step
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_floors import Links
    from primeclimb.computer_judge import Action, Judge
    from primeclimb.game import Game

    # The two pawns, the layer, and the cards still in hand: numbers, and those that jump.
    State = tuple[int, int, int, bytes, bytes]
    # By card, where a pawn lands from each number, and whether both pawns move.
    Jumps = dict[int, tuple[bytes, int]]
    Tables = list[list[bytearray]]

# Steps tried before giving up, to keep within a Pico's time.
_PATIENCE = 2000
_BLAST_PATIENCE = 500
_REMEMBERED = 127


def win(judge: "Judge", game: "Game") -> "list[Action]":
    """The steps, or none if no way was found.

    It is no generator: a stale pointer to a spent one would keep all its work on a board's heap.
    """
    links, jumps = layers(game.dice), dict(_house_jumps(judge, game))
    # The floors once the house keepers are played, and while any is left.
    tables = [list(floors(judge, links, GOAL, bytes(len(links))))]
    if jumps:
        landings = [jumps[card][0] for card in sorted(jumps)]
        tables.append(list(floors(judge, links, GOAL, bytes(len(links)), landings)))
    a, b = game.pawns[2 * game.turn : 2 * game.turn + 2]
    start = a, b, len(links) - 1, bytes(judge.numbers(game))
    # A blast loosens the floors and seldom helps, so it comes second.
    tries = [(sorted(jumps), _PATIENCE)] if jumps else []
    if cards.BLAST in game.cards_in(game.turn):
        tries.append(([cards.BLAST] + sorted(jumps), _BLAST_PATIENCE))
    for jumpers, patience in tries:
        for path in _paths(judge, links, jumps, tables, start + (bytes(jumpers),), patience):
            return path
    return []


def _paths(
    judge: "Judge", links: "Links", jumps: "Jumps", tables: "Tables", root: "State", patience: int
) -> "Iterator[list[Action]]":
    seen = [-1] * _REMEMBERED  # Forgetting a state costs only time.
    path: list[Action] = []
    stack = [_steps(judge, links, jumps, root)] if _hopeful(judge, tables, root) else []
    while stack and patience > 0:
        for action, state in stack[-1]:
            judge.spend(750)
            # A decision that is already late runs out of patience sooner.
            patience -= 3 if judge.is_late() else 1
            if state[:2].count(GOAL) >= (1 if judge.quick else 2):
                yield path + [action]
            elif _hopeful(judge, tables, state) and _is_new(seen, state):
                path.append(action)
                stack.append(_steps(judge, links, jumps, state))
                break
        else:
            stack.pop()
            del path[-1:]


def _house_jumps(judge: "Judge", game: "Game") -> "Iterator[tuple[int, tuple[bytes, int]]]":
    for card in game.cards_in(game.turn):
        if card >= cards.HOUSE:
            from primeclimb.house import BOTH_PAWNS, ROLL_AGAIN, destination

            design = game.rules.house_card(card)
            _, whose, effect = design[:3]
            if whose <= BOTH_PAWNS and effect < ROLL_AGAIN:
                landings = bytearray(GOAL + 1)
                for at in range(GOAL + 1):
                    judge.spend(700)
                    landings[at] = destination(design, at)
                yield card, (bytes(landings), whose)


def _hopeful(judge: "Judge", tables: "Tables", state: "State") -> bool:
    """False if the floors rule out a win, however the pawns share the dice."""
    a, b, layer, numbers, jumpers = state
    table = tables[max(jumpers or b"\0") >= cards.HOUSE]
    spare, pairs = sum(numbers), [(a, b)]
    if cards.BLAST in jumpers and GOAL not in (a, b):
        pairs += [(judge.home(judge.me, a), b), (a, judge.home(judge.me, b))]
    for a, b in pairs:
        for share in range(layer + 1):
            need_a, need_b = table[share][a], table[layer - share][b]
            if need_a + need_b <= spare or (judge.quick and min(need_a, need_b) <= spare):
                return True
    return False


def _is_new(seen: list[int], state: "State") -> bool:
    a, b, layer, numbers, jumpers = state
    hand = 0
    for card in numbers + jumpers:
        # Closing the gap below the house cards keeps the key small, so that it needs no heap.
        hand |= 1 << (card if card < cards.HOUSE else card - cards.HOUSE + cards.BLAST + 1)
    key = ((hand // 2 * 5 + layer) * (GOAL + 1) + a) * (GOAL + 1) + b
    fresh = seen[key % _REMEMBERED] != key
    seen[key % _REMEMBERED] = key
    return fresh


def _steps(
    judge: "Judge", links: "Links", jumps: "Jumps", state: "State"
) -> "Iterator[tuple[Action, State]]":
    pawns, (layer, numbers, jumpers) = state[:2], state[2:]
    for side in (0, 1):
        for card in jumpers if pawns[side] != GOAL else b"":
            moved, mate = _jump(judge, jumps, card, pawns[side], pawns[1 - side])
            pair = (mate, moved) if side else (moved, mate)
            play = (terms.PLAY_HOUSE, side, card) if card in jumps else (terms.PLAY_BLAST, side)
            if pair != pawns:
                yield play, pair + (layer, numbers, jumpers.replace(bytes((card,)), b""))
    for side in (0, 1):
        at, other = pawns[side], pawns[1 - side]
        for die, rest in links[layer]:
            for way in range(4):
                landing = step(at, way, die, judge.cursed, judge.simple)
                if landing >= 0:
                    pair = (other, landing) if side else (landing, other)
                    yield (terms.USE_DIE, side, way, die), pair + (rest, numbers, jumpers)
        for card in numbers:
            for way in (terms.ADD, terms.SUBTRACT):
                landing = step(at, way, card, judge.cursed)
                if landing >= 0:
                    pair = (other, landing) if side else (landing, other)
                    left = numbers.replace(bytes((card,)), b"")
                    yield (terms.USE_KEEPER, side, way, card), pair + (layer, left, jumpers)


def _jump(judge: "Judge", jumps: "Jumps", card: int, at: int, mate: int) -> tuple[int, int]:
    """Where the card leaves the pawn that it is played on, and its teammate."""
    if card == cards.BLAST:
        return at, judge.home(judge.me, mate) if abs(at - mate) <= 2 else mate
    landings, both = jumps[card]
    return landings[at], landings[mate] if both else mate
