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

from game.saves.compression import compress, decompress
from game.saves.database import Database
from game.saves.database_file import LEARNED, PROFILES, RECORDS, ProfileData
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
                database.execute(_RENAME_RECORD, (owner, key, _damaged(key)))
            merged = new if stored == old else msgspec.json.encode(change(record or kind()))
            database.execute(_PUT_RECORD, (owner, key, merged.decode()))

        self.write(write)
        return self.get(key, kind)

    def learned(self, key: str) -> bytes | None:
        """What the fighter `key` has learned of this player, whatever its fingerprint."""
        return self._decompress(key, self.data.learned[key][1]) if key in self.data.learned else None

    def learned_fingerprint(self, key: str) -> str | None:
        """The fingerprint that was stored with that."""
        return self.data.learned[key][0] if key in self.data.learned else None

    def update_learned(
        self, key: str, change: Callable[[bytes | None], bytes], fingerprint: str = ""
    ) -> None:
        """Store `change(what was learned)`, with the `fingerprint` of the shipped data that it adds to."""
        old = self.learned(key)
        new = change(old)
        self.data.learned[key] = fingerprint, compress(new, MAX_LEARNED_BYTES, level=0)  # 0 takes no time

        def write(database: sqlite3.Connection, owner: str) -> None:
            row = database.execute(f"{LEARNED} WHERE profile = ? AND fighter = ?", (owner, key)).fetchone()
            stored = self._decompress(key, row[-1]) if row else None
            if row and stored is None:
                database.execute(_RENAME_LEARNED, (owner, key, _damaged(key)))
            merged = new if stored == old else change(stored)
            database.execute(_PUT_LEARNED, (owner, key, fingerprint, compress(merged, MAX_LEARNED_BYTES)))

        self.write(write)

    def table(self, fighter: str, fingerprint: str) -> bytes | None:
        return self.learned(fighter) if self.learned_fingerprint(fighter) == fingerprint else None

    def put_table(self, fighter: str, fingerprint: str, encode: Callable[[], bytes]) -> None:
        self.update_learned(fighter, lambda _: encode(), fingerprint)

    def reset_learning(self) -> None:
        """Forget the learned data and each record under "learned.". Other records and the history stay."""

        def write(database: sqlite3.Connection, owner: str) -> None:
            database.execute("DELETE FROM learned WHERE profile = ?", (owner,))
            database.execute("DELETE FROM records WHERE profile = ? AND key GLOB 'learned.*'", (owner,))

        self.data.learned.clear()
        for key in [key for key in self.data.records if key.startswith("learned.")]:
            del self.data.records[key]
        self.write(write)

    def _decompress(self, key: str, data: bytes | None) -> bytes | None:
        try:
            return decompress(data or b"", MAX_LEARNED_BYTES)
        except ValueError as error:
            self._database.notices.say(f"What {key} had learned cannot be used: {error}.")
            return None


def id_named(database: sqlite3.Connection, name: str) -> str | None:
    rows = database.execute(PROFILES).fetchall()
    return next((identity for identity, other in rows if str(other).casefold() == name.casefold()), None)


def _decode(json: bytes | None, kind: type[Record]) -> Record | None:
    """The record, which is `kind()` if there is no `json`; None if it is damaged."""
    try:
        return kind() if json is None else msgspec.json.decode(json, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        return None


def _damaged(key: str) -> str:
    return f"damaged.{uuid.uuid4().hex[:8]}.{key}"


_ADD_PROFILE = "INSERT OR IGNORE INTO profiles (id, name, created) VALUES (?, ?, ?)"
_PUT_RECORD = "REPLACE INTO records (profile, key, json) VALUES (?, ?, ?)"
_PUT_LEARNED = "REPLACE INTO learned (profile, fighter, fingerprint, data) VALUES (?, ?, ?, ?)"
_RENAME_RECORD = "UPDATE records SET key = ?3 WHERE profile = ?1 AND key = ?2"
_RENAME_LEARNED = "UPDATE learned SET fighter = ?3 WHERE profile = ?1 AND fighter = ?2"
