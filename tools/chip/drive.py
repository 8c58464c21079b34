"""Makes the emulated board's CIRCUITPY drive."""

import functools
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..errors import BadInput, Failed

Settings = Mapping[str, str | int | bool]

_PREFIX = "PRIMECLIMB_"
_BOOT_OUT = (
    "Adafruit CircuitPython 9.2.9 on 2025-09-07; Raspberry Pi Pico with rp2040\r\n"
    "Board ID:raspberry_pi_pico\r\n"
)


@functools.cache
def flashed(board: str) -> Mapping[str, bytes]:
    """The files that the real `flash` command leaves on a new Pico's drive."""
    tools = Path(__file__).resolve().parents[1]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "boot_out.txt").write_text(_BOOT_OUT, encoding="ascii")
        done = subprocess.run(
            [sys.executable, "-m", tools.name, "flash", "--drive", name, "--board", board],
            cwd=tools.parent,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            raise Failed(done.stderr.strip())
        files = [path for path in folder.rglob("*") if path.is_file()]
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def copy(source: Path, folder: Path) -> None:
    if not source.is_dir():
        raise BadInput(f"{source} is not a folder; name the one that holds code.py.")
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("__pycache__"))


def _full_name(key: str) -> str:
    return key if key.startswith((_PREFIX, "CIRCUITPY_")) else _PREFIX + key


def add_settings(folder: Path, settings: Settings) -> None:
    """Sets keys in settings.toml, given with or without their prefix."""
    path = folder / "settings.toml"
    wanted = {_full_name(key.upper()): value for key, value in settings.items()}
    old = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    lines = [line for line in old if line.partition("=")[0].strip() not in wanted]
    for key, value in wanted.items():
        # CircuitPython 9 reads only numbers and quoted strings.
        plain = str(value).lower() if isinstance(value, bool) else value
        lines.append(f"{key} = {json.dumps(plain, ensure_ascii=False)}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def add_files(folder: Path, files: Mapping[str, bytes | str]) -> None:
    for name, content in files.items():
        path = folder / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def pack(folder: Path, image: Path) -> None:
    """Writes the folder as a Pico's 1 MB FAT volume."""
    geometry = ["-T", "2048", "-h", "1", "-s", "32", "-c", "2", "-r", "32", "-N", "1"]
    for command in (
        ["mformat", "-C", "-i", str(image), *geometry, "-v", "CIRCUITPY", "::"],
        ["mcopy", "-s", "-i", str(image), *map(str, sorted(folder.iterdir())), "::"],
    ):
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            reason = " ".join(done.stderr.split())
            raise Failed(f"The files could not be put on a 1 MB drive ({reason}); use fewer.")
