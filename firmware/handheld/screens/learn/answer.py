"""Asks a learner for the result of a step. A wrong answer costs nothing."""

from handheld import buttons, sounds
from handheld.widgets import paint
from handheld.widgets.digits import LARGE, SIGNS, Digits
from handheld.widgets.page import Popup, hints
from handheld.widgets.text import CENTRE, Text
from primeclimb.moves import step
from primeclimb.terms import GOAL, MULTIPLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from handheld.app import App

_TRIES = 3  # Then the answer is told, so that nobody is ever stuck.


def run(app: "App", *parts: int) -> bool:
    """Takes a number, an operation and an amount. True once the answer is right, False for B."""
    # This deep in a move, typesetting needs all the stack there is. A generator takes none of it.
    for line in _ask(app, parts):
        if line is None:
            return False
        line[0].show(line[1])
    app.sound(sounds.HOME)
    app.pause(350)
    return True


def start(number: int, operation: int, result: int) -> int:
    """Where entry begins: near the result and never on it."""
    if operation < MULTIPLY:
        return number  # To count on or back from.
    middle = min(result, 99) // 20 * 20 + 10
    return middle if middle != result else middle + 10


def _ask(app: "App", parts: tuple[int, ...]) -> "Iterator[tuple[Text, str] | None]":
    """Yields each Text with the words for it, or None for B."""
    number, operation, amount = parts
    result = step(number, operation, amount)
    # Low down, to leave the spiral in view, and over the table's hints, which no longer hold.
    Popup(app, app.width, 30, paint.BLACK, (0, 210))
    popup = Popup(app, 240, 42, paint.GOLD, (0, 168))
    message = Text(0, 44, app.width, align=CENTRE)
    keys = Text(0, 58, app.width, "", paint.GREY, CENTRE)
    asked = f"{number}{SIGNS[operation]}{amount}="
    question = Digits(LARGE, len(asked), 82, 21)
    question.show(asked)
    x = 88 + 8 * len(asked)
    popup.append(paint.box(x, 6, 70, 30, paint.SLATE))
    digits = Digits(LARGE, 4, x + 35, 21, paint.GOLD)
    for layer in (message, keys, question, digits):
        popup.append(layer)
    yield message, app.say("answer.ask")
    yield keys, hints(app, "▲tens", "◀ones", "Ⓐok", "Ⓑback")
    value, tries = start(number, operation, result), 0
    while True:
        digits.show(f"{value}?")  # Without the mark, the screen would state a false sum.
        press = app.wait(True)
        if press < buttons.A:
            value = max(0, min(GOAL, value + buttons.NUMBER_STEPS[press]))
        elif press == buttons.B:
            yield None
        elif press == buttons.A and value == result:
            digits.show(value, paint.GREEN)
            yield message, app.say("answer.right")
            return
        elif press == buttons.A:
            app.sound(sounds.TICK)
            tries += 1
            told = tries >= _TRIES
            yield (
                message,
                app.say("answer.told", result) if told else app.say("answer.wrong", value),
            )
            app.refresh()
            if tries == 1:
                if operation < MULTIPLY:
                    from handheld.screens.learn.counting import explain
                else:
                    from handheld.screens.learn.colouring import explain
                yield from explain(
                    app, Popup(app, 240, 170, paint.GOLD, (0, 0)), number, operation, amount
                )
