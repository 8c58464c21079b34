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
    from handheld.app import App

_TRIES = 3  # Then the answer is told, so that nobody is ever stuck.


def start(number: int, operation: int, result: int) -> int:
    """Where entry begins: near the result and never on it."""
    if operation < MULTIPLY:
        return number  # To count on or back from.
    middle = min(result, 99) // 20 * 20 + 10
    return middle if middle != result else middle + 10


def run(app: "App", number: int, operation: int, amount: int) -> bool:
    """True once the answer is right, or False for B."""
    result = step(number, operation, amount)
    popup = Popup(app, 240, 42)
    popup.y = 168
    # Over the table's message and its hints, which are for other buttons.
    popup.append(paint.box(0, 42, app.width, 30, paint.BLACK))
    message = Text(0, 44, app.width, app.say("answer.ask"), align=CENTRE)
    keys = Text(0, 58, app.width, hints(app, "▲tens", "◀ones", "Ⓐok", "Ⓑback"), paint.GREY, CENTRE)
    asked = f"{number}{SIGNS[operation]}{amount}="
    question = Digits(LARGE, len(asked), 90, 21)
    question.show(asked)
    x = 96 + 8 * len(asked)
    popup.append(paint.box(x, 6, 54, 30, paint.SLATE))
    digits = Digits(LARGE, 3, x + 27, 21, paint.GOLD)
    for layer in (message, keys, question, digits):
        popup.append(layer)
    value, tries = start(number, operation, result), 0
    while True:
        digits.show(value)
        press = app.wait(True)
        if press < buttons.A:
            value = max(0, min(GOAL, value + buttons.NUMBER_STEPS[press]))
        elif press == buttons.B:
            return False
        elif press == buttons.A and value == result:
            message.show(app.say("answer.right"), paint.GREEN)
            app.sound(sounds.HOME)
            app.pause(350)
            return True
        elif press == buttons.A:
            tries += 1
            told = tries >= _TRIES
            message.show(app.say("answer.told", result) if told else app.say("answer.wrong", value))
            app.refresh()
            if tries == 1:
                if operation < MULTIPLY:
                    from handheld.screens.learn.counting import explain
                else:
                    from handheld.screens.learn.colouring import explain
                panel = Popup(app, 240, 170)
                panel.y = 0
                explain(app, panel, number, operation, amount)
