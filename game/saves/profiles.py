"""Everyone who plays on this machine."""

import sqlite3
import time
import unicodedata
import uuid

from game.errors import BadInput
from game.saves.database import Database
from game.saves.database_file import ADD_PROFILE
from game.saves.profile import Profile

MAX_PROFILES = 24
MAX_NAME_LENGTH = 24
FIRST_ID = "first"  # fixed, so that two games that both start on an empty folder make the same profile
FIRST_NAME = "Player 1"


class Profiles:
    """Never empty. A name or an action that cannot be used raises BadInput, fit for the screen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.all = [
            Profile(database, identity.decode(errors="replace"), _visible(name.decode(errors="replace")))
            for identity, name in database.rows(_LIST)
        ]
        if not self.all:
            self._add(FIRST_ID, FIRST_NAME)

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.all if each.name.casefold() == _visible(name).casefold()), None)

    def create(self, name: str) -> Profile:
        if len(self.all) >= MAX_PROFILES:
            raise BadInput(f"There is room for {MAX_PROFILES} profiles; delete one first.")
        return self._add(uuid.uuid4().hex, self._usable(name, None))

    def rename(self, profile: Profile, name: str) -> None:
        profile.name = self._usable(name, profile)
        values = (profile.name, profile.id)
        self._database.change(lambda database: database.execute(_RENAME, values))

    def delete(self, profile: Profile) -> None:
        """Remove the profile and all its progress. Deleting the last one leaves a new, empty one."""

        def erase(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM profiles WHERE id = ?", (profile.id,))
            for table in ("records", "results", "learned"):
                database.execute(f"DELETE FROM {table} WHERE profile = ?", (profile.id,))

        self.all.remove(profile)
        self._database.change(erase)
        if not self.all:
            self._add(uuid.uuid4().hex, FIRST_NAME)

    def _add(self, identity: str, name: str) -> Profile:
        values = (identity, name, time.time())
        self._database.change(lambda database: database.execute(ADD_PROFILE, values))
        self.all.append(Profile(self._database, identity, name))
        return self.all[-1]

    def _usable(self, name: str, owner: Profile | None) -> str:
        name = _visible(name)
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            raise BadInput(f"A name has 1 to {MAX_NAME_LENGTH} characters.")
        if self.named(name) not in (None, owner):
            raise BadInput(f"There is already a profile called {name}.")
        return name


def _visible(name: str) -> str:
    """`name` without outer spaces, or the control codes and half characters that no font can draw."""
    kept = (letter for letter in name if unicodedata.category(letter) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip()


_LIST = f"""SELECT CAST(ifnull(id, '') AS BLOB), CAST(ifnull(substr(name, 1, {MAX_NAME_LENGTH}), '') AS BLOB)
    FROM profiles ORDER BY created"""
_RENAME = "UPDATE profiles SET name = ? WHERE id = ?"
