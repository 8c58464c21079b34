"""Explains a learner's product or quotient in colours, leaving the last step to them."""

from handheld.screens.learn.working import Working
from handheld.widgets.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from displayio import Group

    from handheld.app import App


def explain(
    app: "App", panel: "Group", number: int, operation: int, amount: int
) -> "Iterator[tuple[Text, str]]":
    working = Working(app, 24, 5)
    working.show(number, operation, amount)
    panel.append(working)
    text = Text(6, 109, 228, align=CENTRE)
    panel.append(text)
    yield text, working.play("?")
