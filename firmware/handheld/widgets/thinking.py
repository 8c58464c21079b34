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
        self._measuring_ms = 0
        self._least_free = 1 << 24

    def tick(self) -> None:
        app, hardware = self._app, self._app.hardware
        self._spot.x = hardware.since(self._began) // 4 % (app.width - 24)
        app.hurried()
        app.refresh()
        if hardware.trace:
            began = hardware.now()
            self._least_free = min(self._least_free, hardware.free_memory())
            self._measuring_ms += hardware.since(began)

    def done(self) -> None:
        app = self._app
        app.root.remove(self._spot)
        if app.hardware.trace:
            milliseconds = app.hardware.since(self._began) - self._measuring_ms
            print("trace think", app.screen, milliseconds, self._least_free)
