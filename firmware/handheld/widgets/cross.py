"""The four results of a step, laid out like the pad that picks them."""

from displayio import Group
from vectorio import Rectangle

from handheld.widgets import paint
from handheld.widgets.digits import MEDIUM, SIGNS, SMALL, Digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

# The centre of each operation's cell: right, left, up, down.
_TALL = ((67, 36), (13, 36), (40, 12), (40, 60))
_FLAT = ((68, 16), (22, 16), (45, 5), (45, 27))


class Cross(Group):
    """80 by 72 pixels, or 90 by 32 if flat."""

    def __init__(self, x: int, y: int, flat: bool) -> None:
        super().__init__(x=x, y=y)
        self._cells: list[tuple[Rectangle, Digits, "Digits | None"]] = []
        self._flat = flat

    def free(self) -> None:
        """Give up the heap that the cells take. `show` makes them again."""
        self._cells = []
        while len(self):
            self.pop()

    def _make_cells(self) -> None:
        flat = self._flat
        for across, down in _FLAT if flat else _TALL:
            width, height = (44, 10) if flat else (26, 24)
            pad = paint.box(across - width // 2, down - height // 2, width, height, paint.SLATE)
            step = Digits(SMALL, 7 if flat else 3, across, down if flat else down - 7)
            result = None if flat else Digits(MEDIUM, 3, across, down + 5)
            self._cells.append((pad, step, result))
            self.append(pad)
            self.append(step)
            if result is not None:
                self.append(result)
        if not flat:
            self.append(Digits(MEDIUM, 3, 40, 36, paint.GOLD))  # The pawn's own number.

    def show(self, number: int, amount: int, results: "Sequence[int]", secret: int) -> None:
        """A negative result is impossible. `secret` hides the others, for a learner."""
        paint.set_hidden(self, False)
        if not self._cells:
            self._make_cells()
        if not self._flat:
            self[len(self) - 1].show(number)  # type: ignore[union-attr]
        for operation, (pad, step, result) in enumerate(self._cells):
            possible = results[operation] >= 0
            label = SIGNS[operation] + str(amount)
            value = ("?" if secret else str(results[operation])) if possible else ""
            paint.set_hidden(pad, not possible)
            if result is None:
                text = label + "=" + value if possible else label
                step.show(text, paint.WHITE if possible else paint.GREY)
            else:
                step.show(label, paint.GOLD if possible else paint.GREY)
                result.show(value)
