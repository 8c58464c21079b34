"""How the hard player sizes up a position: exact solitaire, corrected for cards and rivals."""

from primeclimb import cards
from primeclimb.computer_judge import Judge
from primeclimb.computer_tables import PATH as PATH
from primeclimb.computer_tables import Tables
from primeclimb.computer_weights import TERMS
from primeclimb.position import PILE
from primeclimb.rules import GENTLE
from primeclimb.terms import DRAWING, GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Callable, Sequence

    from primeclimb.game import Game


class Hard(Judge):
    breadth = 7
    depth = 10
    keeper = 130
    draw = 120
    spite = 100
    terms: "Sequence[int]" = TERMS

    def __init__(self, game: "Game", tick: "Callable[[], object] | None", file: "BinaryIO") -> None:
        super().__init__(game, tick)
        self.tables = Tables(file, self.quick)
        self._hands: list[list[int]] = []
        self._places = bytearray(1)
        self._races = not self.rivals or game.rules.variants & GENTLE
        if self._races:
            self.keeper, self.draw = 75, 60
            if not game.places:  # The table is then the whole truth.
                self.breadth, self.depth = 102, 1

    def turns(self, player: int, a: int, b: int) -> int:
        if a == b == GOAL or (self.quick and GOAL in (a, b)):
            return 0
        return self.tables.turns(self.rules.simple >> player & 1, a, b)

    def hand(self, game: "Game", place: int) -> list[int]:
        if game.places != self._places:
            self._places = game.places[:]
            self._hands = [[], [], [], [], [], []]
            for at, card in enumerate(game.rules.deck):
                self._hands[game.places[at]].append(card)
        return self._hands[place]

    def chances(self, game: "Game", player: int, targets: "Sequence[int]") -> list[int]:
        """For each target, roughly the percentage of rolls that can take the player there."""
        self.tick()
        pair, hand = tuple(game.pawns[2 * player : 2 * player + 2]), self.hand(game, player)
        cursed = game.cursed >> player & 1
        misses = [1000] * len(targets)
        for start in pair:
            if start == GOAL:
                continue
            row = self.tables.reach(self.rules.simple >> player & 1, GOAL in pair, start)
            for index, target in enumerate(targets):
                if cursed and target > start:
                    continue
                miss = misses[index] * (100 - row[target]) // 100
                for card in hand:
                    if card < cards.CURSE:
                        if target >= card:
                            miss = miss * (100 - row[target - card]) // 100
                        if target + card < GOAL:
                            miss = miss * (100 - row[target + card]) // 100
                        if abs(target - start) == card and (target == GOAL or GOAL not in pair):
                            miss = 0
                    elif card == cards.BLAST and 1 < target < GOAL:
                        miss = miss * max(0, 100 - 2 * (row[target - 2] + row[target - 1])) // 100
                misses[index] = miss
        return [100 - miss // 10 for miss in misses]

    def features(self, game: "Game", player: int) -> list[int]:
        """What bears on the player's distance from winning, each at about the scale of a turn."""
        a, b = pair = tuple(game.pawns[2 * player : 2 * player + 2])
        turns, hand = self.turns(player, a, b), self.hand(game, player)
        keepers = len([card for card in hand if not cards.CURSE <= card <= cards.BLAST])
        safe_a = safe_b = 100
        for hunter in self.rivals if player == self.me else (self.me,):
            hit_a, hit_b = self.chances(game, hunter, pair)
            safe_a, safe_b = safe_a * (100 - hit_a) // 100, safe_b * (100 - hit_b) // 100
        loss_a = self.turns(player, self.home(player, a), b) - turns
        loss_b = self.turns(player, a, self.home(player, b)) - turns
        return [
            min(turns, 1000),
            100 * (GOAL in pair or self.quick),
            100 * min(keepers, 3) + 50 * min(max(0, keepers - 3), 3),
            100 * (keepers > 0),
            100 * (keepers > 1),
            10 * min(20, sum([card for card in hand if card < cards.CURSE])),
            self.chances(game, player, (GOAL,))[0],
            100 * hand.count(cards.CURSE),
            100 * hand.count(cards.BLAST),
            100 * (game.cursed >> player & 1),
            (max(0, loss_a) * (100 - safe_a) + max(0, loss_b) * (100 - safe_b)) // 100,
            loss_a + loss_b,
            min(a, b),
        ]

    def prospects(self, game: "Game") -> list[int]:
        """What a draw brings on average: keepers, extra turns, own setback and rivals' setback."""
        if game.phase != DRAWING:
            return [0, 0, 0, 0]
        me, pawns, pile = self.me, game.pawns, self.hand(game, PILE)
        # With two pawns newly on red, the hindmost has less to lose.
        side = pawns[2 * me + 1] < pawns[2 * me] if game.earned == 3 else game.earned >> 1
        at, other = pawns[2 * me + side], pawns[2 * me + 1 - side]
        turns = self.turns(me, at, other)
        keepers = again = setback = harm = 0
        for card in pile:
            self.tick()
            if card in cards.DESTINATIONS:
                landing = cards.DESTINATIONS[card](at, pawns)
                mate = self.home(me, other) if landing == other else other
                setback += self.turns(me, landing, mate) - turns
                for pawn, number in enumerate(pawns):
                    if number == landing and pawn >> 1 != me:
                        harm += self.loss(pawn >> 1, number, pawns[pawn ^ 1])
            elif card == cards.SWAP:
                best = (0, 0, 0) if other < GOAL or not self.rivals else (-9999, 0, 0)
                for pawn, number in enumerate(pawns):
                    if number < GOAL and pawn >> 1 != me:
                        mine, mate = self.turns(me, number, other) - turns, pawns[pawn ^ 1]
                        theirs = self.turns(pawn >> 1, at, mate)
                        theirs -= self.turns(pawn >> 1, number, mate)
                        best = max(best, (theirs - mine, mine, theirs))
                setback += best[1]
                harm += best[2]
            elif card == cards.AGAIN:
                again += 100
            elif card == cards.STEAL:
                keepers += 200 * any([self.hand(game, rival) for rival in self.rivals])
            else:
                keepers += 100
        harm //= len(self.rivals) or 1
        return [total // len(pile) for total in (keepers, again, setback, harm)]

    def inputs(self, game: "Game") -> list[list[int]]:
        """For each rival, the features that the terms multiply."""
        mine = [64] + self.features(game, self.me) + self.prospects(game)
        return [mine + self.features(game, rival) for rival in self.rivals] or [mine]

    def leads(self, game: "Game") -> list[int]:
        leads = []
        for index, x in enumerate(self.inputs(game)):
            if self._races:
                # Nobody is bumped, so a turn is worth just what the table says.
                lead = x[14] * 3 // 4 + x[15] - x[16] + x[17] + x[7] * x[4] // 100
                lead -= self.standing(game, self.me)
                lead += self.standing(game, self.rivals[index]) if self.rivals else 0
            else:
                lead = 0
                for term in self.terms:
                    lead += (x[term >> 5 & 31] * x[term & 31] >> 4) * (term >> 10)
                lead >>= 14
            leads.append(lead)
        return leads
