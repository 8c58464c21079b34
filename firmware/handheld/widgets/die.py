"""A large ten-sided die."""

from displayio import Group

from handheld.widgets import paint
from handheld.widgets.digits import LARGE, Digits


class Die(Group):
    """64 pixels across, centred on (x, y)."""

    def __init__(self, x: int, y: int) -> None:
        super().__init__(x=x, y=y)
        self.append(paint.sprite("die_large", -32, -32))
        self.face = Digits(LARGE, 2, 0, 0, paint.BLACK)
        self.face.show("?")
        self.append(self.face)
