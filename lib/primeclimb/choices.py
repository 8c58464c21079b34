"""Lists the legal actions of a position."""

from primeclimb import terms
from primeclimb.legality import refusal
from primeclimb.position import PILE, Position


def legal_actions(position: Position) -> list[tuple[int, ...]]:
    """Each legal action once, apart from UNDO. Rolls are listed with the lower die first."""
    phase, players = position.phase, range(position.players)
    tried: list[tuple[int, ...]] = []
    if phase == terms.ROLLING:
        tried = [(terms.ROLL, low, high) for low in range(1, 11) for high in range(low, 11)]
    elif phase == terms.MOVING:
        hand = position.cards_in(position.turn)
        tried = [(terms.PLAY_CURSE, player) for player in players]
        tried.append((terms.END,))
        for side in (0, 1):
            tried.append((terms.PLAY_BLAST, side))
            tried += [(terms.PLAY_HOUSE, side, card) for card in hand]
            for operation in range(4):
                tried += [(terms.USE_DIE, side, operation, die) for die in position.dice]
                tried += [(terms.USE_KEEPER, side, operation, card) for card in hand]
    elif phase == terms.DRAWING:
        tried = [(terms.DRAW, card) for card in position.cards_in(PILE)]
    elif phase == terms.CHOOSING:
        tried = [(terms.CHOOSE, 0), (terms.CHOOSE, 1)]
    elif phase == terms.SWAPPING:
        tried = [(terms.SWAP_WITH, pawn) for pawn in range(len(position.pawns))]
    elif phase == terms.STEALING:
        tried = [
            (terms.TAKE, owner, card) for owner in players for card in position.cards_in(owner)
        ]
    return [action for action in sorted(set(tried)) if not refusal(position, action)]
