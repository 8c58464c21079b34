"""Shows that the handheld is thinking, and keeps its buttons and sound alive meanwhile."""

from handheld.widgets import paint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.app import App


class Thinking:
    """A spot of colour that runs along the foot of the screen at each `tick`."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._spot = paint.box(0, 238, 24, 2, paint.GOLD)
        app.root.append(self._spot)
        self._began = app.hardware.now()

    def tick(self) -> None:
        app = self._app
        self._spot.x = app.hardware.since(self._began) // 4 % (app.width - 24)
        app.hurried()
        app.refresh()

    def done(self) -> None:
        app = self._app
        app.root.remove(self._spot)
        if app.hardware.trace:
            print("trace think", app.screen, app.hardware.since(self._began))
