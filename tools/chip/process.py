"""The Node.js process that holds the emulator."""

import contextlib
import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..errors import Failed

_MAIN = Path(__file__).parent / "emulator" / "main.mjs"
_ROOMY_NURSERY = "--min-semi-space-size=32"  # Translating makes much short-lived garbage.


class ChipError(Failed):
    """The emulated board crashed, or did not do what was awaited."""


class Process:
    def __init__(self, setup: Mapping[str, object]) -> None:
        self._node = subprocess.Popen(
            ["node", _ROOMY_NURSERY, str(_MAIN), json.dumps(setup)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def ask(self, request: str, **details: object) -> dict[str, Any]:
        assert self._node.stdin and self._node.stdout
        with contextlib.suppress(BrokenPipeError):
            self._node.stdin.write(json.dumps({"do": request, **details}).encode() + b"\n")
            self._node.stdin.flush()
        line = self._node.stdout.readline()
        reply: dict[str, Any] = json.loads(line) if line else {"error": "Node.js exited"}
        return reply

    def close(self) -> None:
        self._node.kill()
        with contextlib.suppress(BrokenPipeError), self._node:
            pass  # Leaving the block closes the pipes and waits.
