"""The emulated board's USB serial port as a pseudo-terminal, for programs such as mpremote."""

import contextlib
import os
import select
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from .chip import Chip

_SLICE_MS = 5


@contextlib.contextmanager
def serial_port(chip: Chip) -> Iterator[str]:
    """Gives the port's path. The chip runs by itself meanwhile, and must not be called."""
    import tty  # Windows has neither this nor pseudo-terminals.

    near, far = os.openpty()
    stop = threading.Event()
    try:
        tty.setraw(far)
        os.set_blocking(near, False)
        with ThreadPoolExecutor(1) as pool:
            pump = pool.submit(_pump, chip, near, stop)
            try:
                yield os.ttyname(far)
            finally:
                stop.set()
                pump.result()
    finally:
        os.close(near)
        os.close(far)


def _pump(chip: Chip, terminal: int, stop: threading.Event) -> None:
    unsent = b""
    while not stop.is_set():
        began = time.monotonic()
        typed = os.read(terminal, 4096) if select.select([terminal], [], [], 0)[0] else b""
        unsent += chip.exchange(typed, _SLICE_MS)
        with contextlib.suppress(BlockingIOError):
            unsent = unsent[os.write(terminal, unsent) :]
        # The program at the other end keeps real time, so the board must not outrun it.
        stop.wait(began + _SLICE_MS / 1000 - time.monotonic())
