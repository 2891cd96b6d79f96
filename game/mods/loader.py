"""Finds the mods, and joins the sound ones to the game's content."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.content import Content, Folder, files_in, is_visible
from game.errors import BadInput
from game.saves import saves_folder

from .layout import check_layout, unused_files

Check = Callable[[Content, Folder], None]  # raises BadInput if that mod, the content's last, is faulty
Stamps = list[tuple[Path, int, int]]


def mods_folder() -> Path:
    return saves_folder() / "mods"


class Mods:
    def __init__(self, root: Path, slow_check: Check | None = None) -> None:
        """`slow_check` is made once for each version of a mod, after the others."""
        self.root, self._slow_check = root, slow_check
        self.stamps: dict[Path, Stamps] = {}  # of every mod, when it was last read
        self.loaded: dict[Path, Folder] = {}
        self.faults: dict[Path, str] = {}

    @property
    def content(self) -> Content:
        return Content(self.loaded.values())

    def changed(self) -> bool:
        return self._stamps() != self.stamps

    def load(self) -> list[str]:
        """Read the mods that are new or changed, and return what the player should be told.

        One that was sound and has been spoilt since stays as it was, so that a typo ends no session.
        """
        stamps, old, known = self._stamps(), self.loaded, self.faults
        changed = [path for path in stamps if stamps[path] != self.stamps.get(path)]
        kept = {path: folder for path, folder in old.items() if path not in (*changed, *known)}
        self.stamps, self.loaded = stamps, {}
        self.faults = self._admit({path: kept.get(path) or Folder(path) for path in stamps}, old)
        self._admit({path: old[path] for path in self.faults if path in old}, old)
        if self.loaded == old:  # in another order, the same mods would pass for new content
            self.loaded = old
        told = [
            f"The mod {path.name} is {'not reloaded' if path in self.loaded else 'left out'}. {fault}"
            for path, fault in self.faults.items()
            if path in changed or fault != known.get(path)
        ]
        return told + [
            each for path in changed if path not in self.faults for each in unused_files(self.loaded[path])
        ]

    def _admit(self, mods: dict[Path, Folder], old: dict[Path, Folder]) -> dict[Path, str]:
        """Load those that are sound, and return the others' faults."""
        faults = {}
        for path, mod in mods.items():
            from .data_checks import check_data  # it imports both modes, which most starts can do without

            content = Content([*self.loaded.values(), mod])
            try:
                check_layout(content, mod)
                check_data(content, mod)
                if self._slow_check and mod is not old.get(path):
                    self._slow_check(content, mod)
                self.loaded[path] = mod
            except BadInput as fault:
                faults[path] = str(fault)
        if 0 < len(faults) < len(mods):  # one may need another that came after it
            return self._admit({path: mods[path] for path in faults}, old)
        return faults

    def _stamps(self) -> dict[Path, Stamps]:
        try:
            paths = sorted(path for path in self.root.iterdir() if is_visible(path.name))
        except OSError:  # most players have no such folder
            return {}
        return {path: _stamps(path) for path in paths}


def _stamps(mod: Path) -> Stamps:
    stamps = [(mod, 0, 0)]
    for path in files_in(mod):
        with suppress(OSError):  # an editor may be replacing it
            status = path.stat()
            stamps.append((path, status.st_mtime_ns, status.st_size))
    return stamps


def installed_content() -> Content:
    """The game's content with the player's mods, for a command that opens no window."""
    mods = Mods(mods_folder())
    for notice in mods.load():
        print(f"evenodds: {notice}", file=sys.stderr)
    return mods.content
