"""The yardstick: takes the solitaire-best ending of its dice, and ignores rivals and keepers."""

from primeclimb import terms
from primeclimb.computer import play
from primeclimb.computer_hard import PATH, Hard
from primeclimb.game import Game
from primeclimb.position import DISCARD


class _Racer(Hard):
    breadth = 102
    depth = 1

    def gain(self, game: Game, side: int, number: int) -> int:
        return 0

    def leads(self, game: Game) -> list[int]:
        return [-self.turns(self.me, game.pawns[2 * self.me], game.pawns[2 * self.me + 1])]


def race(game: Game) -> list[tuple[int, ...]]:
    game = game.copy()
    if game.phase == terms.MOVING:
        game.places = bytearray(DISCARD if at == game.turn else at for at in game.places)
    with open(PATH, "rb") as file:
        return play(_Racer(game, None, file), game)
