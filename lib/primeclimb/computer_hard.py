"""How the hard player sizes up a position: exact solitaire, corrected for cards and rivals."""

from primeclimb import cards
from primeclimb.computer_judge import HOUSE_KEEPER, Judge
from primeclimb.computer_weights import TERMS
from primeclimb.position import DISCARD
from primeclimb.rules import GENTLE
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator, Sequence

    from primeclimb.game import Game

__import__("primeclimb.computer_features")  # Loaded now, but not held: see `Judge.make_room`.

UNIT = 64  # The constant feature: a term with it weighs the other feature alone.

# Places among a player's features.
_TURNS = 0
_HAS_A_KEEPER = 3
_FINISH_CHANCE = 6
_LONGEST_PLAIN_GAME = 900


class Hard(Judge):
    breadth = 7
    keeper = 150
    draw = 120
    spite = 100
    terms: "Sequence[int]" = TERMS

    def __init__(self, game: "Game", tick: "Callable[[], object] | None" = None) -> None:
        super().__init__(game, tick)
        self.depth = (10, 10, 7, 5)[len(self.rivals)]  # Each rival makes a score take longer.
        self._hands: list[list[int]] = []
        self._places = bytearray(1)
        self._racing = not self.rivals or game.rules.variants & GENTLE
        if self._racing:
            self.keeper, self.draw = 75, 60
            if not game.places:  # The table is then the whole truth.
                self.breadth, self.depth = GOAL + 1, 1

    def turns(self, player: int, a: int, b: int) -> int:
        return self.tables.turns(self.rules.simple >> player & 1, a, b)

    def hand(self, game: "Game", place: int) -> list[int]:
        """As `game.cards_in`, but remembered, since most endings leave the cards where they are."""
        if game.places != self._places:
            self._places = game.places[:]
            self._hands = [[] for _ in range(DISCARD + 1)]
            for at, card in enumerate(game.rules.deck):
                self._hands[game.places[at]].append(card)
        return self._hands[place]

    def leads(self, game: "Game") -> "Iterator[int]":
        from primeclimb.computer_features import features, prospects

        mine, drawn = list(features(self, game, self.me)), list(prospects(self, game))
        if self._racing:
            yield from self._race(game, mine, drawn)
            return
        handicap = self._handicap(game, self.me, mine)
        for rival in self.rivals:
            theirs = list(features(self, game, rival))
            lead = self._handicap(game, rival, theirs) - handicap
            yield lead + self._weigh([UNIT] + mine + drawn + theirs)

    def _weigh(self, inputs: list[int]) -> int:
        self.spend(3500)
        total = 0
        for term in self.terms:
            # A term is its weight, then five bits for each of two features' places.
            # Dividing in two stages keeps the sum a small integer, which needs no heap.
            total += (inputs[term >> 5 & 31] * inputs[term & 31] >> 4) * (term >> 10)
        return total >> 14

    def _handicap(self, game: "Game", player: int, noticed: list[int]) -> int:
        """What the terms, fitted to the plain game, do not know: house keepers, and the long way
        of a player who only adds. That way is taken out of `noticed`.
        """
        beyond = max(0, noticed[_TURNS] - _LONGEST_PLAIN_GAME)
        noticed[_TURNS] -= beyond
        house_keepers = [card for card in self.hand(game, player) if card >= cards.HOUSE]
        return beyond * 2 // 3 - HOUSE_KEEPER * len(house_keepers)

    def _race(self, game: "Game", mine: list[int], drawn: list[int]) -> list[int]:
        """Where nobody is bumped, a turn is worth just what the table says."""
        keepers, turns, setback, harm = drawn
        lead = keepers * self.keeper // 100 + turns - setback + harm - self.standing(game, self.me)
        lead += mine[_FINISH_CHANCE] * mine[_HAS_A_KEEPER] // 100
        return [lead + self.standing(game, rival) for rival in self.rivals] or [lead]
