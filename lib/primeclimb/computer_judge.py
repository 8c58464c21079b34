"""How the easy and normal players size up a position: by rules of thumb, as people do.

Every score is in hundredths of a turn, and higher is better for the player who is deciding.
"""

import sys
from array import array

from primeclimb import cards, terms
from primeclimb.computer_tables import Tables
from primeclimb.factors import is_red
from primeclimb.moves import step
from primeclimb.rules import GENTLE, QUICK
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, TypeVar

    from primeclimb.game import Game

    Action = tuple[int, ...]
    Kind = TypeVar("Kind", bound="Judge")

A_TURN = 100
HOUSE_KEEPER = 50  # Less than the extra turn that one may give, or it would never be played.

_SCORING = ("computer_move", "computer_search", "computer_features")
_WIN = 30000
_TICK_MICROSECONDS = 21000
_LATE_MICROSECONDS = 1_000_000
_HURRIED_MICROSECONDS = 1_600_000
_OVERDUE_MICROSECONDS = 2_600_000  # Just enough for the slowest win that the audit finds.


class Judge:
    """The easy player: goes as far as it can, keepers and all, and bumps only if that costs little.

    A judge holds the tables open, so it is used in a `with` block.
    """

    breadth = 6  # Stops tried for one pawn with one share of the dice.
    depth = 2  # Endings played out in full.
    keeper = 10  # What holding one is worth.
    draw = 2  # What earning a card is worth.
    spite = 4  # The percentage of a rival's loss that counts as a gain.
    last_step = 220  # What getting home is worth, beyond the distance.

    def __init__(self, game: "Game", tick: "Callable[[], object] | None" = None) -> None:
        self._tick, self._worked, self._ticked = tick, 0, 0
        self.me, self.rules = game.turn, game.rules
        self.cursed = game.cursed >> game.turn & 1
        self.simple = game.rules.simple >> game.turn & 1
        self.quick = game.rules.variants & QUICK
        self.rivals = [player for player in range(game.players) if player != game.turn]
        # The operations that the mover's dice may use: from 10, by 1, all four stay on the board.
        self.ways = [way for way in range(4) if step(10, way, 1, self.cursed, self.simple) >= 0]

    def __enter__(self: "Kind") -> "Kind":
        self.tables = Tables(self.quick)
        return self

    def __exit__(self, *_: object) -> None:
        self.tables.file.close()

    def spend(self, microseconds: int) -> None:
        """Counts work, by roughly what it takes a Pico, and ticks when enough has been done."""
        self._worked += microseconds
        if self._worked >= self._ticked + _TICK_MICROSECONDS and self._tick:
            self._ticked = self._worked
            self._tick()

    def borrow(self, name: str, milliseconds: int = 70) -> "Any":
        """A module that is needed only briefly. It leaves the heap once the caller has done."""
        self.spend(
            500 * milliseconds
        )  # Nothing can tick while a board compiles, so tick either side.
        module = getattr(__import__("primeclimb." + name), name)
        self.spend(500 * milliseconds)
        _unload(name)
        return module

    def make_room(self, names: tuple[str, ...] = _SCORING) -> None:
        """Unloads code that is otherwise kept, so that the next step can have its heap."""
        for name in names:
            _unload(name)

    def is_late(self) -> bool:
        """True once so much work is done that the rest should be brief. No clock is read, so a
        desktop cuts the same corners as a board.
        """
        return self._worked > _LATE_MICROSECONDS

    def is_hurried(self) -> bool:
        """True once there is time only for a plain move with the dice."""
        return self._worked > _HURRIED_MICROSECONDS

    def is_overdue(self) -> bool:
        """True once the search for a win must stop, if a move is to come within 3 seconds."""
        return self._worked > _OVERDUE_MICROSECONDS

    def numbers(self, game: "Game") -> list[int]:
        """The player's number keepers, largest first."""
        return sorted([card for card in game.cards_in(self.me) if card < cards.CURSE], reverse=True)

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

    def gains(self, game: "Game", side: int) -> "array[int]":
        """By number, roughly what stopping this pawn there is worth, besides the progress."""
        self.spend(5000)
        gains = array("h", bytes(2 * (GOAL + 1)))
        for number in range(GOAL) if game.places else ():
            if is_red(number) and number != game.began[side]:
                gains[number] = self.draw
        reach = 2 if cards.BLAST in game.cards_in(self.me) else 0
        for pawn, at in enumerate(game.pawns):
            if pawn >> 1 != self.me:
                loss = self.loss(pawn >> 1, at, game.pawns[pawn ^ 1])
                for number in range(max(0, at - reach), min(GOAL, at + reach + 1)):
                    # A near miss costs the blast. With more rivals, each one's loss matters less.
                    net = max(0, loss - (at != number) * self.keeper)
                    gains[number] += net * self.spite // (50 + 50 * len(self.rivals))
        return gains

    def standing(self, game: "Game", player: int) -> int:
        """How far the player is from winning, cards and all."""
        left = self.turns(player, game.pawns[2 * player], game.pawns[2 * player + 1])
        # A curse counts for enough that even a mild player would sooner play it than keep it.
        left += (game.cursed >> player & 1) * 200 * self.keeper // self.spite
        for card in game.cards_in(player):
            left -= self.keeper if card < cards.HOUSE else min(self.keeper, HOUSE_KEEPER)
        return left

    def leads(self, game: "Game") -> "Iterator[int]":
        """The lead over each rival, when the player has just finished moving."""
        mine = self.standing(game, self.me) - self.draw * (game.phase == terms.DRAWING)
        for rival in self.rivals:
            yield self.standing(game, rival) * self.spite // 100 - mine
        if not self.rivals:
            yield -mine

    def apply(self, game: "Game", actions: "list[Action]") -> "Iterator[int]":
        """Plays the actions, and yields what each extra or missed turn that they cause is worth."""
        for action in actions:
            self.spend(2000)
            for event in game.apply(action):
                if event[0] == terms.TURN_CHANGED:
                    _, player, gained = event
                    yield A_TURN if (player == self.me) == gained else -A_TURN

    def score(self, game: "Game") -> int:
        """Ends this game's Move phase if it is open, and scores the position."""
        self.spend(2500)
        if game.phase == terms.MOVING:
            game.apply((terms.END,))
        if game.phase == terms.OVER:
            return _WIN if game.turn == self.me else -_WIN
        # The rival who is doing best counts most.
        leads = sorted(self.leads(game))
        lead = leads.pop()
        while leads:
            lead = (2 * lead + 3 * leads.pop()) // 5
        return lead


class Normal(Judge):
    """Hunts bumps and cards and saves keepers for a purpose, but never looks at the next roll."""

    depth = 3
    keeper = 130
    draw = 130
    spite = 100
    last_step = 200


def _unload(name: str) -> None:
    # A desktop has room to spare.
    if sys.implementation.name != "cpython" and "primeclimb." + name in sys.modules:
        del sys.modules["primeclimb." + name]
        delattr(sys.modules["primeclimb"], name)
