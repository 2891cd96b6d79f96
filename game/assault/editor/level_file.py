"""A level's file, and how the editor keeps from losing anything in it."""

from contextlib import suppress
from pathlib import Path

from game.assault.rules.level import Level, parse, read_level, to_text
from game.errors import BadInput
from game.saves import write_atomically

STARTER = """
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


class LevelFile:
    def __init__(self, path: Path) -> None:
        """Raises BadInput if there is a file and it is not a level."""
        self.path = path
        self._rescue_path = path.with_name(path.name + ".unsaved")
        self.backup_path = path.with_name(path.name + ".bak")
        try:
            self.exists = path.exists()
        except OSError as error:
            raise BadInput(f"cannot read level {path}: {error.strerror}") from None
        self.saved = read_level(path) if self.exists else parse(STARTER)

    def save(self, level: Level) -> bool:
        """Return whether the old file was kept as a backup. Raises BadInput, leaving the old file whole."""
        words = to_text(level)
        if parse(words).rows != level.rows:
            raise BadInput(
                "Not saved: this drawing would be read back as a title. Put more floor in its top row."
            )
        try:
            old = self.path.read_bytes() if self.path.exists() else None
            # Comments, or changes made elsewhere since it was opened, would be lost for good.
            backed_up = old is not None and old != to_text(self.saved).encode()
            if old is not None and backed_up:
                write_atomically(self.backup_path, old)
            write_atomically(self.path.resolve(), words.encode())
        except OSError as error:
            raise BadInput(f"Not saved: {error.strerror} ({self.path})") from None
        self.saved, self.exists = level, True
        self.forget_rescue()
        return backed_up

    def rescue(self, level: Level) -> None:
        """Set unsaved work aside, in case the window is closed on it. Raises OSError."""
        write_atomically(self._rescue_path, to_text(level).encode())

    def rescued(self) -> Level | None:
        try:
            level = read_level(self._rescue_path)
        except BadInput:
            return None
        return level if level != self.saved else None

    def forget_rescue(self) -> None:
        with suppress(OSError):
            self._rescue_path.unlink()
