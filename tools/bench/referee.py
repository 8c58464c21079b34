"""Counts the presses of a refereed turn: `python -m tools.bench.referee`.

Seeded games are played on the simulator. The moves are the normal computer's, and are entered by
reading the screen as a person would, who never presses a wrong button. With `--chip` the same
presses go to the emulated Pico, which times each check.
"""

import random
import sys
from itertools import pairwise
from statistics import mean, median

from primeclimb import cards, terms
from primeclimb.choices import legal_actions
from primeclimb.computer import NORMAL, decide
from primeclimb.game import Game
from primeclimb.position import PILE
from primeclimb.rules import Rules
from primeclimb.session import TABLE_DECK, TABLE_DICE

from ..chip import Chip
from ..simulator import Handheld

Action = tuple[int, ...]

GAMES = 12
BUDGET = 8
# Pawns on 20 and 30 roll two threes, and end where two keepers or more are needed.
_IN_CHECK = (
    "down a down a right right x right x up up x"
    + " up" * 8
    + " left" * 4
    + " x up up up x"
    + " up" * 6
    + " left y down down"
    + " down a" * 9
    + " b a"
)
_IN_REFEREE = (
    "down a up a down down right up a down down a up up a down a up up up a"
    + " down" * 4
    + " down right" * 9
    + " down" * 5
    + " a right right"
)
WORST_CASES = {
    "Check": _IN_CHECK,
    "Referee": _IN_REFEREE + " a" + " up" * 3 + " left a a up left a",
}
_KEYS = {"◀": "left", "▲": "up", "▶": "right", "▼": "down", "Ⓧ": "x"}
_FIRST_OF_GROUP = (1, 6, cards.CURSE, cards.STEAL, cards.SHIFT)
_TRICKS = (terms.PLAY_CURSE, terms.PLAY_BLAST, terms.PLAY_HOUSE)


