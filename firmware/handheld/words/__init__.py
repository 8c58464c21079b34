"""The text of one language, read from the drive a section at a time so that it takes no heap."""

import os

FOLDER = __file__[: -len("__init__.py")]


def languages() -> list[str]:
    return sorted([name[:2] for name in os.listdir(FOLDER) if name[2:] == ".txt"])


class Words:
    def __init__(self, language: str) -> None:
        self.language = language if language in languages() else "en"
        self._file = open(FOLDER + self.language + ".txt", "rb")
        self._starts = [0]
        self._sections = [b""]
        position = 0
        while True:
            chunk = b"\n" + self._file.read(1024) + self._file.readline()
            if len(chunk) == 1:
                break
            at = chunk.find(b"\n[")
            while at >= 0:
                self._sections.append(chunk[at + 2 : chunk.find(b"]", at)])
                self._starts.append(position + at)
                at = chunk.find(b"\n[", at + 1)
            position += len(chunk) - 1
        self._starts.append(position)

    def say(self, key: str, *values: object) -> str:
        """The text of `section.name`, with {0}, {1} filled in and | as a new line."""
        section, name = key.encode().split(b".")
        if section in self._sections:
            index = self._sections.index(section)
            self._file.seek(self._starts[index])
            lines = self._file.read(self._starts[index + 1] - self._starts[index])
            at = lines.find(b"\n" + name + b" = ")
            if at >= 0:
                end = lines.find(b"\n", at + 1)
                text = lines[at + len(name) + 4 : end if end > 0 else len(lines)].decode()
                return text.strip().replace("|", "\n").format(*values)
        if self.language != "en":
            return Words("en").say(key, *values)  # A translation may be unfinished.
        raise KeyError(key)
