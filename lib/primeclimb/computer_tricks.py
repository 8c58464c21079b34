"""When to play a curse, a blast or a house keeper. Loaded only by a player who holds one."""

from primeclimb import cards, terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from primeclimb.computer_judge import Action, Judge
    from primeclimb.game import Game


def jumps(judge: "Judge", hand: list[int]) -> list[tuple[int, int, bytes]]:
    """The cards that can move the player's own pawns, as `route` takes them."""
    found = []
    for card in hand:
        if card == cards.BLAST:
            found = [(card, 2, bytes([judge.home(judge.me, at) for at in range(102)]))]
        elif card >= cards.HOUSE:
            from primeclimb.house import BOTH_PAWNS, ROLL_AGAIN, destination

            design = judge.rules.house_card(card)
            if design[1] <= BOTH_PAWNS and design[2] < ROLL_AGAIN:
                landings = bytearray(102)
                for at in range(102):
                    judge.tick()
                    landings[at] = destination(design, at)
                found.append((card, design[1], bytes(landings)))
    return found


def _near_a_rival(game: "Game", number: int) -> bool:
    for pawn, at in enumerate(game.pawns):
        if 0 < at < terms.GOAL and -3 < at - number < 3 and pawn >> 1 != game.turn:
            return 0 <= number < terms.GOAL
    return False


def _plays(game: "Game") -> "list[Action]":
    plays: list[Action] = [(terms.PLAY_CURSE, player) for player in range(game.players)]
    for side in (0, 1):
        if _near_a_rival(game, game.pawns[2 * game.turn + side]):
            plays.append((terms.PLAY_BLAST, side))
        for card in game.cards_in(game.turn):
            if card >= cards.HOUSE:
                plays.append((terms.PLAY_HOUSE, side, card))
    return [play for play in plays if not game.refusal(play)]


def openings(judge: "Judge", game: "Game") -> "list[list[Action]]":
    """The best way, if any is good, to play a card while there are still dice to spend."""
    tries = [[play] for play in _plays(game) if play[0] != terms.PLAY_CURSE]
    for side in (0, 1) if judge.blasts else ():
        for way in range(4):
            for die in sorted(set(game.dice)):
                if _near_a_rival(game, game.landing(terms.USE_DIE, side, way, die)):
                    tries.append([(terms.USE_DIE, side, way, die), (terms.PLAY_BLAST, side)])
    scored = []
    for actions in tries[:10]:
        twin = game.copy()
        twin.apply(actions[0])
        twin.dice = []
        if twin.phase == terms.MOVING:
            score = judge.score(twin, actions[1:])
            scored.append((score, actions))
    # A card that changes whose turn is next is weighed once, after the dice.
    return [max(scored)[1]] if scored and game.dice else []


def closing(judge: "Judge", game: "Game", score: int) -> "tuple[int, list[Action]]":
    """The cards worth playing once the dice are spent, and the score with them."""
    played: list[Action] = []
    twin = game.copy()
    while True:
        tries = [(judge.score(game.copy(), played + [play]), play) for play in _plays(twin)]
        if not tries or max(tries)[0] <= score:
            return score, played
        score, play = max(tries)
        played.append(play)
        twin.apply(play)
