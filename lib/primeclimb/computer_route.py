"""Finds steps that take the mover's pawns to two given numbers, if any do.

The dice still to spend are a layer number. Layer 0 is none and the last is all, and the dice that
a layer leaves over are the layer as far from the other end.
"""

from primeclimb import terms
from primeclimb.moves import step
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from primeclimb.computer_judge import Action, Judge
    from primeclimb.game import Game

    # Pawn a, pawn b, the layer, a bit for each card played, and the sum of the keepers left.
    State = tuple[int, int, int, int, int]
    Links = list[list[tuple[int, int]]]
    # A card that can move the mover's own pawns, whose it moves, and where to from each number.
    Jumps = Sequence[tuple[int, int, bytes]]


def layers(dice: list[int]) -> "Links":
    """For each layer, each die that it holds and the layer without that die."""
    if len(dice) == 2 and dice[0] != dice[1]:
        return [[], [(dice[0], 0)], [(dice[1], 0)], [(dice[0], 2), (dice[1], 1)]]
    return [[]] + [[(die, layer)] for layer, die in enumerate(dice)]


def _needs(
    judge: "Judge", links: "Links", target: int, won: bool, jumps: "Jumps"
) -> list[bytearray]:
    """By layer and number, a floor on the sum of the keepers that take one pawn to `target`."""
    cursed, simple = judge.cursed, judge.simple
    needs: list[bytearray] = []
    for link in links:
        judge.tick()
        need = bytearray(b"\x63" * 102)
        if won or not link:
            need[target] = 0
        for die, rest in link:
            after = needs[rest]
            for at in range(GOAL):
                for way in range(4):
                    landing = step(at, way, die, cursed, simple)
                    if landing >= 0 and after[landing] < need[at]:
                        need[at] = after[landing]
            judge.tick()
        for again in range(len(jumps) + 1):
            for jump in jumps if again else ():
                judge.tick()
                for at in range(GOAL):
                    need[at] = min(need[at], need[jump[2][at]])
            for at in range(GOAL - 1, -1, -1):
                need[at] = min(need[at], need[at + 1] + 1)
            for at in range(1, GOAL):
                need[at] = min(need[at], need[at - 1] + 1)
        needs.append(need)
    return needs


def route(
    judge: "Judge", game: "Game", to_a: int, to_b: int, keepers: list[int], jumps: "Jumps" = ()
) -> "list[Action] | None":
    """A target of -1 is any number. The search is complete, unless jumps make it too long."""
    links, cursed, simple = layers(game.dice), judge.cursed, judge.simple
    start_a, start_b = game.pawns[2 * game.turn : 2 * game.turn + 2]
    won = to_a == to_b == GOAL or min(to_a, to_b) < 0
    needs_a = needs_b = [bytearray(102)] * len(links)
    # The floors take longer to work out than a small search does.
    if len(keepers) + len(links) > 5 or jumps:
        if to_a >= 0:
            needs_a = _needs(judge, links, to_a, won, jumps)
        if to_b >= 0:
            needs_b = needs_a if to_a == to_b else _needs(judge, links, to_b, won, jumps)
    mixed = len(links[-1]) == 2

    def steps(
        a: int, b: int, layer: int, used: int, spare: int
    ) -> "Iterator[tuple[Action, State]]":
        # Only a jump makes the order of the pawns matter: otherwise a moves first, then b.
        free = used >> 10 != (1 << len(jumps)) - 1
        for side in (0, 1):
            at = b if side else a
            in_turn = to_b >= 0 and to_a in (a, -1) if side else to_a >= 0 and b == start_b
            if at == GOAL or not (free or in_turn or (jumps and not side)):
                continue
            for index, (card, whose, jump) in enumerate(jumps):
                if whose == 2:  # A blast moves the other pawn, if that is near.
                    near = abs(a - b) <= 2
                    pair = (jump[a] if near and side else a, jump[b] if near and not side else b)
                else:
                    pair = (jump[a] if whose or not side else a, jump[b] if whose or side else b)
                if not used >> 10 + index & 1 and pair != (a, b):
                    play = (
                        (terms.PLAY_BLAST, side) if whose == 2 else (terms.PLAY_HOUSE, side, card)
                    )
                    yield play, (pair[0], pair[1], layer, used | 1024 << index, spare)
            for amount, rest in links[layer] + [(k, -1) for k in keepers if not used >> k & 1]:
                for way in range(2 if rest < 0 else 4):
                    landing = step(at, way, amount, cursed, simple)
                    if landing < 0:
                        continue
                    pair = (a, landing) if side else (landing, b)
                    if rest < 0:
                        state = pair + (layer, used | 1 << amount, spare - amount)
                    else:
                        state = pair + (rest, used, spare)
                    yield (
                        (terms.USE_KEEPER if rest < 0 else terms.USE_DIE, side, way, amount),
                        state,
                    )

    # A small cache of dead ends. Forgetting one costs only time.
    seen = [-1] * 199
    path: list[Action] = [()]
    stack = [iter([(path[0], (start_a, start_b, len(links) - 1, 0, sum(keepers)))])]
    patience = 2500 if jumps else -1
    while stack and patience:
        del path[len(stack) - 1 :]
        for action, state in stack[-1]:
            patience -= patience > 0
            judge.tick()
            a, b, layer, used, spare = state
            for part in range(layer + 1):
                shares = part & layer == part or not mixed
                if shares and needs_a[part][a] + needs_b[layer - part][b] <= spare:
                    break
            else:
                continue
            key = (((used >> 1) * 5 + layer) * 102 + a) * 102 + b
            if seen[key % 199] != key:
                seen[key % 199] = key
                path.append(action)
                if to_a in (a, -1) and to_b in (b, -1) and (won or not layer):
                    return path[1:]
                stack.append(steps(a, b, layer, used, spare))
                break
        else:
            stack.pop()
    return None
