"""The profiles' database, as a copy in memory that the game reads and a file that follows it.

Each change runs twice: at once on the copy, and on the writer's thread on the file. So no frame waits
for a disk or a lock, the game plays on when it cannot save, and a second game's results stay in the file.
"""

import sqlite3
import weakref
from collections.abc import Callable, Hashable
from contextlib import closing
from pathlib import Path
from typing import Any

from game.saves.database_file import LeaveAlone, connect, empty_database, load, prepare, renew_spare
from game.saves.notices import Notices
from game.saves.writer import Writer

Change = Callable[[sqlite3.Connection], object]


class Database:
    def __init__(self, path: Path | None, writer: Writer, notices: Notices) -> None:
        """With no `path`, nothing is read or written."""
        self.notices = notices
        self._path = path
        self._writer = writer
        self._unsaved: dict[Hashable, Change] = {}  # in order; the writer's thread alone touches this
        self._copy = self._open(path) if path else empty_database()
        weakref.finalize(self, self._copy.close)  # throw-away saves need not be closed

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._copy.execute(query, values).fetchall()

    def change(self, change: Change) -> None:
        change(self._copy)
        self.change_file(change, subject=object())

    def change_file(self, change: Change, subject: Hashable) -> None:
        """Change the file alone, in place of any change to the same `subject` that is still unsaved."""

        def save() -> None:
            self._unsaved.pop(subject, None)
            self._unsaved[subject] = change
            self._save()

        if self._path:
            self._writer.later(save)

    def close(self) -> None:
        self._writer.later(self._save)  # a last try for what could not be saved before
        self._copy.close()

    def _open(self, path: Path) -> sqlite3.Connection:
        try:
            copy = load(path, self.notices)
            if path.exists():
                self._writer.later(lambda: renew_spare(path))
        except (LeaveAlone, OSError, sqlite3.Error) as error:
            self._path = None
            cause = getattr(error, "strerror", None) or error
            self.notices.say(f"{path.name} is left as it is, and progress will not be saved: {cause}.")
            return empty_database()
        return copy

    def _save(self) -> None:
        """Make all unsaved changes in one transaction. If the disk refuses, they wait for the next try."""
        if not (self._path and self._unsaved):
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(self._path)) as file:
            file.execute("BEGIN IMMEDIATE")
            prepare(file)
            for subject, change in self._unsaved.items():
                try:
                    change(file)
                except sqlite3.OperationalError:
                    raise
                except Exception:  # not the disk's fault, so it would fail again and hold up the rest
                    del self._unsaved[subject]
                    raise
            file.execute("COMMIT")
        self._unsaved.clear()
