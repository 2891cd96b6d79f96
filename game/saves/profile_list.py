"""Everyone who plays on this machine."""

import sqlite3
import unicodedata
import uuid

from game.errors import BadInput
from game.saves.database import Database
from game.saves.database_file import ProfileData
from game.saves.profile import Profile, id_named

MAX_PROFILES = 24
MAX_NAME_LENGTH = 24
FIRST_NAME = "Player 1"


class Profiles:
    """Never empty. A name or an action that cannot be used raises BadInput, fit for the screen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._all: list[Profile] = []
        self._merge(database.load())
        if self._all:
            database.write()  # which checks the file against its spare
        else:
            self._add(FIRST_NAME, what="")

    @property
    def all(self) -> list[Profile]:
        self._merge(self._database.take_snapshot())
        return self._all

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.all if each.name.casefold() == _visible(name).casefold()), None)

    def create(self, name: str) -> Profile:
        if len(self.all) >= MAX_PROFILES:
            raise BadInput(f"There is room for {MAX_PROFILES} profiles; delete one first.")
        return self._add(self._usable(name, None))

    def rename(self, profile: Profile, name: str) -> None:
        name = self._usable(name, profile)

        def write(database: sqlite3.Connection, identity: str) -> None:
            if id_named(database, name) not in (None, identity):
                raise BadInput(f"another copy of the game has made a profile called {name}")
            database.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, identity))

        profile.write(write)
        profile.data.name = name

    def delete(self, profile: Profile) -> None:
        """Remove the profile and all its progress. Deleting the last one leaves a new, empty one."""

        def write(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM profiles WHERE id = ?", (profile.id,))
            for table in ("records", "results", "learned"):
                database.execute(f"DELETE FROM {table} WHERE profile = ?", (profile.id,))

        self._all.remove(profile)
        self._database.write(write, what="progress")
        if not self._all:
            self._add(FIRST_NAME)

    def _add(self, name: str, what: str = "progress") -> Profile:
        profile = Profile(self._database, uuid.uuid4().hex, ProfileData(name))
        self._all.append(profile)
        profile.write(lambda database, identity: None, what)
        return profile

    def _merge(self, snapshot: dict[str, ProfileData]) -> None:
        """Take in the file's profiles. One that another copy has deleted stays: it may be in play here."""
        known = {profile.id: profile for profile in self._all}
        for identity, data in snapshot.items():
            data.name = _visible(data.name)[:MAX_NAME_LENGTH]
            same_name = [each for each in self._all if each.id not in snapshot and each.name == data.name]
            for profile in [known[identity]] if identity in known else same_name:
                profile.data = data
            if identity not in known and not same_name:
                self._all.append(Profile(self._database, identity, data))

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
