"""The computer players. They use only what a person sees, and only whole numbers."""

from primeclimb import cards, terms
from primeclimb.computer_judge import Judge, Normal
from primeclimb.computer_route import route
from primeclimb.computer_search import shortlist
from primeclimb.position import DISCARD
from primeclimb.terms import GOAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from primeclimb.computer_judge import Action
    from primeclimb.game import Game

EASY = 1
NORMAL = 2
HARD = 3


def decide(game: "Game", level: int, tick: "Callable[[], object] | None" = None) -> "list[Action]":
    """Every decision from here to the next roll or draw, or the win. The game is not changed.

    `tick` is called every few milliseconds meanwhile.
    """
    if level != HARD:
        return play((Judge if level == EASY else Normal)(game, tick), game)
    from primeclimb.computer_hard import PATH, Hard

    with open(PATH, "rb") as file:
        return play(Hard(game, tick, file), game)


def play(judge: Judge, game: "Game") -> "list[Action]":
    """As `decide`, by any judge's lights."""
    if game.phase == terms.MOVING:
        return _win(judge, game) or _move(judge, game)
    if game.phase == terms.CHOOSING:
        options = [[(terms.CHOOSE, side)] + rest for side in (0, 1) for rest in _picks(game, side)]
    else:
        options = _picks(game, -1) if game.phase in (terms.SWAPPING, terms.STEALING) else []
    return max([(judge.score(game.copy(), way), way) for way in options])[1] if options else []


def _picks(game: "Game", side: int) -> "list[list[Action]]":
    if side >= 0:
        game = game.copy()
        game.apply((terms.CHOOSE, side))
    picks: list[Action] = [(terms.SWAP_WITH, pawn) for pawn in range(len(game.pawns))]
    for owner in range(game.players):
        picks += [(terms.TAKE, owner, card) for card in game.cards_in(owner)]
    return [[pick] for pick in picks if not game.refusal(pick)] or [[]]


def _win(judge: Judge, game: "Game") -> "list[Action] | None":
    hand = game.cards_in(game.turn)
    keepers = [card for card in hand if card < cards.CURSE][::-1]
    goals = ((GOAL, -1), (-1, GOAL)) if judge.quick else ((GOAL, GOAL),)
    for a, b in goals:
        # Dice alone first: that is quickest to find and to follow.
        steps = route(judge, game, a, b, []) or (keepers and route(judge, game, a, b, keepers))
        if steps:
            return steps
    if hand and hand[-1] >= cards.BLAST:
        from primeclimb.computer_tricks import jumps

        for a, b in goals:
            steps = route(judge, game, a, b, keepers, jumps(judge, hand))
            if steps:
                return steps
    return None


def _move(judge: Judge, game: "Game") -> "list[Action]":
    hand = game.cards_in(game.turn)
    keepers = [card for card in hand if card < cards.CURSE]
    tricky = len(keepers) < len(hand)
    openings: list[list[Action]] = [[]]
    if tricky:
        from primeclimb import computer_tricks as tricks

        openings += tricks.openings(judge, game)
    plans = []
    for opening in openings:
        start = game.copy()
        for action in opening:
            start.apply(action)
        # A second search has to be short.
        usable = [card for card in start.cards_in(game.turn) if card in keepers]
        usable = usable[:2] if opening else usable
        depth = min(3, judge.depth) if opening else judge.depth
        endings = shortlist(judge, start, usable, depth)
        while not endings:
            opening.append(_forced_step(start))
            start.apply(opening[-1])
            endings = shortlist(judge, start, usable, depth)
        scored = [(judge.score(_ended(start, ending), []), ending) for ending in endings]
        for rank, (score, ending) in enumerate(sorted(scored, reverse=True)):
            closing: list[Action] = []
            if tricky and (rank == 0 or ending in endings[:2]):
                score, closing = tricks.closing(judge, _ended(start, ending), score)
            if not plans or score > plans[0]:
                plans = [score, opening, start, ending, closing]
    _, opening, start, (_, a, b, spent), closing = plans
    steps = route(judge, start, a, b, [card for card in keepers if spent >> card & 1])
    return opening + steps + closing + [(terms.END,)]


def _ended(game: "Game", ending: tuple[int, int, int, int]) -> "Game":
    """A copy of the game, with the pawns on the ending and what it took spent."""
    game = game.copy()
    me, game.dice = game.turn, []
    _, game.pawns[2 * me], game.pawns[2 * me + 1], spent = ending
    for card in range(1, 10):
        if spent >> card & 1:
            game.move_card(card, me, DISCARD)
    return game


def _forced_step(game: "Game") -> "Action":
    """Under a curse that will push a pawn below 0, the step that loses least ground."""
    steps = []
    for side in (0, 1):
        for way in (terms.SUBTRACT, terms.DIVIDE):
            for die in game.dice:
                landing = game.landing(terms.USE_DIE, side, way, die)
                if landing >= 0:
                    lost = game.pawns[2 * game.turn + side] - landing
                    steps.append((lost, (terms.USE_DIE, side, way, die)))
    return min(steps)[1]
