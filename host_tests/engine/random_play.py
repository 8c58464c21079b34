"""Seeded random games, in Python that MicroPython runs too."""

from primeclimb import house, terms
from primeclimb.choices import legal_actions
from primeclimb.game import Game
from primeclimb.position import PILE
from primeclimb.rules import Rules

LONGEST_GAME = 20_000


def random_house_card(chance):
    effect, condition = chance.below(9), chance.pick((0, 0, 0, 1, 2, 3))
    amount = chance.pick(house.amounts(effect))
    number = chance.pick(house.condition_numbers(condition))
    return bytes((chance.below(2), chance.below(4), effect, amount, condition, number))


def random_game(chance, variants):
    """Any number of players, of whom any may be simple, and any house cards."""
    players = chance.below(4) + 1
    simple = chance.below(1 << players) * chance.below(2)
    cards = b"".join([random_house_card(chance) for _ in range(chance.below(5))])
    return Game(players, Rules(variants, simple, cards), chance.below(players))


def random_action(game, chance):
    """Any legal action can come, but good steps come most, so that games are of a human length."""
    if game.phase == terms.ROLLING:
        return (terms.ROLL, chance.die(), chance.die())
    if game.phase == terms.DRAWING:
        return (terms.DRAW, chance.pick(game.cards_in(PILE)))
    if game.steps and not chance.below(12):
        return (terms.UNDO,)
    actions = legal_actions(game)
    steps = [action for action in actions if action[0] == terms.USE_DIE]
    if steps and chance.below(4):
        return max(steps, key=lambda step: _appeal(game, step))
    return chance.pick(actions)


def _appeal(game, step):
    landing = game.landing(*step)
    return landing - game.pawns[2 * game.turn + step[1]] + 100 * (landing == terms.GOAL)


def actions_to_the_end(game, chance):
    """Yields each action in turn, for the caller to apply."""
    for _ in range(LONGEST_GAME):
        if game.phase == terms.OVER:
            return
        yield random_action(game, chance)
    raise AssertionError("the game does not end")