class Scorer:
    """Tells a handheld what happens on the table, in English, and keeps every press."""

    def __init__(self, handheld: Handheld, mode: int, seed: int = 0) -> None:
        self.handheld, self.mode = handheld, mode
        self.presses: list[str] = []
        self._random = random.Random(seed)
        self._side = 0  # The pawn that steps fall on.

    @property
    def game(self) -> Game:
        """A copy of the handheld's game."""
        theirs = self.handheld.app.game
        rules = Rules(theirs.rules.variants, theirs.rules.simple, theirs.rules.house)
        game = Game(theirs.players, rules)
        game.restore(theirs.snapshot())
        return game

    def press(self, *buttons: str) -> None:
        self.presses += buttons
        self.handheld.press(*buttons)

    def start(self, players: int) -> None:
        """From the title with a blank memory to the first roll, which is the first seat's."""
        self.press("down", "a", "up", "a", "down")
        for right in (self.mode & TABLE_DICE, self.mode & TABLE_DECK, True):
            self.press("down", *["right"] * bool(right))
        self.press("down", *["right"] * (players - 2), *["up"] * 5, "a")

    def read(self) -> None:
        """Goes on past instructions that fill more than one box."""
        while "Ⓐ Next" in self.handheld.text:
            self.press("a")

    def offered(self) -> dict[int, str]:
        """The numbers that are one press away, each with its button."""
        text = self.handheld.text
        return {int(text[at + 1]): _KEYS[icon] for at, icon in enumerate(text) if icon in _KEYS}

    def enter(self, number: int) -> None:
        """Pages down the offers until the number is there or has been passed, then types it."""
        first = offers = self.offered()
        while number not in offers and any("Ⓨ More" in line for line in self.handheld.text):
            if self.game.phase == terms.MOVING and list(offers.keys())[-1] < number:
                break
            self.press("y")
            offers = self.offered()
            if offers == first:
                break
        if number in offers:
            self.press(offers[number])
        else:
            self.press("a")
            self.type(max(first), number)

    def type(self, shown: int, number: int) -> None:
        while shown != number:
            gap = number - shown
            step = 10 if gap > 5 or (gap > 1 and number == terms.GOAL) else -10 if gap < -5 else 0
            step = step or (1 if gap > 0 else -1)
            self.press({10: "up", -10: "down", 1: "right", -1: "left"}[step])
            shown = max(0, min(terms.GOAL, shown + step))
        self.press("a")

    def roll(self, *dice: int) -> None:
        self.read()
        if not self.mode & TABLE_DICE:
            self.press("a")
            return
        for die in dice or (self._random.randint(1, 10), self._random.randint(1, 10)):
            self.enter(die)

    def end_on(self, a: int, b: int) -> None:
        self.read()
        game = self.game
        pawns = game.pawns[2 * game.turn : 2 * game.turn + 2]
        if pawns[0] == pawns[1]:
            a, b = max(a, b), min(a, b)
        for side in (1, 0) if pawns[1] > pawns[0] else (0, 1):
            if pawns[side] != terms.GOAL:
                self.enter((a, b)[side])

    def choose(self, label: str) -> None:
        """Answers a question that has a button for each answer, with the first if none fits."""
        first = self._answers()
        while label not in self._answers():
            self.press("y")
            if self._answers() == first:
                label = next(iter(first))
        self.press(self._answers()[label])

    def _answers(self) -> dict[str, str]:
        lines = "\n".join(self.handheld.text).split("\n")
        return {line[2:]: _KEYS[line[0]] for line in lines if line[1:] and line[0] in _KEYS}

    def draw(self, card: int = 0) -> None:
        self.read()
        if not self.mode & TABLE_DECK:
            self.press("a", "a")
            return
        if any("Ⓐ Draw" in line for line in self.handheld.text):
            self.press("a")
        card = card or self._random.choice(self.game.cards_in(PILE))
        group = sum(card >= first for first in _FIRST_OF_GROUP) - 1
        buttons = list(_KEYS.values())
        self.press(buttons[group], buttons[card - _FIRST_OF_GROUP[group]])

    def move(self, actions: list[Action]) -> None:
        """Enters a Move phase: step by step up to its last card, and then only the ending."""
        ending = self.game
        tricks = [at for at, action in enumerate(actions) if action[0] in _TRICKS]
        stepped = tricks[-1] + 1 if tricks else 0
        if stepped and all(actions[at][0] == terms.PLAY_CURSE for at in tricks):
            # It makes no difference when a curse is played.
            actions = sorted(actions, key=lambda action: action[0] != terms.PLAY_CURSE)
            stepped = len(tricks)
        if sum(action[0] == terms.USE_DIE for action in actions[:stepped]) == len(ending.dice):
            stepped = sum(action[0] < terms.END for action in actions)
        for action in actions[:stepped]:
            ending.apply(action)
            self.step(action)
        rest = [action for action in actions[stepped:] if action[0] < terms.END]
        for action in rest:
            ending.apply(action)
        if rest:
            self.end_on(*ending.pawns[2 * ending.turn : 2 * ending.turn + 2])
        if self._answers():
            spent = sorted(action[3] for action in rest if action[0] == terms.USE_KEEPER)
            self.choose(", ".join(map(str, spent)))
        self.read()
        if self.game.phase == terms.MOVING and not self.game.dice:
            self.press("a")

    def step(self, action: Action) -> None:
        """One step or card, with the buttons of the handheld's own game."""
        self.read()
        game, verb = self.game, action[0]
        hand = game.cards_in(game.turn)
        if self.handheld.screen != "companion.steps":
            self.press("x")
            self._side = int(game.pawns[2 * game.turn + 1] > game.pawns[2 * game.turn])
        self._side ^= game.pawns[2 * game.turn + self._side] == terms.GOAL
        dice = game.dice[:1] if len(set(game.dice)) == 1 else game.dice
        card = {terms.PLAY_CURSE: cards.CURSE, terms.PLAY_BLAST: cards.BLAST}.get(verb, action[-1])
        tool = dice.index(card) if verb == terms.USE_DIE else max(1, len(dice)) + hand.index(card)
        if verb != terms.PLAY_CURSE and action[1] != self._side:
            self.press("x")
            self._side ^= 1
        self.press(*["y"] * tool)
        if verb == terms.PLAY_CURSE:
            victims = [seat for seat in range(game.players) if not game.refusal((verb, seat))]
            self.press(*["x"] * victims.index(action[1]))
        self.press(("right", "left", "up", "down")[action[2]] if verb <= terms.USE_KEEPER else "a")

    def turn(self) -> int:
        """Plays one turn, and returns how many presses it took."""
        before = len(self.presses)
        self.roll()
        self.move(decide(self.game, NORMAL))
        while terms.MOVING < (game := self.game).phase < terms.OVER:
            if game.phase == terms.DRAWING:
                self.draw()
            else:
                at = legal_actions(game).index(decide(game, NORMAL)[0])
                back = len(legal_actions(game)) - at
                self.press(*(["right"] * at if at <= back else ["left"] * back), "a")
        return len(self.presses) - before


