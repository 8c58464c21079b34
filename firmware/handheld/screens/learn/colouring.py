"""Explains a learner's product or quotient in colours, leaving the last step to them."""

from handheld.screens.learn.working import Working
from handheld.widgets.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from handheld.app import App


def explain(app: "App", panel: "Group", number: int, operation: int, amount: int) -> None:
    working = Working(app, 24, 5)
    working.show(number, operation, amount)
    panel.append(working)
    panel.append(Text(6, 109, 228, working.play("?"), align=CENTRE))
