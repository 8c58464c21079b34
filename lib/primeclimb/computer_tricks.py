"""The Move phase of a player who holds a curse, a blast or a house keeper."""

from primeclimb import cards, terms
from primeclimb.computer_move import ended, plans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from primeclimb.computer_judge import Action, Judge
    from primeclimb.computer_move import Plan
    from primeclimb.game import Game

    Plays = Callable[[Judge, Game], Iterator[Action]]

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
            found[at] = max(_closings(judge, game, found[at], _moving_cards))
    yield from _closings(judge, game, max(found), _curses)


def _openings(judge: "Judge", game: "Game") -> "Iterator[tuple[int, list[Action]]]":
    """Ways to play a card while there are still dice to spend, scored as if there were none."""
    tries = [[play] for play in _moving_cards(judge, game)]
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


def _closings(judge: "Judge", game: "Game", plan: "Plan", plays: "Plays") -> "Iterator[Plan]":
    """The plan, then ever better ones that each add one of the `plays` after the dice."""
    score, opening, ending, closing = plan
    game = game.copy()
    turns = sum(judge.apply(game, opening))
    game, added = ended(game, ending), closing
    while True:
        yield score, opening, ending, closing
        turns += sum(judge.apply(game, added))
        added = []
        judge.spend(4000)
        for action in () if judge.is_hurried() else plays(judge, game):
            twin = game.copy()
            tried = turns + sum(judge.apply(twin, [action])) + judge.score(twin)
            if tried > score:
                score, added = tried, [action]
        if not added:
            return
        closing = closing + added


def _curses(judge: "Judge", game: "Game") -> "Iterator[Action]":
    for rival in judge.rivals:
        if not game.refusal((terms.PLAY_CURSE, rival)):
            yield terms.PLAY_CURSE, rival


def _moving_cards(judge: "Judge", game: "Game") -> "Iterator[Action]":
    """The blasts that are worth weighing, and every different play of a house keeper."""
    pawns = game.pawns[2 * judge.me : 2 * judge.me + 2]
    for side in (0, 1):
        if not game.refusal((terms.PLAY_BLAST, side)) and _worth_a_blast(judge, game, pawns[side]):
            yield terms.PLAY_BLAST, side
        for card in game.cards_in(judge.me):
            if not game.refusal((terms.PLAY_HOUSE, side, card)):
                # Only a card for "this pawn", which is 0, depends on the pawn that it is played on.
                whose = game.rules.house_card(card)[1]
                if not (whose and side and pawns[0] != terms.GOAL):
                    yield terms.PLAY_HOUSE, side, card


def _worth_a_blast(judge: "Judge", game: "Game", number: int) -> bool:
    """True if a blast from this number would set a rival back enough to be worth weighing."""
    loss = 0
    for pawn, at in enumerate(game.pawns):
        if abs(at - number) <= 2 and pawn >> 1 != game.turn:
            loss += judge.loss(pawn >> 1, at, game.pawns[pawn ^ 1])
    return 0 <= number < terms.GOAL and loss >= _LEAST_BLAST
