"""Records the chosen profile in settings.toml, leaving the owner's lines as they are."""

import codecs
import re

from ..errors import Failed
from .profiles import parse_settings, profile_named

SETTINGS = "settings.toml"
_COMMENT = b"# The Prime Climb handheld's build. Its other settings start with PRIMECLIMB_ too."
_TABLE = re.compile(rb"^(?:\xef\xbb\xbf)?([ \t]*\[[\w.\- ]+\][ \t]*(#.*)?\r?)$", re.MULTILINE)


def chosen_profile(settings: bytes) -> str | None:
    return profile_named(parse_settings(settings, []).get("BOARD", ""))


def with_profile(settings: bytes, name: str) -> bytes:
    if chosen_profile(settings) == name:
        return settings
    if b"\0" in settings or settings.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Failed(f"The board's {SETTINGS} is not UTF-8 text; save it as UTF-8 and run again.")
    value = f'"{name}"'.encode()
    lines = settings.splitlines(keepends=True)
    for index in reversed(range(len(lines))):
        if "BOARD" in parse_settings(lines[index], []):
            lines[index] = re.sub(rb"=([^#]*[^#\s])?", b"= " + value, lines[index], count=1)
            return b"".join(lines)
    newline = b"\r\n" if b"\r\n" in settings else b"\n"
    ours = _COMMENT + newline + b"PRIMECLIMB_BOARD = " + value + newline
    # After a [table] heading, a key would belong to that table.
    if table := _TABLE.search(settings):
        return settings[: table.start(1)] + ours + settings[table.start(1) :]
    unfinished = settings.removeprefix(codecs.BOM_UTF8)[-1:] not in (b"", b"\n")
    return settings + newline * unfinished + ours


def without_profile(settings: bytes) -> bytes:
    """Takes out the two lines that `with_profile` added, if they are still there."""
    return re.sub(re.escape(_COMMENT) + rb'\r?\nPRIMECLIMB_BOARD = "[^"]*"\r?\n', b"", settings)
