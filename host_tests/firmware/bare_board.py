"""Boots the firmware's boards package alone on the simulator, with no game above it."""

import shutil

import pytest

from tools.paths import FIRMWARE
from tools.simulator.handheld import Handheld

CODE = """
from handheld.boards.start import start
class app:
    waiting = True
    hardware = start()
    held_at_start = hardware.held
while True:
    app.hardware.sleep(10)
"""


class BareBoard(Handheld):
    @property
    def hardware(self):
        return self.app.hardware

    def settle(self):
        self.advance(5000)  # Nothing here reads the buttons unless a test does.


@pytest.fixture
def boot(tmp_path):
    shutil.copytree(FIRMWARE / "handheld/boards", tmp_path / "handheld/boards")
    (tmp_path / "handheld/words").mkdir()
    for path in ("__init__.py", "words/en.txt", "words/es.txt"):
        (tmp_path / "handheld" / path).touch()
    (tmp_path / "code.py").write_text(CODE)
    running = []

    def start(settings=None, board="pico-st7789", **options):
        running.append(BareBoard(board, settings=settings, firmware=tmp_path, **options))
        return running[-1]

    yield start
    for each in running:
        each.close()
