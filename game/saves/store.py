"""The saves folder, opened."""

import reprlib
from pathlib import Path
from typing import Self

from game.saves.database import Database
from game.saves.files import saves_folder
from game.saves.notices import Notices
from game.saves.profile import Profile
from game.saves.profiles import Profiles
from game.saves.replays import Replays
from game.saves.settings import Settings
from game.saves.settings_file import Values, read_settings, values_of, write_changes
from game.saves.writer import Writer

SETTINGS_FILE = "settings.toml"
PROFILES_FILE = "profiles.sqlite3"
MISTAKES_SHOWN = 5


class Saves:
    """Nothing here raises or waits because of the disk: trouble comes out of `notices`."""

    def __init__(self, folder: Path | None) -> None:
        """With no `folder`, everything starts from its default and lasts only as long as this object."""
        self.folder = folder
        self.levels_folder = folder and folder / "levels"
        self.notices = Notices()
        self._writer = Writer(self.notices)
        self._database = Database(folder and folder / PROFILES_FILE, self._writer, self.notices)
        self.profiles = Profiles(self._database)
        self.replays = Replays(folder and folder / "replays", self._writer, self.notices)
        self.settings = self._read_settings()
        self._saved_settings = values_of(self.settings)
        self._profile = self._chosen_profile()
        self._saved_name = self._profile.name

    @property
    def profile(self) -> Profile:
        """Whoever is playing. Set it to switch."""
        return self._profile if self._profile in self.profiles.all else self.profiles.all[0]

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self._profile = profile
        self.save_settings()

    def save_settings(self) -> None:
        """Write whatever has changed in `settings`. Other lines keep what the file now says."""
        if self.profile.name != self._saved_name:
            self.settings.profile = self._saved_name = self.profile.name
        before, self._saved_settings = self._saved_settings, values_of(self.settings)
        if changes := {key: value for key, value in self._saved_settings.items() if value != before[key]}:
            self._write_settings(changes)

    def catch_up(self) -> None:
        """Take in the progress that another copy of the game has saved, so as not to write over it."""
        self._database.catch_up()

    @property
    def busy(self) -> bool:
        """Whether something is still on its way to the disk."""
        return self._writer.busy

    def flush(self) -> None:
        """Wait until everything so far is on disk."""
        self._writer.wait()

    def close(self) -> None:
        self.save_settings()
        self._database.close()
        self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _chosen_profile(self) -> Profile:
        named, first = self.profiles.named(self.settings.profile), self.profiles.all[0]
        if self.settings.profile and not named:
            wanted = reprlib.repr(self.settings.profile)
            self.notices.say(f"{SETTINGS_FILE}: there is no profile {wanted}, so {first.name} is playing.")
        return named or first

    def _read_settings(self) -> Settings:
        if self.folder is None:
            return Settings()
        settings, mistakes = read_settings(self.folder / SETTINGS_FILE)
        for mistake in mistakes[:MISTAKES_SHOWN]:
            self.notices.say(mistake)
        if mistakes[MISTAKES_SHOWN:]:
            self.notices.say(f"{SETTINGS_FILE} has {len(mistakes) - MISTAKES_SHOWN} more mistakes.")
        if not mistakes and not (self.folder / SETTINGS_FILE).exists():
            self._write_settings({})  # so that there is a file to edit
        return settings

    def _write_settings(self, changes: Values) -> None:
        def write() -> None:
            if self.folder and not write_changes(self.folder / SETTINGS_FILE, changes):
                self.notices.say(f"Settings are not saved until {SETTINGS_FILE} is mended or removed.")

        self._writer.later(write)


def open_saves() -> Saves:
    """The player's own saves."""
    return Saves(saves_folder())


def throwaway_saves() -> Saves:
    """Saves for bots, pictures and benchmarks, which touch nothing of the player's."""
    return Saves(None)
