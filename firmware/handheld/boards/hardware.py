"""The running board: buttons, lights, sound and clock. It stays in memory, so it is small."""

import gc
import os
import time

from keypad import Event
from neopixel_write import neopixel_write
from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from digitalio import DigitalInOut
    from keypad import Keys
    from nvm import ByteArray
    from pwmio import PWMOut

# The sum of all channels that draws 200 mA, at 20 mA for a channel at 255.
_LED_BUDGET = 2550
_SETTLE_MS = 25


class Hardware:
    # Filled in by start(), whose code is then dropped from memory.
    display: "BusDisplay"
    memory: "ByteArray | None"
    led_count: int
    language: str
    seed: "int | None"
    trace: bool
    trace_heap: bool
    problems: "list[tuple[str, str, str]]"
    anchors: "list[object]"
    held: int

    def __init__(
        self,
        keys: "Keys",
        light: "DigitalInOut | None",
        led_count: int,
        piezo: "PWMOut | None",
    ) -> None:
        """`light` is the strip's data pin, or with no pixels the lamp."""
        self._keys = keys
        self._event = Event()
        self._light = light
        self.led_count = led_count
        self._wire = bytearray(3 * led_count)
        self._rgb = bytearray()
        self._percent = 100
        self._piezo = piezo
        self._rescan()

    def _rescan(self) -> None:
        """Learn afresh which buttons are down, without counting them as presses."""
        self.held = 0
        self._keys.events.clear()
        self._keys.reset()
        self.sleep(_SETTLE_MS)
        while self.press() >= 0:
            pass

    def press(self) -> int:
        events = self._keys.events
        event = self._event
        while events.get_into(event):
            if event.pressed:
                self.held |= 1 << event.key_number
                return event.key_number
            self.held &= ~(1 << event.key_number)
        if events.overflowed:
            # A release may have been dropped, which would leave its button held for ever.
            self._rescan()
        return -1

    def show_leds(self, rgb: bytearray) -> None:
        self._rgb = rgb
        light = self._light
        if not light or not rgb:
            return
        total = sum(rgb)
        count = min(self.led_count, 20)
        if not count:
            light.value = total * self._percent > 0
            return
        scale = min(self._percent * 256 // 100, _LED_BUDGET * 256 // (total or 1))
        wire = self._wire
        for pixel in range(count):
            # A shorter strip samples the two rows evenly. WS2812 pixels take green first.
            source = pixel * 20 // count * 3
            target = pixel * 3
            wire[target] = rgb[source + 1] * scale >> 8
            wire[target + 1] = rgb[source] * scale >> 8
            wire[target + 2] = rgb[source + 2] * scale >> 8
        neopixel_write(light, wire)

    def tone(self, hertz: int) -> None:
        piezo = self._piezo
        if piezo:
            if hertz:
                piezo.frequency = hertz
            piezo.duty_cycle = 0x8000 if hertz else 0

    def set_brightness(self, percent: int) -> None:
        self._percent = percent
        try:
            self.display.brightness = percent / 100
        except RuntimeError:
            pass  # The backlight is wired to the supply.
        self.show_leds(self._rgb)

    def now(self) -> int:
        return ticks_ms()

    def since(self, then: int) -> int:
        return (ticks_ms() - then) & 0x1FFFFFFF

    def sleep(self, milliseconds: int) -> None:
        time.sleep(max(milliseconds, 0) / 1000)

    def entropy(self) -> int:
        return os.urandom(1)[0]

    def free_memory(self) -> int:
        gc.collect()
        free: int = gc.mem_free()  # type: ignore[attr-defined]
        return free
