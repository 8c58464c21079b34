"""A list with a cursor."""

from displayio import Group

from handheld import buttons
from handheld.widgets import paint
from handheld.widgets.page import BOTTOM, MARGIN, TOP, Page
from handheld.widgets.text import CENTRE, LEFT, RIGHT, Text, font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handheld.app import App


class Menu(Group):
    """Rows in a box, a boxful at a time. `indent` leaves room at their left for pictures."""

    def __init__(
        self, x: int, y: int, width: int, height: int, large: bool = False, indent: int = 0
    ) -> None:
        super().__init__(x=x, y=y)
        self._width, self._large, self._indent = width, large, indent
        self.pitch = 28 if large else 20
        self._visible = height // self.pitch
        self._labels: "Sequence[str]" = ()
        self._values: "Sequence[str]" = ()
        self._rows: list[tuple[Text, Text]] = []
        self.row = 0
        self._bar = paint.box(0, 0, width, self.pitch, paint.SLATE)
        self.append(self._bar)

    def show(self, labels: "Sequence[str]", values: "Sequence[str]" = ()) -> None:
        """Rows with a value get ◀ ▶ around it under the cursor."""
        self._labels, self._values = labels, values
        self.row = min(self.row, len(labels) - 1)
        room = self._width - 8 - self._indent
        if self._large and not self._rows:
            self._large = 2 * max([font.width_of(label) for label in labels]) <= room
        while len(self._rows) < min(len(labels), self._visible):
            y = len(self._rows) * self.pitch + (0 if self._large else self.pitch // 2 - 7)
            align = LEFT if values or self._indent else CENTRE
            label = Text(4 + self._indent, y, room, "", paint.WHITE, align, self._large)
            value = Text(4, y, self._width - 8, "", paint.WHITE, RIGHT)
            self._rows.append((label, value))
            self.append(label)
            self.append(value)
        first = self.row - self.row % self._visible
        self._bar.y = (self.row - first) * self.pitch
        for at, (label, value) in enumerate(self._rows, first):
            colour = paint.GOLD if at == self.row else paint.WHITE
            more = " ▼" if at == first + self._visible - 1 < len(labels) - 1 else ""
            more = " ▲" if at == first > 0 else more
            label.show(labels[at] + more if at < len(labels) else "", colour)
            text = values[at] if at < len(values) else ""
            value.show("◀ " + text + " ▶" if text and at == self.row else text, colour)

    def wait(self, app: "App") -> int:
        """The next press. Up and down have already moved the cursor."""
        press = app.wait(True)
        if press <= buttons.DOWN:
            self.row = (self.row + (1 if press == buttons.DOWN else -1)) % len(self._labels)
            self._bar.y = self.row % self._visible * self.pitch
            app.refresh()  # The cursor answers at once, and the slower words follow.
        return press

    def choose(self, app: "App") -> "int | None":
        """The row chosen with A, or None for B."""
        while True:
            press = self.wait(app)
            if press in (buttons.A, buttons.B):
                return self.row if press == buttons.A else None
            self.show(self._labels, self._values)


def page_menu(app: "App", page: Page, large: bool = False, indent: int = 0) -> Menu:
    """A menu that fills the page."""
    menu = Menu(MARGIN, TOP, app.width - 2 * MARGIN, BOTTOM - TOP, large, indent)
    page.append(menu)
    return menu


def sideways(press: int) -> int:
    """How a press changes a row's value: left is back, right and A are onward."""
    return -1 if press == buttons.LEFT else int(press in (buttons.RIGHT, buttons.A))
