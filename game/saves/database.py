"""Writes changes to the profiles' file in transactions, and reads back what other copies have saved."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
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
        self._snapshot: dict[str, ProfileData] = {}

    def load(self) -> dict[str, ProfileData]:
        """The profiles in the file, or failing that in its spare. This alone waits for the disk."""
        for path in (self._path, spare_of(self._path)) if self._path else ():
            with suppress(DamagedFile, OSError), open_checked(path) as database:
                return read_profiles(database)
        return {}

    def write(self, *changes: Change, what: str = "") -> None:
        """Soon commit `changes`, if any, and take a snapshot of the file."""
        self._writer.submit(self._commit, *changes, what=what)

    def take_snapshot(self) -> dict[str, ProfileData]:
        """The file as it was last read, once. Empty while that lacks a change that this game has made."""
        if any(job.write == self._commit for job in self._writer.unfinished):
            return {}
        snapshot, self._snapshot = self._snapshot, {}
        return snapshot

    def _commit(self, *changes: Change) -> None:
        assert self._path
        recover(self._path, self.notices)
        with closing(connect(self._path)) as database:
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
            self._snapshot = profiles
            try:
                renew_spare(self._path, database)
            except OSError as error:
                self.notices.say(f"The spare copy of the profiles cannot be renewed ({error.strerror}).")
