"""The folder of replays."""

import re
import time
import uuid
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.saves.history import Mode
from game.saves.notices import Notices
from game.saves.replay_file import SUFFIX, ReplayHeader, read_header, set_mark, write_replay
from game.saves.writer import Writer

KEPT_UNMARKED = 100  # of each mode
CATCH_UP_SECONDS = 0.2  # how long a list waits for a replay that is still being written

_OWN_NAME = re.compile(r"(fight|assault)-\d{8}-\d{6}-[0-9a-f]{4}")


class StoredReplay(NamedTuple):
    path: Path
    header: ReplayHeader


class Replays:
    def __init__(self, folder: Path | None, writer: Writer, notices: Notices) -> None:
        """With no `folder`, nothing is kept."""
        self.folder = folder
        self._writer = writer
        self._notices = notices

    def add(self, header: ReplayHeader, payload: object) -> Path | None:
        """Keep a replay, and say where. `payload` is encoded later, so do not change it after this."""
        if self.folder is None:
            return None
        stamp = time.strftime("%Y%m%d-%H%M%S", time.localtime(header.date))
        path = self.folder / f"{header.mode}-{stamp}-{uuid.uuid4().hex[:4]}{SUFFIX}"
        self._writer.later(lambda: write_replay(path, header, payload))
        self._writer.later(lambda: self._prune(path, header.mode))
        return path

    def mark(self, path: Path, marked: bool) -> None:
        """A marked replay is never pruned."""
        self._writer.later(lambda: set_mark(path, marked))

    def delete(self, path: Path) -> None:
        self._writer.later(lambda: path.unlink(missing_ok=True))

    def newest_first(self, mode: Mode | None = None) -> list[StoredReplay]:
        """The replays of `mode`, or all. Files that cannot be read are passed over, and left alone."""
        self._writer.wait(CATCH_UP_SECONDS)
        return self._scan(mode)

    def _files(self) -> list[Path]:
        try:
            return [*self.folder.glob("*" + SUFFIX)] if self.folder else []
        except OSError:  # a folder that may not be entered
            return []

    def _scan(self, mode: Mode | None) -> list[StoredReplay]:
        found = []
        for path in self._files():
            try:
                found.append(StoredReplay(path, read_header(path)))
            except BadInput as error:
                if not isinstance(error.__cause__, FileNotFoundError):  # another game has just pruned it
                    cause = str(error).replace(str(path), path.name)
                    self._notices.say(f"A replay is left out of the list: {cause}.", "unreadable replay")
        wanted = [replay for replay in found if mode in (None, replay.header.mode)]
        return sorted(wanted, key=lambda replay: replay.header.date, reverse=True)

    def _prune(self, newest: Path, mode: Mode) -> None:
        """Spare what the player has marked or renamed, and `newest` even if the clock has gone back."""
        older = [
            path
            for path, header in self._scan(mode)
            if not header.marked and _OWN_NAME.fullmatch(path.stem) and path != newest
        ]
        for path in older[KEPT_UNMARKED - 1 :]:
            path.unlink(missing_ok=True)
