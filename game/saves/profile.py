"""One player's progress: records that the modes define, history, and what the opponent has learned."""

import sqlite3
import uuid
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import msgspec

from game.saves.database import Database
from game.saves.history import History, Mode
from game.saves.packing import pack, unpack

MAX_TABLE_BYTES = 16 * 1024 * 1024
LEARNED = "learned."  # records whose key starts so are forgotten along with the tables

Record = TypeVar("Record", bound=msgspec.Struct)


class Profile:
    def __init__(self, database: Database, identity: str, name: str) -> None:
        self.id = identity
        self.name = name
        self._database = database

    @property
    def _new_tables(self) -> dict[str, tuple[str, Callable[[], bytes]]]:
        return self._database.stand_ins().setdefault(self.id, {})  # type: ignore[no-any-return]

    def history(self, mode: Mode) -> History:
        return History(self._database, self.id, self.name, mode)

    def get(self, key: str, kind: type[Record]) -> Record:
        """The record under `key`, or `kind()`: give each of its fields a default."""
        for (json,) in self._database.rows(_GET, self.id, key):
            if (record := _decode(json, kind)) is not None:
                return record
            self._database.notices.say(f"The record {key!r} of this profile is damaged, and starts anew.")
        return kind()

    def put(self, key: str, record: Record) -> None:
        """Store `record`, whatever was there. For anything that adds up, use `update`."""
        kind, json = type(record), msgspec.json.encode(record)
        self.update(key, kind, lambda _: msgspec.json.decode(json, type=kind))

    def update(self, key: str, kind: type[Record], change: Callable[[Record], Record]) -> Record:
        """Store `change(the record)`, and return it.

        `change` runs again later, on another thread, on the record as it then is on disk, so that two
        games at once lose nothing. It must use nothing that may have changed by then.
        """

        def apply(database: sqlite3.Connection) -> None:
            row = database.execute(_GET, (self.id, key)).fetchone()
            old = _decode(row[0], kind) if row else kind()
            if old is None:
                database.execute(_SET_ASIDE, (self.id, key, f"damaged.{uuid.uuid4().hex[:8]}.{key}"))
            new = change(kind() if old is None else old)
            database.execute(_PUT, (self.id, key, msgspec.json.encode(new).decode()))

        self._database.change(apply)
        return self.get(key, kind)

    def table(self, fighter: str, fingerprint: str) -> bytes | None:
        """What `fighter` has learned, if it grew from the shipped table that has this `fingerprint`."""
        if fighter in self._new_tables:
            grew_from, encode = self._new_tables[fighter]
            return encode() if grew_from == fingerprint else None
        for (packed,) in self._database.rows(_GET_TABLE, self.id, fighter, fingerprint):
            try:
                return unpack(packed or b"", MAX_TABLE_BYTES)
            except ValueError as error:
                self._database.notices.say(f"What {fighter} had learned cannot be used: {error}.")
        return None

    def put_table(self, fighter: str, fingerprint: str, encode: Callable[[], bytes]) -> None:
        """Store `encode()`. It is called later, on another thread, so let it work on a snapshot."""
        encode = cache(encode)
        self._new_tables[fighter] = (fingerprint, encode)
        self._database.change_file(
            lambda file: file.execute(
                _PUT_TABLE, (self.id, fighter, fingerprint, pack(encode(), MAX_TABLE_BYTES))
            ),
            subject=(self.id, fighter),
        )

    def reset_learning(self) -> None:
        """Forget the tables and each record under "learned.". Other records and the history stay."""

        def forget(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM learned WHERE profile = ?", (self.id,))
            database.execute("DELETE FROM records WHERE profile = ? AND key GLOB ?", (self.id, LEARNED + "*"))

        self._new_tables.clear()
        self._database.change(forget)


def _decode(json: bytes | None, kind: type[Record]) -> Record | None:
    try:
        return msgspec.json.decode(json or b"", type=kind)
    except (ValueError, RecursionError):
        return None


_GET = "SELECT CAST(json AS BLOB) FROM records WHERE profile = ? AND key = ?"
_PUT = "REPLACE INTO records VALUES (?, ?, ?)"
_SET_ASIDE = "UPDATE records SET key = ?3 WHERE profile = ?1 AND key = ?2"
_GET_TABLE = "SELECT CAST(data AS BLOB) FROM learned WHERE profile = ? AND fighter = ? AND fingerprint = ?"
_PUT_TABLE = "REPLACE INTO learned VALUES (?, ?, ?, ?)"
