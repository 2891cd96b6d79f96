"""Keeps unsaved work in draft files, and finds the drafts that other editors left.

Each editor writes only its own draft, `NAME.txt.BASE-ID.unsaved`. BASE identifies the version of the level's
file that the work began from. A draft is an ordinary level file.
"""

import glob
import os
import uuid
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.assault.rules.level import Level, read_level
from game.errors import BadInput
from game.saves import write_atomically

from .level_file import LevelFile, digest

SUFFIX = ".unsaved"
_TAG_PATTERN = ".????????-????????"


class DraftFile(NamedTuple):
    path: Path
    data: bytes
    level: Level
    base: str  # empty if unknown, as for the `NAME.txt.unsaved` of 0.1.0
    modified: float


class Autosave:
    def __init__(self, file: LevelFile, saves_folder: Path | None) -> None:
        self._file = file
        self._id = uuid.uuid4().hex[:8]
        # How a draft's path may begin: beside the level or, failing that, in the saves folder.
        self._prefixes = [file.path]
        if saves_folder:
            self._prefixes.append(saves_folder / "drafts" / digest(os.fsencode(file.path.absolute())))
        self._path: Path | None = None
        self._written: Level | None = None
        self.restored: DraftFile | None = None  # another editor's draft, which this work continues
        self.warning = ""  # why the last draft is not beside the level

    def find(self) -> list[DraftFile]:
        """The readable drafts that differ from the level's file, newest first."""
        drafts = []
        for prefix in self._prefixes:
            tagged = prefix.parent.glob(glob.escape(prefix.name) + _TAG_PATTERN + SUFFIX)
            for path in [Path(f"{prefix}{SUFFIX}"), *tagged]:
                base = path.stem[len(prefix.name) + 1 :].partition("-")[0]
                with suppress(BadInput, OSError):
                    level = read_level(path, self._file.ruleset)
                    drafts.append(DraftFile(path, path.read_bytes(), level, base, path.stat().st_mtime))
        drafts.sort(key=lambda draft: draft.modified, reverse=True)
        return [draft for draft in drafts if draft.level != self._file.saved]

    def write(self, level: Level) -> None:
        """Keep `level` as this editor's draft. Sets `warning` instead of raising."""
        if self.restored and level == self.restored.level and _is_intact(self.restored):
            self.warning = ""
            return
        if level == self._written and self._path and os.path.lexists(self._path) and not self.warning:
            return
        data, name, reason = self._file.text_for(level), self._file.name, None
        base = self._file.base or digest(b"unknown")
        for prefix in self._prefixes:
            path = Path(f"{prefix}.{base}-{self._id}{SUFFIX}")
            try:
                write_atomically(path, data)
            except OSError as error:
                reason = reason or error.strerror
                continue
            if path != self._path:
                self.discard()
            self._path, self._written = path, level
            self.warning = (
                f"Nothing can be written beside {name} ({reason}). A draft is kept in the saves folder."
                if reason
                else ""
            )
            return
        self.warning = f"Your changes to {name} are not saved, and no draft can be kept ({reason})."

    def discard(self) -> None:
        """Remove this editor's draft, and the one that it continues."""
        if self.restored:
            remove(self.restored)
        if self._path:
            with suppress(OSError):
                self._path.unlink()
        self._path = self._written = self.restored = None
        self.warning = ""


def remove(draft: DraftFile) -> None:
    """Delete `draft`, unless its editor is still open and has added to it."""
    if _is_intact(draft):
        with suppress(OSError):
            draft.path.unlink()


def _is_intact(draft: DraftFile) -> bool:
    try:
        return draft.path.read_bytes() == draft.data
    except OSError:
        return False
