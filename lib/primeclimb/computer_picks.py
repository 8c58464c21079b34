"""The choices that an action card asks for: which pawn, whom to swap with and what to steal."""

from primeclimb import terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from primeclimb.computer_judge import Action, Judge
    from primeclimb.game import Game


def scored_picks(judge: "Judge", game: "Game") -> "Iterator[tuple[int, list[Action]]]":
    if game.phase == terms.CHOOSING:
        ways = list(_ways(game, [(terms.CHOOSE, 0)])) + list(_ways(game, [(terms.CHOOSE, 1)]))
    else:
        ways = list(_ways(game, []))
    for way in ways:
        twin = game.copy()
        yield sum(judge.apply(twin, way)) + judge.score(twin), way


def _ways(game: "Game", chosen: "list[Action]") -> "Iterator[list[Action]]":
    """Each way to finish the card that begins with `chosen`."""
    game = game.copy()
    for action in chosen:
        game.apply(action)
    picks: list[Action] = [(terms.SWAP_WITH, pawn) for pawn in range(len(game.pawns))]
    for owner in range(game.players):
        picks += [(terms.TAKE, owner, card) for card in game.cards_in(owner)]
    yield from [chosen + [pick] for pick in picks if not game.refusal(pick)] or [chosen]
