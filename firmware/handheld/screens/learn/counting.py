"""Explains a learner's sum or difference by counting on or back, a box for each step."""

from handheld import sounds
from handheld.widgets import paint
from handheld.widgets.digits import LARGE, MEDIUM, SIGNS, SMALL, Digits
from handheld.widgets.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from displayio import Group

    from handheld.app import App


def explain(
    app: "App", panel: "Group", number: int, operation: int, amount: int
) -> "Iterator[tuple[Text, str]]":
    text = Text(6, 10, 228, align=CENTRE)
    panel.append(text)
    yield text, app.say("answer.back" if operation else "answer.on", amount, number)
    for count in range(1, amount + 1):
        app.pause(300)
        row, column = divmod(count - 1, 5)
        x, y = 120 + 22 * (2 * column + 1 - min(amount, 5)), 72 + 54 * row + 20 * (amount < 6)
        panel.append(paint.box(x - 20, y - 15, 40, 30, paint.SLATE))
        hop = Digits(SMALL, 3, x, y - 22, paint.GOLD)
        hop.show(SIGNS[operation] + str(count))
        value = str(number - count if operation else number + count) if count < amount else "?"
        digits = Digits(LARGE if len(value) < 3 else MEDIUM, len(value), x, y)
        digits.show(value, paint.GOLD if count == amount else paint.WHITE)
        panel.append(hop)
        panel.append(digits)
        app.sound(sounds.TICK)
