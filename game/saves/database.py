"""The profiles' database, as a copy in memory that the game reads and a file that follows it.

Each change runs twice: at once on the copy, and on the writer's thread on the file. So no frame waits
for a disk or a lock, the game plays on when it cannot save, and a second game's results stay in the file.
"""

import sqlite3
import weakref
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from game.saves.database_file import (
    Damaged,
    LeaveAlone,
    checked_copy,
    connect,
    empty_database,
    load,
    prepare,
    renew_spare,
)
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
        self._read_from(self._open(path) if path else empty_database())
        self._changes = 0
        self._rereads: SimpleQueue[tuple[int, sqlite3.Connection]] = SimpleQueue()  # after so many changes
        self._stand_ins: dict[Hashable, Any] = {}

    def rows(self, query: str, *values: object) -> list[Any]:
        self._take_reread()
        return self._copy.execute(query, values).fetchall()

    def stand_ins(self) -> dict[Hashable, Any]:
        """A place for what `change_file` kept out of the copy. It is emptied when the file is read again."""
        self._take_reread()
        return self._stand_ins

    def change(self, change: Change) -> None:
        self._take_reread()
        change(self._copy)
        self.change_file(change, subject=object())

    def change_file(self, change: Change, subject: Hashable) -> None:
        """Change the file alone, in place of any change to the same `subject` that is still unsaved."""

        def save() -> None:
            self._unsaved.pop(subject, None)
            self._unsaved[subject] = change
            self._save()

        self._changes += 1
        if self._path:
            self._writer.later(save)

    def catch_up(self) -> None:
        """Read the file again soon, for what another game has saved. If that fails, the copy stays."""
        self._take_reread()
        changes = self._changes

        def reread() -> None:
            self._save()
            with suppress(Damaged, LeaveAlone, OSError, sqlite3.Error):
                if self._path:
                    self._rereads.put((changes, checked_copy(self._path)))

        if self._path:
            self._writer.later(reread)

    def _take_reread(self) -> None:
        while not self._rereads.empty():
            changes, reread = self._rereads.get()
            if changes == self._changes:
                self._close_copy()
                self._read_from(reread)
                self._stand_ins.clear()
            else:  # it lacks this game's latest
                reread.close()

    def _read_from(self, copy: sqlite3.Connection) -> None:
        self._copy = copy
        self._close_copy = weakref.finalize(self, copy.close)  # throw-away saves need not be closed

    def close(self) -> None:
        self._writer.later(self._save)  # a last try for what could not be saved before
        self._close_copy()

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
