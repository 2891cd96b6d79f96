"""Writes changes to the profiles' file in transactions, and reads back what other copies have saved."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game.saves.background_writer import BackgroundWriter
from game.saves.backup import recover, renew_spare, spare_of
from game.saves.database_file import (
    DamagedFile,
    ProfileData,
    connect,
    create_tables,
    open_checked,
    read_profiles,
)
from game.saves.notices import Notices

Change = Callable[[sqlite3.Connection], object]


class Database:
    def __init__(self, path: Path | None, writer: BackgroundWriter, notices: Notices) -> None:
        """With no `path`, nothing is read or written."""
        self.notices = notices
        self._path, self._writer = path, writer
        self._pending: list[Change] = []
        self._queued = self._committed = 0
        self._snapshots: list[tuple[int, dict[str, ProfileData]]] = []  # each after so many changes

    def load(self) -> dict[str, ProfileData]:
        """The profiles in the file, or failing that in its spare. This alone waits for the disk."""
        for path in (self._path, spare_of(self._path)) if self._path else ():
            with suppress(DamagedFile, OSError), open_checked(path) as database:
                return read_profiles(database)
        return {}

    def write(self, change: Change, what: str = "progress") -> None:
        if self._path:
            self._queued += 1
            self._pending.append(change)
            self.sync(what)

    def sync(self, what: str = "") -> None:
        """Soon commit what is pending, and take a snapshot of the file."""
        if path := self._path:
            self._writer.submit((path, what), partial(self._commit, path, self._queued), what)

    def take_snapshot(self) -> dict[str, ProfileData] | None:
        """The file as it was last read, once, unless that lacks a change that this game has made."""
        committed, profiles = self._snapshots.pop() if self._snapshots else (None, None)
        return profiles if committed == self._queued else None

    def _commit(self, path: Path, queued: int) -> None:
        """Commit the first `queued` changes only, so that none overtakes an earlier write of another file."""
        recover(path, self.notices)
        changes = self._pending[: max(queued - self._committed, 0)]
        with closing(connect(path)) as database:
            database.execute("BEGIN IMMEDIATE")
            create_tables(database)
            for change in changes:
                try:
                    change(database)
                except sqlite3.Error:
                    raise
                except Exception as error:  # it would fail again, and hold up the rest
                    self.notices.say(f"A change to the profile could not be saved: {error}.")
            profiles = read_profiles(database)
            database.execute("COMMIT")
            del self._pending[: len(changes)]
            self._committed += len(changes)
            self._snapshots[:] = [(self._committed, profiles)]
            try:
                renew_spare(path, database)
            except OSError as error:
                self.notices.say(f"The spare copy of the profiles cannot be renewed ({error.strerror}).")
