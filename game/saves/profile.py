"""One player's progress: records that the modes define, history, and what the opponent has learned.

It is read and changed in memory, and each change is queued for the file. If another copy of the game has
changed the same row meanwhile, `change` is called again on that copy's value, on the writer's thread.
So a `change` must use nothing that may be altered after it is handed over.
"""

import sqlite3
import time
import uuid
from collections.abc import Callable
from typing import TypeVar

import msgspec

from game.saves.compression import decompress
from game.saves.database import Database
from game.saves.database_file import PROFILES, RECORDS, ProfileData
from game.saves.history import History, Mode

MAX_LEARNED_BYTES = 16 * 1024 * 1024

Record = TypeVar("Record", bound=msgspec.Struct)


class Profile:
    def __init__(self, database: Database, identity: str, data: ProfileData) -> None:
        self.id, self.data = identity, data
        self._database = database

    @property
    def name(self) -> str:
        return self.data.name

    def write(self, change: Callable[[sqlite3.Connection, str], object], what: str = "progress") -> None:
        """Queue `change(the file, this profile's id in it)`. The profile is added if the file lacks it."""
        name = self.name

        def write(database: sqlite3.Connection) -> None:
            if self.id not in dict(database.execute(PROFILES)):
                self.id = id_named(database, name) or self.id  # another copy may have made the same one
                database.execute(_ADD_PROFILE, (self.id, name, time.time()))
            change(database, self.id)

        self._database.write(write, what=what)

    def history(self, mode: Mode) -> History:
        return History(mode, lambda: self.data.results[mode], self.write, self._database.notices)

    def get(self, key: str, kind: type[Record]) -> Record:
        """The record under `key`, or `kind()`: give each of its fields a default."""
        if (record := _decode(self.data.records.get(key), kind)) is None:
            self._database.notices.say(f"The record {key!r} of this profile is damaged, and starts anew.")
        return kind() if record is None else record

    def put(self, key: str, record: Record) -> None:
        """Store `record`, whatever was there. For anything that adds up, use `update`."""
        kind, json = type(record), msgspec.json.encode(record)
        self.update(key, kind, lambda _: msgspec.json.decode(json, type=kind))

    def update(self, key: str, kind: type[Record], change: Callable[[Record], Record]) -> Record:
        """Store `change(the record)`, and return it."""
        old = self.data.records.get(key)
        new = self.data.records[key] = msgspec.json.encode(change(self.get(key, kind)))

        def write(database: sqlite3.Connection, owner: str) -> None:
            row = database.execute(f"{RECORDS} WHERE profile = ? AND key = ?", (owner, key)).fetchone()
            stored = row[-1] if row else None
            if (record := _decode(stored, kind)) is None:
                database.execute(_RENAME_RECORD, (owner, key, f"damaged.{uuid.uuid4().hex[:8]}.{key}"))
            merged = new if stored == old else msgspec.json.encode(change(record or kind()))
            database.execute(_PUT_RECORD, (owner, key, merged.decode()))

        self.write(write)
        return self.get(key, kind)

    def learned(self, key: str) -> bytes | None:
        """The table that the fighter `key` learned in version 0.1.0. Later learning is in records."""
        if key not in self.data.learned:
            return None
        try:
            return decompress(self.data.learned[key] or b"", MAX_LEARNED_BYTES)
        except ValueError as error:
            self._database.notices.say(f"What {key} had learned cannot be used: {error}.")
            return None

    def reset_learning(self) -> None:
        """Forget the learned data and each record under "learned.". Other records and the history stay."""

        def write(database: sqlite3.Connection, owner: str) -> None:
            database.execute("DELETE FROM learned WHERE profile = ?", (owner,))
            database.execute("DELETE FROM records WHERE profile = ? AND key GLOB 'learned.*'", (owner,))

        self.data.learned.clear()
        for key in [key for key in self.data.records if key.startswith("learned.")]:
            del self.data.records[key]
        self.write(write)


def id_named(database: sqlite3.Connection, name: str) -> str | None:
    rows = database.execute(PROFILES).fetchall()
    return next((identity for identity, other in rows if str(other).casefold() == name.casefold()), None)


def _decode(json: bytes | None, kind: type[Record]) -> Record | None:
    """The record, which is `kind()` if there is no `json`; None if it is damaged."""
    try:
        return kind() if json is None else msgspec.json.decode(json, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


_ADD_PROFILE = "INSERT OR IGNORE INTO profiles (id, name, created) VALUES (?, ?, ?)"
_PUT_RECORD = "REPLACE INTO records (profile, key, json) VALUES (?, ?, ?)"
_RENAME_RECORD = "UPDATE records SET key = ?3 WHERE profile = ?1 AND key = ?2"
