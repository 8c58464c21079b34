"""Writes a journal afresh, without what it no longer needs. Imported only for that."""

from binascii import crc32

from primeclimb import keys, terms
from primeclimb.journal import PUT, SECTOR, SELECT, SIGNATURE, Journal, keyed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from primeclimb.journal import Memory

_HEADER_SIZE = 8
_SMALLEST_PIECE = 256
_WORTH_AN_ERASE = 256
_LONGEST_GAME_LOG = 1024


def compact(journal: Journal, memory: "Memory") -> None:
    if len(journal.logs.get(keys.GAME, b"")) > _LONGEST_GAME_LOG:
        _forget_undone_steps(journal)
    live = _live_keys(journal)
    selects = journal.key != (live[-1] if live else 0)
    size = _HEADER_SIZE + 6 * selects
    for key in live:
        size += 6 + len(journal.values.get(key, b""))
        size += sum([len(entry) + 4 for entry in journal.log(key)])
    if size > SECTOR or 0 < journal.end < min(SECTOR, size + _WORTH_AN_ERASE):
        return
    # The header gives the size, so that a cut before all of it is back is noticed.
    promised = size if journal.end else _HEADER_SIZE
    image = bytearray(SIGNATURE + promised.to_bytes(2, "little"))
    journal.check = crc32(image) & 0x7FFFFF
    for key in live:
        value = journal.get(key)
        image += journal.seal(keyed(SELECT, key) if value is None else keyed(PUT, key, value))
        for entry in journal.log(key):
            image += journal.seal(bytes((len(entry),)) + entry)
    if selects:
        image += journal.seal(keyed(SELECT, journal.key))
    _fill(memory, image)
    journal.end = size


def _live_keys(journal: Journal) -> list[int]:
    # The game goes last, so that a cut spares the most that it can of the rest.
    return [key for key in range(31, -1, -1) if key in journal.values or key in journal.logs]


def _forget_undone_steps(journal: Journal) -> None:
    """A session keeps its log short between turns, but one turn can hold any number of undos."""
    kept: list[bytes] = []
    for entry in journal.log(keys.GAME):
        if kept and entry == bytes((terms.UNDO,)):
            kept.pop()
        else:
            kept.append(entry)
    journal.logs[keys.GAME] = bytearray(b"".join([bytes((len(step),)) + step for step in kept]))


def _fill(memory: "Memory", image: bytearray) -> None:
    """Make the sector the image, then blank bytes: in one write, if the heap has room for it."""
    size = SECTOR
    while True:
        try:
            piece = bytearray(size)
            break
        except MemoryError:
            if size == _SMALLEST_PIECE:
                raise
            size //= 2
    blank = b"\xff" * _SMALLEST_PIECE
    for start in range(SECTOR - size, -1, -size):
        for at in range(0, size, _SMALLEST_PIECE):
            part = image[start + at : start + at + _SMALLEST_PIECE]
            piece[at : at + _SMALLEST_PIECE] = blank
            piece[at : at + len(part)] = part
        memory[start : start + size] = piece
