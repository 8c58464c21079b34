"""The keypad module: a bounded queue of presses and releases, without the bounce."""

from collections import deque
from collections.abc import Callable, Sequence

from .checks import within
from .pins import Pin, PinUser


class Event:
    __slots__ = ("key_number", "pressed", "timestamp")

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = timestamp

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._queue: deque[tuple[int, bool, int]] = deque()
        self._overflowed = False

    def __len__(self) -> int:
        return len(self._queue)

    @property
    def overflowed(self) -> bool:
        return self._overflowed

    def get(self) -> Event | None:
        return Event(*self._queue.popleft()) if self._queue else None

    def get_into(self, event: Event) -> bool:
        if not self._queue:
            return False
        event.key_number, event.pressed, event.timestamp = self._queue.popleft()
        return True

    def clear(self) -> None:
        self._queue.clear()
        self._overflowed = False

    def _record(self, key_number: int, pressed: bool, timestamp: int) -> None:
        if len(self._queue) < self._capacity:
            self._queue.append((key_number, pressed, timestamp))
        else:
            self._overflowed = True


class Keys(PinUser):
    _ticks: Callable[[], int]

    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        within(debounce_threshold, 1, 127, "debounce_threshold")
        self.events = EventQueue(within(max_events, 1, 32767, "max_events"))
        super().__init__(*pins)
        self.key_count = len(pins)
        # The buttons close to ground, so only a pin that is pulled up can tell.
        self._senses = pull and not value_when_pressed
        # As on the chip, a key that is already down makes no event until `reset`.
        self._down = [self._senses and pin.grounded for pin in pins]

    def reset(self) -> None:
        self._down = [False] * self.key_count
        self._scan()

    def _scan(self) -> None:
        for number, pin in enumerate(self._pins):
            if self._senses and pin.grounded != self._down[number]:
                self._down[number] = pin.grounded
                self.events._record(number, pin.grounded, self._ticks())
