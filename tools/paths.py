"""Where the board's files are, in a checkout and in an installed wheel."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent
_INSTALLED = (_HERE / "_firmware").is_dir()

FIRMWARE = _HERE / "_firmware" if _INSTALLED else _HERE.parent / "firmware"
ENGINE = _HERE.parent / "primeclimb" if _INSTALLED else _HERE.parent / "lib" / "primeclimb"
