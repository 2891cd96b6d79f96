"""The profiles' SQLite file: its tables, checking it and reading it."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

VERSION = 1
MAX_BYTES = 128 * 1024 * 1024
LOCK_WAIT_SECONDS = 5.0
WRITE_FORMAT_BYTE = 18  # of SQLite's header; above 2, it opens the file read-only

TABLES = (
    "profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL, created REAL NOT NULL)",
    "records (profile TEXT, key TEXT, json TEXT NOT NULL, PRIMARY KEY (profile, key))",
    "results (profile TEXT, mode TEXT, number INTEGER, wins INTEGER NOT NULL,"
    " json TEXT NOT NULL, PRIMARY KEY (profile, mode, number)) WITHOUT ROWID",
    "learned (profile TEXT, fighter TEXT, fingerprint TEXT NOT NULL, data BLOB NOT NULL,"
    " PRIMARY KEY (profile, fighter))",
)
PROFILES = "SELECT CAST(id AS TEXT), CAST(name AS TEXT) FROM profiles WHERE id NOT NULL ORDER BY created"
RECORDS = "SELECT profile, CAST(key AS TEXT), CAST(json AS BLOB) FROM records"
RESULTS = "SELECT profile, mode, CAST(wins AS INTEGER), CAST(json AS BLOB) FROM results ORDER BY 1, 2, number"
LEARNED = "SELECT profile, fighter, CAST(data AS BLOB) FROM learned"


class DamagedFile(Exception):
    """The file is not a sound database of profiles."""


@dataclass
class ProfileData:
    """One profile's rows, in memory."""

    name: str
    records: dict[str, bytes] = field(default_factory=dict)  # as JSON
    # By mode, oldest first: the wins so far, and the result as JSON.
    results: dict[str, list[tuple[int, bytes]]] = field(default_factory=lambda: defaultdict(list))
    learned: dict[str, bytes] = field(default_factory=dict)  # version 0.1.0's tables, compressed


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def create_tables(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA user_version").fetchone() != (VERSION,):
        for table in TABLES:
            database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
        database.execute(f"PRAGMA user_version = {VERSION}")


@contextmanager
def open_checked(path: Path) -> Iterator[sqlite3.Connection]:
    """Open to read. FileNotFoundError if it is missing or empty; another OSError if it must be left alone."""
    if path.stat().st_size > MAX_BYTES:
        raise OSError(f"{path.name} is larger than the limit of {MAX_BYTES // 2**20} MB")
    try:
        with closing(connect(path)) as database:
            database.execute("BEGIN")
            if database.execute("PRAGMA page_count").fetchone() == (0,):
                raise FileNotFoundError(path)
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise OSError(f"{path.name} comes from a newer version of the game")
            verdict = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != ("ok",) or database.serialize()[WRITE_FORMAT_BYTE] > 2:
                raise DamagedFile
            for query in (PROFILES, RECORDS, RESULTS, LEARNED):
                database.execute(f"{query} LIMIT 0")
            yield database
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise DamagedFile from error
        raise OSError(f"{path.name}: {error}") from error


def read_profiles(database: sqlite3.Connection) -> dict[str, ProfileData]:
    """Every profile by its id, oldest first."""
    profiles = {identity: ProfileData(name or "") for identity, name in database.execute(PROFILES)}
    nobody = ProfileData("")
    for owner, key, json in database.execute(RECORDS):
        profiles.get(owner, nobody).records[key or ""] = json
    for owner, mode, wins, json in database.execute(RESULTS):
        profiles.get(owner, nobody).results[mode].append((wins or 0, json))
    for owner, key, data in database.execute(LEARNED):
        profiles.get(owner, nobody).learned[key] = data
    return profiles
