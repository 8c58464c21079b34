"""A sum written with rings, on two rows, for the side panel."""

from displayio import Group

from handheld.widgets import paint
from handheld.widgets.digits import LARGE, SIGNS, Digits
from handheld.widgets.ring import Ring


class Sum(Group):
    def __init__(self, x: int, y: int) -> None:
        super().__init__(x=x, y=y)
        self._rings = (Ring(16, 14), Ring(64, 14), Ring(52, 44))
        self._sign = Digits(LARGE, 1, 40, 14, paint.GOLD)
        equals = Digits(LARGE, 1, 26, 44, paint.GOLD)
        equals.show("=")
        for ring in self._rings:
            self.append(ring)
        self.append(self._sign)
        self.append(equals)

    def show(self, number: int, operation: int, amount: int, result: int) -> None:
        self._sign.show(SIGNS[operation])
        for ring, value in zip(self._rings, (number, amount, result)):
            ring.show(value)
