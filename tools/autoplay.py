"""Plays the people's seats on a simulated handheld, by button presses alone."""

from collections.abc import Callable

from primeclimb import cards, terms
from primeclimb.choices import legal_actions
from primeclimb.computer import decide
from primeclimb.game import Game
from primeclimb.rules import Rules

from .simulator import Handheld

Action = tuple[int, ...]
Strategy = Callable[[Game], list[Action]]

_ARROWS = {terms.ADD: "right", terms.SUBTRACT: "left", terms.MULTIPLY: "up", terms.DIVIDE: "down"}
_MOST_PRESSES = 20_000


def sensible(game: Game) -> list[Action]:
    return decide(game, 2)


def game_of(handheld: Handheld) -> Game:
    """A copy of the handheld's game, made of this process's own engine."""
    theirs = handheld.app.game
    rules = Rules(theirs.rules.variants, theirs.rules.simple, theirs.rules.house)
    game = Game(theirs.players, rules)
    game.restore(theirs.snapshot())
    return game


def move_presses(game: Game, actions: list[Action]) -> list[str]:
    """The presses for a whole Move phase, from just after the roll. Applies them to the game."""
    first = 2 * game.turn
    side, victim = int(game.pawns[first + 1] > game.pawns[first]), 0
    presses: list[str] = []
    for action in actions:
        verb = action[0]
        if game.pawns[first + side] == terms.GOAL:
            side ^= 1
        # What Y steps through: each different die, or else ending the turn; then the keepers.
        dice = list(dict.fromkeys(game.dice)) or [0]
        if verb == terms.USE_DIE:
            presses += ["y"] * dice.index(action[3])
        elif verb != terms.END:
            named = {terms.PLAY_CURSE: cards.CURSE, terms.PLAY_BLAST: cards.BLAST}
            card = named.get(verb, action[-1])
            presses += ["y"] * (len(dice) + game.cards_in(game.turn).index(card))
        if verb == terms.PLAY_CURSE:
            curses = [legal for legal in legal_actions(game) if legal[0] == verb]
            turns = (curses.index(action) - victim) % len(curses)
            presses += ["x"] * turns
            victim += turns
        elif verb != terms.END and action[1] != side:
            presses.append("x")
            side, victim = action[1], victim + 1
        presses.append(_ARROWS[action[2]] if verb in (terms.USE_DIE, terms.USE_KEEPER) else "a")
        game.apply(action)
    return presses


def next_presses(handheld: Handheld, strategy: Strategy) -> list[str]:
    if handheld.screen not in ("play", "pick"):
        return ["a"]
    game = game_of(handheld)
    if game.phase == terms.MOVING:
        return move_presses(game, strategy(game))
    if handheld.screen == "pick":
        return ["right"] * legal_actions(game).index(strategy(game)[0]) + ["a"]
    return ["a"]


def play_to_the_end(
    handheld: Handheld,
    strategy: Strategy = sensible,
    after_press: Callable[[Handheld], object] | None = None,
) -> list[str]:
    """Presses on until the win screen, taking every default on the way. Returns the presses."""
    pressed: list[str] = []
    while handheld.screen != "win":
        if handheld.screen == "crash" or len(pressed) > _MOST_PRESSES:
            raise RuntimeError(f"The game is stuck on {handheld.screen}.\n{handheld.console}")
        for button in next_presses(handheld, strategy):
            handheld.press(button)
            pressed.append(button)
            if after_press:
                after_press(handheld)
    return pressed
