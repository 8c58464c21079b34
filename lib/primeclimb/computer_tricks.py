"""The Move phase of a player who holds a curse, a blast or a house keeper."""

from primeclimb import cards, terms
from primeclimb.computer_move import ended, plans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from primeclimb.computer_judge import Action, Judge
    from primeclimb.computer_move import Plan
    from primeclimb.game import Game

_MOST_OPENINGS = 6


def best_plan(judge: "Judge", game: "Game") -> "Plan":
    found = plans(judge, game, [])
    # The shortlist allows for a blast that the scores have yet to see, so its leader is tried too.
    found = [max(found)] + ([found[0]] if found[0] != max(found) else [])
    opening = _opening(judge, game)
    if opening:
        found.append(max(plans(judge, game, opening)))
    for at in range(len(found)):
        found[at] = _closed(judge, game, found[at], False)
    return _closed(judge, game, max(found), True)


def _opening(judge: "Judge", game: "Game") -> "list[Action]":
    """The most promising way, if any, to play a card while there are still dice to spend."""
    tries = [[play] for play in _plays(game, False)]
    for side in (0, 1) if cards.BLAST in game.cards_in(game.turn) else ():
        for way in judge.ways:
            for die in sorted(set(game.dice)):
                judge.spend(400)
                if _near_a_rival(game, game.landing(terms.USE_DIE, side, way, die)):
                    tries.append([(terms.USE_DIE, side, way, die), (terms.PLAY_BLAST, side)])
    scored = []
    for actions in tries[:_MOST_OPENINGS] if game.dice else ():
        twin = game.copy()
        twin.apply(actions[0])
        twin.dice = []
        if twin.phase == terms.MOVING:
            scored.append((judge.score(twin, actions[1:]), actions))
    return max(scored)[1] if scored else []


def _closed(judge: "Judge", game: "Game", plan: "Plan", curses: bool) -> "Plan":
    """The plan with the curses, or else the other cards, that are worth playing after the dice."""
    score, opening, ending, closing = plan
    while True:
        twin = ended(game, opening, ending)
        for action in closing:
            twin.apply(action)
        played = closing
        for action in _plays(twin, curses):
            tried = judge.score(ended(game, opening, ending), played + [action])
            if tried > score:
                score, closing = tried, played + [action]
        if closing is played:
            return score, opening, ending, closing


def _plays(game: "Game", curses: bool) -> "list[Action]":
    plays: list[Action] = []
    if curses:
        plays = [(terms.PLAY_CURSE, player) for player in range(game.players)]
    for side in () if curses else (0, 1):
        if _near_a_rival(game, game.pawns[2 * game.turn + side]):
            plays.append((terms.PLAY_BLAST, side))
        for card in game.cards_in(game.turn):
            # Only a card for "this pawn" depends on which pawn it is played on.
            twice = (terms.PLAY_HOUSE, 0, card) in plays and game.rules.house_card(card)[1]
            if card >= cards.HOUSE and not twice and game.pawns[2 * game.turn + side] != terms.GOAL:
                plays.append((terms.PLAY_HOUSE, side, card))
    return [play for play in plays if not game.refusal(play)]


def _near_a_rival(game: "Game", number: int) -> bool:
    for pawn, at in enumerate(game.pawns):
        if 0 < at < terms.GOAL and abs(at - number) <= 2 and pawn >> 1 != game.turn:
            return 0 <= number < terms.GOAL
    return False
