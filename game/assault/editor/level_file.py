"""Opens and saves a level's file, keeping its comments and backing up what a save would lose."""

import hashlib
import os
from itertools import count
from pathlib import Path

from game.assault.rules.level import Level, parse, printable, read_level, read_level_text, update_text
from game.assault.rules.level.files import MAX_FILE_BYTES
from game.assault.rules.ruleset import Ruleset
from game.errors import BadInput
from game.saves import read_at_most, write_atomically

STARTER = """\
........................
........................
...R..XX.........XX.....
......XX..........X..G..
..................X.....
..........XX............
........................
............P...........
........................
....X...........XXX.....
..R.XXX.................
........................
..........XX............
........................
"""


def digest(data: bytes) -> str:
    """A short hash that fits in a file name."""
    return hashlib.sha256(data).hexdigest()[:8]


class LevelFile:
    """Every method that touches the disk raises BadInput on failure, and leaves the file whole."""

    def __init__(self, path: Path, ruleset: Ruleset) -> None:
        self.path, self.ruleset = path, ruleset
        self.name = printable(path.name)
        self.load()

    def load(self) -> None:
        """Read the file. One that is missing, empty or only comments gives a starter board."""
        data = self._read()
        text = read_level_text(self.path) if data else ""
        is_new = all(line.startswith(("# ", "//")) for line in text.splitlines() if line.strip())
        self.saved = parse(STARTER, self.ruleset) if is_new else read_level(self.path, self.ruleset)
        self.is_new, self._data = is_new, data
        self._text = f"{text.strip()}\n{STARTER}".lstrip() if is_new else text
        # The version of the file that the work began from. An old draft may set it back.
        self.base = digest(data)

    def _read(self) -> bytes:
        try:
            return read_at_most(self.path, MAX_FILE_BYTES) if self.path.exists() else b""
        except OSError as error:
            raise BadInput(f"cannot read level {printable(self.path)}: {error.strerror}") from None

    def continue_draft(self, data: bytes, base: str) -> None:
        """Work on from a draft of version `base`. If the file is gone, the draft supplies the comments."""
        self.base = base
        if not self._data:
            self._text = data.decode("utf-8-sig")

    def changed_on_disk(self) -> bool:
        """Whether something else has written the file since it was loaded or saved."""
        return self._read() not in (self._data, b"")

    def text_for(self, level: Level) -> bytes:
        """What the file would hold if `level` were saved."""
        return update_text(self._text, level).encode()

    def save(self, level: Level) -> Path | None:
        """Write `level`. If the file is not the version that the work began from, return its backup."""
        old, new = self._read(), self.text_for(level)
        if len(new) > MAX_FILE_BYTES:
            raise BadInput(f"Not saved: a level file is at most {MAX_FILE_BYTES // 1024} KB")
        backup = self.back_up(old) if old and digest(old) != self.base else None
        self._write(self.path, new)
        self.saved, self.is_new = level, False
        self._data, self._text, self.base = new, new.decode(), digest(new)
        return backup

    def back_up(self, data: bytes) -> Path:
        """Write `data` beside the file, never over another backup."""
        names = (f"{self.path}.bak" if number == 1 else f"{self.path}.{number}.bak" for number in count(1))
        backup = Path(next(name for name in names if not os.path.lexists(name)))
        self._write(backup, data)
        return backup

    def _write(self, path: Path, data: bytes) -> None:
        try:
            write_atomically(path, data)
        except OSError as error:
            raise BadInput(f"Not saved: {error.strerror} ({printable(path)})") from None
