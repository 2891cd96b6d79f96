"""The profiles' SQLite file: its tables, and opening it whatever state it is in."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from game.saves.files import write_atomically
from game.saves.notices import Notices

VERSION = 1
MAX_BYTES = 128 * 1024 * 1024
LOCK_WAIT_SECONDS = 5.0

# A file is recognised by these very statements: to change one, raise VERSION and convert old files.
SCHEMA = (
    "CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL, created REAL NOT NULL)",
    "CREATE TABLE records (profile TEXT, key TEXT, json TEXT NOT NULL, PRIMARY KEY (profile, key))",
    "CREATE TABLE results (profile TEXT, mode TEXT, number INTEGER, wins INTEGER NOT NULL,"
    " json TEXT NOT NULL, PRIMARY KEY (profile, mode, number)) WITHOUT ROWID",
    "CREATE TABLE learned (profile TEXT, fighter TEXT, fingerprint TEXT NOT NULL, data BLOB NOT NULL,"
    " PRIMARY KEY (profile, fighter))",
)
ADD_PROFILE = "INSERT OR IGNORE INTO profiles VALUES (?, ?, ?)"
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}


class Damaged(Exception):
    """The file is not what this game wrote."""


class LeaveAlone(Exception):
    """The file may be sound, but this game must not write to it. The message says why."""


def connect(path: Path | str) -> sqlite3.Connection:
    """One thread uses each connection, but the garbage collector may close it from another."""
    return sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)


def empty_database() -> sqlite3.Connection:
    database = connect(":memory:")
    prepare(database)
    return database


def prepare(database: sqlite3.Connection) -> None:
    """Give a new database its tables, and refuse any other that is not of this version."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise LeaveAlone("it comes from a newer version of the game")
    schema = {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
    if version == 0 and not schema:
        for statement in (*SCHEMA, f"PRAGMA user_version = {VERSION}"):
            database.execute(statement)
    elif version != VERSION or schema != set(SCHEMA):
        raise Damaged("the profiles are damaged")


def load(path: Path, notices: Notices) -> sqlite3.Connection:
    """A copy in memory of the file. A damaged one is set aside, and the spare takes its place."""
    if not path.exists():
        return empty_database()
    try:
        if path.stat().st_size == 0 and _spare(path).exists():  # SQLite would take it for a new file
            raise Damaged
        return checked_copy(path)
    except Damaged:
        return _recover(path, notices)


def _recover(path: Path, notices: Notices) -> sqlite3.Connection:
    try:
        copy, outcome = checked_copy(_spare(path)), "are as they were when the game last started"
    except (Damaged, FileNotFoundError):
        copy, outcome = empty_database(), "start anew"
    aside = path.with_stem(f"{path.stem}-damaged-{time.time_ns() // 1_000_000}")
    write_atomically(aside, path.read_bytes())  # first, so that a kill or a full disk loses nothing
    write_atomically(path, copy.serialize())
    notices.say(f"{path.name} was damaged, and is kept as {aside.name}. The profiles {outcome}.")
    return copy


def renew_spare(path: Path) -> None:
    """Keep a second copy of the file, if it is sound and holds anything."""
    with suppress(Damaged), closing(checked_copy(path)) as copy:
        if copy.execute("SELECT 1 FROM profiles").fetchone():
            write_atomically(_spare(path), copy.serialize())


def _spare(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-spare")


def checked_copy(path: Path) -> sqlite3.Connection:
    if path.stat().st_size > MAX_BYTES:
        raise LeaveAlone(f"it is larger than the limit of {MAX_BYTES // 2**20} MB")
    copy = connect(":memory:")
    try:
        _fill(copy, path)
    except BaseException:
        copy.close()
        raise
    return copy


def _fill(copy: sqlite3.Connection, path: Path) -> None:
    try:
        with closing(connect(path)) as file:
            file.execute("BEGIN")  # a backup would wait for a lock for ever; a read gives up
            file.execute("PRAGMA user_version")
            file.backup(copy)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            raise
        raise Damaged from error
    try:
        prepare(copy)
        copy.execute(f"PRAGMA user_version = {VERSION}")  # a damaged header can forbid writing
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise Damaged
    except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
        raise Damaged from error
