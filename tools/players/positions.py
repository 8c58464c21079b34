"""Seeded positions in which a computer has something to decide, for tests and benchmarks."""

import json
from random import Random

from primeclimb import cards, terms
from primeclimb.game import Game
from primeclimb.position import PILE
from primeclimb.rules import Rules

from .tournament import PLAYERS, play_game


def as_line(job: str, game: Game) -> str:
    rules = game.rules
    set_up = [game.players, rules.variants, rules.simple, list(rules.house)]
    return json.dumps([job, *set_up, list(game.snapshot())]) + "\n"


def from_games(games: int, seed: int = 1) -> list[Game]:
    """Every decision of so many games between hard players, two, three and four in turn."""
    found = []

    def hard(game: Game) -> list[tuple[int, ...]]:
        found.append(game.copy())
        return PLAYERS["hard"](game)

    for number in range(games):
        play_game([hard] * (2 + number % 3), Rules(), seed, number)
    return found


def heaviest(count: int, seed: int = 1) -> list[Game]:
    """Four players and a double. The mover holds all 13 keepers, or in every other one most."""
    uniform = Random(seed).random
    found = []
    for number in range(count):
        game = Game(4)
        game.pawns[:] = sorted(range(1, terms.GOAL), key=lambda _: uniform())[:8]
        for card in game.rules.deck:
            if card <= cards.BLAST:
                game.move_card(card, PILE, int(number % 2 == 1 and uniform() < 0.35))
        die = 1 + int(uniform() * 10)
        game.apply((terms.ROLL, die, die))
        found.append(game)
    return found


def slowest_known() -> Game:
    """The slowest of 60,000 like `heaviest`: ruling out a near win takes longest."""
    game = Game(4)
    game.pawns[:] = (45, 98, 10, 23, 44, 1, 30, 60)
    for card in (2, 3, 4, 6, 8, 10, 10, 11):
        game.move_card(card, PILE, 0)
    game.apply((terms.ROLL, 2, 2))
    return game
