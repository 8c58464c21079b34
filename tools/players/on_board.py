"""Runs the computer on a board, as its code.py, and prints one JSON line for each job.

`jobs.txt` begins with the percentage of the Python stack to leave free. Each further line is a
job's name and a position, as `positions.as_line` writes them.
"""

import gc
import json
import time

from primeclimb import terms
from primeclimb.game import Game
from primeclimb.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def free_heap() -> int:
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def calls_that_fit() -> int:
    try:
        return 1 + calls_that_fit()
    except RuntimeError:
        return 0


def on_part_of_the_stack(calls: int, job: "Callable[[], None]") -> None:
    """Runs the job with room for only so many more calls, as if from deep in the firmware."""
    if calls_that_fit() > calls:
        on_part_of_the_stack(calls, job)
    else:
        job()


class Meter:
    """Stands in for the firmware's `tick`."""

    def __init__(self) -> None:
        self.began = self.latest = now()
        self.ticks = self.longest_gap = 0
        self.least_free = 1 << 24

    def time(self) -> None:
        self.ticks += 1
        self.longest_gap = max(self.longest_gap, now() - self.latest)
        self.latest = now()

    def weigh(self) -> None:
        self.least_free = min(self.least_free, free_heap())


def read_job(line: str) -> tuple[str, Game]:
    job, players, variants, simple, house, snapshot = json.loads(line)
    game = Game(players, Rules(variants, simple, bytes(house)))
    game.restore(bytes(snapshot))
    return job, game


def choices(game: Game) -> list[object]:
    """What each level does and what the coach says, which must be the same everywhere."""
    from primeclimb.coach import hint, review
    from primeclimb.computer import EASY, NORMAL, decide

    easy, played = decide(game, EASY), game.copy()
    found: list[object] = [easy, decide(game, NORMAL), hint(game)]
    if game.phase == terms.MOVING:
        for action in easy:
            if action[0] != terms.END:
                played.apply(action)
        found.append(review(game, played))
    return found


def main() -> None:
    # The firmware's game is not the computer's cost, so one is held while the heap is first read.
    line, game = JOBS.readline(), Game(4)
    free, began = free_heap(), now()
    from primeclimb.coach import hint

    print(json.dumps({"load_ms": now() - began, "code": free - free_heap()}))
    while line:
        job, game = read_job(line)
        meter = Meter()
        if job == "time":
            hint(game, meter.time)
            meter.time()
            print(json.dumps([meter.latest - meter.began, meter.ticks, meter.longest_gap]))
        elif job == "heap":  # Collecting garbage at every tick is too slow to time.
            hint(game, meter.weigh)
            print(json.dumps([free - meter.least_free]))
        else:
            print(json.dumps(choices(game)))
        line = JOBS.readline()
    print("finished")


if __name__ == "__main__":
    with open("jobs.txt") as JOBS:
        on_part_of_the_stack(int(JOBS.readline()) * calls_that_fit() // 100, main)
