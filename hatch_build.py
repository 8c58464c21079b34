"""Copies the pinned Adafruit libraries into the wheel, so that flashing needs no network."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleLibraries(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.libraries import board_libraries

        self._staging = TemporaryDirectory()
        for path, contents in board_libraries().items():
            copy = Path(self._staging.name, path)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(contents)
            build_data["force_include"][str(copy)] = f"primeclimb_tools/_libraries/{path}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._staging.cleanup()
