"""A question over the board, with a button for each answer."""

from handheld import buttons
from handheld.screens.companion.desk import ICONS, KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handheld.app import App
    from handheld.screens.companion.desk import Desk


def ask(
    app: "App", desk: "Desk", question: str, labels: "Sequence[str]", back: str = "Ⓑback"
) -> "int | None":
    """Which of the labels, or None for B."""
    desk.offer()
    desk.buttons(*("✚choose", back, "Ⓨmore")[: 2 + (len(labels) > 5)])
    first = 0
    while True:
        lines = [icon + " " + label for icon, label in zip(ICONS, labels[first:])]
        desk.say("\n".join([question] + lines))
        press = app.wait()
        if press == buttons.B or press in KEYS[: len(lines)]:
            desk.acknowledge()
            return None if press == buttons.B else first + KEYS.index(press)
        if press == buttons.Y:
            first = first + 5 if first + 5 < len(labels) else 0