def presses_a_turn(mode: int, games: int = GAMES) -> list[int]:
    counts = []
    for seed in range(games):
        with Handheld(seed=seed) as handheld:
            scorer = Scorer(handheld, mode, seed)
            scorer.start(2 + seed % 3)
            while scorer.game.phase != terms.OVER:
                counts.append(scorer.turn())
    return counts


def report(games: int = GAMES) -> list[str]:
    lines = [f"Presses a refereed turn, cards included, over {games} games of two to four:"]
    for name, mode in (
        ("handheld's dice and deck", 0),
        ("table's dice and deck", TABLE_DICE | TABLE_DECK),
    ):
        counts = sorted(presses_a_turn(mode, games))
        within = sum(count <= BUDGET for count in counts) / len(counts)
        lines.append(
            f"  {name}: median {median(counts):g}, mean {mean(counts):.1f}, "
            f"95th percentile {counts[len(counts) * 95 // 100]}, "
            f"{within:.0%} of {len(counts)} turns within {BUDGET}"
        )
    return lines


def _on_chip(presses: list[str]) -> tuple[list[int], int, int]:
    """Each check's milliseconds, the least heap free at a wait, and the longest still screen."""
    with Chip(settings={"SEED": 0}) as chip:
        chip.press(*presses)
        checks = [line for line in chip.console if line.text.startswith("trace think")]
        took = [int(line.text.split()[-1]) for line in checks]
        began, ended = checks[-1].ms - took[-1], checks[-1].ms
        moments = [began, *(b.start for b in chip.bursts if began < b.start < ended), ended]
        still = max(later - earlier for earlier, later in pairwise(moments))
        return took, min(wait.free for wait in chip.waits), round(still)


def chip_report() -> list[str]:
    with Handheld(seed=0) as handheld:
        scorer = Scorer(handheld, TABLE_DICE | TABLE_DECK)
        scorer.start(4)
        while scorer.game.phase != terms.OVER:
            scorer.turn()
    took, free, _ = _on_chip(scorer.presses)
    lines = [
        f"Emulated Pico, a game of four: {len(took)} checks, median {median(took):g} ms, "
        f"95th percentile {sorted(took)[len(took) * 95 // 100]} ms, worst {max(took)} ms; "
        f"{free} bytes free at least"
    ]
    for name, presses in WORST_CASES.items():
        took, free, still = _on_chip(presses.split())
        lines.append(
            f"  a double with nine keepers, {name}: {took[-1]} ms, "
            f"the screen still for {still} ms at most; {free} bytes free at least"
        )
    return lines


if __name__ == "__main__":
    print("\n".join(chip_report() if "--chip" in sys.argv[1:] else report()))
