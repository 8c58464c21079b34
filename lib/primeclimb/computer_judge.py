"""How the easy and normal players size up a position: by rules of thumb, as people do.

Every score is in hundredths of a turn, and higher is better for the player who is deciding.
"""

from primeclimb import cards, terms
from primeclimb.factors import is_red
from primeclimb.rules import GENTLE, QUICK
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from primeclimb.game import Game

    Action = tuple[int, ...]

WIN = 30000


class Judge:
    """The easy player: goes as far as it can, and enjoys a bump or a card that comes its way."""

    breadth = 6  # Stops tried for one pawn with one share of the dice.
    depth = 2  # Endings played out in full.
    keeper = 30
    draw = 8
    spite = 10  # The percentage of a rival's loss that counts as a gain.
    last_step = 60  # What getting home is worth, beyond the distance.

    def __init__(self, game: "Game", tick: "Callable[[], object] | None") -> None:
        self.tick = tick or int
        self.me, self.rules = game.turn, game.rules
        self.cursed = game.cursed >> game.turn & 1
        self.simple = game.rules.simple >> game.turn & 1
        self.quick = game.rules.variants & QUICK
        self.rivals = [player for player in range(game.players) if player != game.turn]
        self.blasts = cards.BLAST in game.cards_in(game.turn)

    def turns(self, player: int, a: int, b: int) -> int:
        """How far a player with these pawns is from winning."""
        left = 3 * (2 * GOAL - a - b) + self.last_step * ((a < GOAL) + (b < GOAL))
        return left - 2 * max(a, b) if self.quick else left

    def home(self, player: int, number: int) -> int:
        """Where a bump leaves a pawn."""
        rules = self.rules
        if rules.variants & GENTLE or number in (rules.camp, GOAL):
            return number
        return rules.start_of(2 * player) if number > rules.camp else 0

    def loss(self, player: int, number: int, other: int) -> int:
        """What a bump would cost the pawn's owner."""
        home = self.home(player, number)
        return self.turns(player, home, other) - self.turns(player, number, other)

    def gain(self, game: "Game", side: int, number: int) -> int:
        """Roughly what stopping one pawn here is worth, besides the progress."""
        gain = self.draw if is_red(number) and number != game.began[side] and game.places else 0
        for pawn, at in enumerate(game.pawns):
            if (at == number or (self.blasts and -3 < at - number < 3)) and pawn >> 1 != self.me:
                loss = self.loss(pawn >> 1, at, game.pawns[pawn ^ 1])
                loss = max(0, loss - (at != number) * self.keeper)
                gain += loss * self.spite // (50 + 50 * len(self.rivals))
        return gain

    def standing(self, game: "Game", player: int) -> int:
        """How far the player is from winning, cards and all."""
        left = self.turns(player, game.pawns[2 * player], game.pawns[2 * player + 1])
        # A curse counts for enough that even a mild player would sooner play it than keep it.
        left += (game.cursed >> player & 1) * 200 * self.keeper // self.spite
        return left - self.keeper * len(game.cards_in(player))

    def leads(self, game: "Game") -> list[int]:
        """The lead over each rival, when the player has just finished moving."""
        mine = self.standing(game, self.me) - self.draw * (game.phase == terms.DRAWING)
        theirs = [self.standing(game, rival) * self.spite // 100 for rival in self.rivals]
        return [left - mine for left in theirs or [0]]

    def score(self, game: "Game", actions: "list[Action]") -> int:
        """Plays the actions on this game, ends the Move phase if it is open, and scores that."""
        turns = 0
        for action in actions + [(terms.END,)]:
            self.tick()
            if game.phase == terms.MOVING or action[0] != terms.END:
                for event in game.apply(action):
                    if event[0] == terms.TURN_CHANGED:
                        turns += 100 if (event[1] == self.me) == event[2] else -100
        if game.phase == terms.OVER:
            return WIN if game.turn == self.me else -WIN
        # The rival who is doing best counts most.
        leads = sorted(self.leads(game))
        lead = leads.pop()
        while leads:
            lead = (2 * lead + 3 * leads.pop()) // 5
        return lead + turns


class Normal(Judge):
    """Hunts bumps and cards and saves keepers for a purpose, but never looks at the next roll."""

    depth = 3
    keeper = 60
    draw = 50
    spite = 60
    last_step = 150
