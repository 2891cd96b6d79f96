"""The profiles' SQLite file, and the copy of it in memory that the game reads.

Each change runs twice: at once on the copy, and on the writer's thread on the file. So no frame waits
for a disk or a lock, the game plays on when it cannot save, and a second game's results stay in the file.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from game.saves.notices import Notices
from game.saves.writer import Writer

VERSION = 1
MAX_BYTES = 128 * 1024 * 1024
LOCK_WAIT_SECONDS = 5.0

SCHEMA = (
    "CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL, created REAL NOT NULL)",
    "CREATE TABLE records (profile TEXT, key TEXT, json TEXT NOT NULL, PRIMARY KEY (profile, key))",
    "CREATE TABLE results (profile TEXT, mode TEXT, number INTEGER, wins INTEGER NOT NULL,"
    " json TEXT NOT NULL, PRIMARY KEY (profile, mode, number)) WITHOUT ROWID",
    "CREATE TABLE learned (profile TEXT, fighter TEXT, fingerprint TEXT NOT NULL, data BLOB NOT NULL,"
    " PRIMARY KEY (profile, fighter))",
)

Change = Callable[[sqlite3.Connection], object]


class Damaged(Exception):
    """The file is not what this game wrote."""


class LeaveAlone(Exception):
    """The file may be sound, but this game must not write to it. The message says why."""


class Database:
    def __init__(self, path: Path | None, writer: Writer, notices: Notices) -> None:
        """With no `path`, nothing is read or written."""
        self.notices = notices
        self._path = path
        self._writer = writer
        self._unsaved: list[Change] = []  # the writer's thread alone touches this
        self._copy = self._load()

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._copy.execute(query, values).fetchall()

    def change(self, change: Change) -> None:
        change(self._copy)
        self.change_file(change)

    def change_file(self, change: Change) -> None:
        """Make a change that is too slow for a frame, and so is not made to the copy."""
        if path := self._path:
            self._writer.later(lambda: self._save(path, change))

    def close(self) -> None:
        if self._unsaved:
            self.change_file(lambda _: None)  # a last try for what could not be saved before
        self._copy.close()

    def _save(self, path: Path, change: Change) -> None:
        self._unsaved.append(change)
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path)) as file:
            file.execute("BEGIN IMMEDIATE")
            _prepare(file)
            for unsaved in self._unsaved:
                try:
                    unsaved(file)
                except sqlite3.OperationalError:  # the disk's fault, so worth another try
                    raise
                except Exception:
                    self._unsaved.remove(unsaved)
                    raise
            file.execute("COMMIT")
        self._unsaved.clear()

    def _load(self) -> sqlite3.Connection:
        if path := self._path:
            try:
                try:
                    if path.exists():
                        return _copy_of(path)
                except Damaged:
                    aside = path.with_name(f"{path.stem}-damaged-{time.time_ns() // 1_000_000}{path.suffix}")
                    path.rename(aside)
                    self.notices.say(
                        f"{path.name} is damaged. It is kept as {aside.name}; profiles start anew."
                    )
            except (LeaveAlone, OSError, sqlite3.OperationalError) as error:
                self._path = None
                self.notices.say(f"{path.name} is left as it is, and progress will not be saved: {error}.")
        empty = _connect(":memory:")
        _prepare(empty)
        return empty


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)


def _prepare(database: sqlite3.Connection) -> None:
    """Give a new database its tables, and refuse any other that is not of this version."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    schema = {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
    if version > VERSION:
        raise LeaveAlone("it comes from a newer version of the game")
    if version == 0 and not schema:
        for statement in (*SCHEMA, f"PRAGMA user_version = {VERSION}"):
            database.execute(statement)
    elif version != VERSION or schema != set(SCHEMA):
        raise Damaged("the profiles are damaged")


def _copy_of(path: Path) -> sqlite3.Connection:
    if path.stat().st_size > MAX_BYTES:
        raise LeaveAlone(f"it is larger than the limit of {MAX_BYTES // 2**20} MB")
    copy = _connect(":memory:")
    try:
        with closing(_connect(path)) as file:
            file.execute("BEGIN")  # a backup would wait for a lock for ever; a read gives up
            file.execute("PRAGMA user_version")
            file.backup(copy)
        _prepare(copy)
        if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            raise
        raise Damaged from error
    return copy


_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
}
