"""Opens the saves folder, and joins its parts: settings, profiles and replays."""

import reprlib
from pathlib import Path
from typing import Self

from game.saves.background_writer import BackgroundWriter
from game.saves.database import Database
from game.saves.files import saves_folder
from game.saves.notices import Notices
from game.saves.profile import Profile
from game.saves.profile_list import Profiles
from game.saves.replay_folder import Replays
from game.saves.settings import Settings
from game.saves.settings_file import Values, read_settings, values_of, write_changes

SETTINGS_FILE = "settings.toml"
PROFILES_FILE = "profiles.sqlite3"
MISTAKES_SHOWN = 5


class Saves:
    """Once open, only `flush`, `unsaved` and `close` wait for the disk. Trouble comes out of `notices`."""

    def __init__(self, folder: Path | None) -> None:
        """With no `folder`, everything starts from its default and lasts only as long as this object."""
        self.folder = folder
        self.levels_folder = folder and folder / "levels"
        self.notices = Notices()
        self._writer = BackgroundWriter(folder, self.notices)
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
            self._writer.submit(self._write_settings, changes, what="settings")

    def catch_up(self) -> None:
        """Take in the progress that another copy of the game has saved, so as not to write over it."""
        self._database.write()

    def flush(self) -> None:
        """Wait until everything so far has been tried."""
        self._writer.wait()

    def unsaved(self) -> str:
        """Try again to write everything, and wait. A sentence on what is still not on disk, if anything."""
        self.save_settings()
        self._writer.retry()
        self.flush()
        lost = [job.what for job in self._writer.unfinished if job.what]
        replays = f"{lost.count('replay')} replays" if lost.count("replay") > 1 else "a replay"
        names = ", ".join(replays if what == "replay" else what for what in sorted(set(lost)))
        return f"Could not save {names} ({self._writer.cause})." if lost else ""

    def close(self) -> None:
        """Save what can be saved."""
        self.unsaved()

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
            self._writer.submit(self._write_settings)  # so that there is a file to edit
        return settings

    def _write_settings(self, *changes: Values) -> None:
        assert self.folder
        write_changes(self.folder / SETTINGS_FILE, {key: each[key] for each in changes for key in each})


def open_saves() -> Saves:
    """The player's own saves."""
    return Saves(saves_folder())


def throwaway_saves() -> Saves:
    """Saves for bots, pictures and benchmarks, which touch nothing of the player's."""
    return Saves(None)
