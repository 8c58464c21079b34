"""The Move phase of a player who holds a curse, a blast or a house keeper."""

from primeclimb import cards, terms
from primeclimb.computer_move import ended, plans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_judge import Action, Judge
    from primeclimb.computer_move import Plan
    from primeclimb.game import Game

_MOST_OPENINGS = 4
_LEAST_BLAST = 80  # Hundredths of a turn.


def plans_with_cards(judge: "Judge", game: "Game") -> "Iterator[Plan]":
    """The best few plans, each with the cards that are worth playing before or after the dice."""
    plain = list(plans(judge, game, []))
    # The shortlist allows for a blast that the scores have yet to see, so its leader is tried too.
    found = [max(plain)] + ([plain[0]] if plain[0] != max(plain) else [])
    del plain
    openings = [] if judge.is_late() else list(_openings(judge, game))
    if openings:
        found.append(max(plans(judge, game, max(openings)[1])))
    for at in range(len(found)):
        if not at or not judge.is_late():
            found[at] = max(_closings(judge, game, found[at], False))
    yield from _closings(judge, game, max(found), True)


def _openings(judge: "Judge", game: "Game") -> "Iterator[tuple[int, list[Action]]]":
    """Ways to play a card while there are still dice to spend, scored as if there were none."""
    tries = [[play] for play in _plays(judge, game, False)]
    for side in (0, 1) if cards.BLAST in game.cards_in(game.turn) else ():
        for way in judge.ways:
            for die in sorted(set(game.dice)):
                judge.spend(400)
                if _worth_a_blast(judge, game, game.landing(terms.USE_DIE, side, way, die)):
                    tries.append([(terms.USE_DIE, side, way, die), (terms.PLAY_BLAST, side)])
    for actions in tries[:_MOST_OPENINGS] if game.dice else ():
        twin = game.copy()
        # A card that changes whose turn it is can wait until the dice are spent.
        can_wait = list(judge.apply(twin, actions))
        twin.dice = []
        if twin.phase == terms.MOVING and not can_wait:
            yield judge.score(twin), actions


def _closings(judge: "Judge", game: "Game", plan: "Plan", curses: bool) -> "Iterator[Plan]":
    """The plan, then ever better ones that add curses, or else other cards, after the dice."""
    score, opening, ending, closing = plan
    game, played = game.copy(), None
    turns = sum(judge.apply(game, opening))
    game = ended(game, ending)
    while closing is not played:
        yield score, opening, ending, closing
        turns += sum(judge.apply(game, closing[len(played or []) :]))
        played = closing
        judge.spend(4000)
        for action in _plays(judge, game, curses):
            twin = game.copy()
            tried = turns + sum(judge.apply(twin, [action])) + judge.score(twin)
            if tried > score:
                score, closing = tried, played + [action]


def _plays(judge: "Judge", game: "Game", curses: bool) -> "Iterator[Action]":
    plays: list[Action] = []
    if curses:
        plays = [(terms.PLAY_CURSE, player) for player in range(game.players)]
    for side in () if curses else (0, 1):
        if _worth_a_blast(judge, game, game.pawns[2 * game.turn + side]):
            plays.append((terms.PLAY_BLAST, side))
        for card in game.cards_in(game.turn):
            # Only a card for "this pawn" depends on which pawn it is played on.
            twice = (terms.PLAY_HOUSE, 0, card) in plays and game.rules.house_card(card)[1]
            if card >= cards.HOUSE and not twice and game.pawns[2 * game.turn + side] != terms.GOAL:
                plays.append((terms.PLAY_HOUSE, side, card))
    for play in plays:
        if not game.refusal(play):
            yield play


def _worth_a_blast(judge: "Judge", game: "Game", number: int) -> bool:
    """True if a blast from this number would set a rival back enough to be worth weighing."""
    loss = 0
    for pawn, at in enumerate(game.pawns):
        if abs(at - number) <= 2 and pawn >> 1 != game.turn:
            loss += judge.loss(pawn >> 1, at, game.pawns[pawn ^ 1])
    return 0 <= number < terms.GOAL and loss >= _LEAST_BLAST
