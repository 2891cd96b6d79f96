"""The folder where replays are saved: adding, listing, marking and pruning them."""

import time
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInput
from game.saves.background_writer import BackgroundWriter
from game.saves.files import write_atomically
from game.saves.history import Mode
from game.saves.notices import Notices
from game.saves.replay_file import SUFFIX, ReplayHeader, encode_replay, read_header, set_mark

KEPT_UNMARKED = 100  # of each mode
CATCH_UP_SECONDS = 0.2  # how long a list waits for a replay that is still being written
# Names the replays that may be pruned, oldest first. It lies beside the folder, which players pass on.
RECORDED_FILE = "recorded-replays.txt"


class StoredReplay(NamedTuple):
    path: Path
    header: ReplayHeader


class Replays:
    def __init__(self, folder: Path | None, writer: BackgroundWriter, notices: Notices) -> None:
        """With no `folder`, nothing is kept."""
        self.folder = folder
        self._writer = writer
        self._notices = notices
        self._marks: dict[Path, bool] = {}  # as the player wants them, whether or not that could be written

    def add(self, header: ReplayHeader, payload: object) -> Path | None:
        """Keep a replay, and say where. `payload` is encoded later, so do not change it after this."""
        if self.folder is None:
            return None
        stamp = time.strftime("%Y%m%d-%H%M%S", time.localtime(header.date))
        path = self.folder / f"{header.mode}-{stamp}-{uuid.uuid4().hex[:4]}{SUFFIX}"
        encoded = cache(lambda: encode_replay(header, payload))

        def write() -> None:
            write_atomically(path, encoded())
            with suppress(OSError):  # at worst, a replay is never pruned
                self._prune(path, header.mode)

        self._writer.submit(write, what="replay")
        return path

    def mark(self, path: Path, marked: bool) -> None:
        """A marked replay is never pruned."""
        self._marks[path] = marked
        self._writer.submit(lambda: set_mark(path, self._marks[path]), what="a replay's Keep mark")

    def delete(self, path: Path) -> None:
        self._writer.submit(lambda: path.unlink(missing_ok=True))

    def newest_first(self, mode: Mode | None = None) -> list[StoredReplay]:
        """The replays of `mode`, or all. Files that cannot be read are passed over, and left alone."""
        self._writer.wait(CATCH_UP_SECONDS)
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

    def recorded(self) -> list[Path]:
        """The replays that this game is known to have recorded here, in that order."""
        files = {path.name: path for path in self._files()}
        with suppress(OSError):
            if self.folder:
                names = self.folder.with_name(RECORDED_FILE).read_text("utf-8-sig", "replace").split()
                return [files[name] for name in dict.fromkeys(names) if name in files]
        return []

    def _files(self) -> list[Path]:
        try:
            return [*self.folder.glob("*" + SUFFIX)] if self.folder else []
        except OSError:  # a folder that may not be entered
            return []

    def _prune(self, newest: Path, mode: Mode) -> None:
        recorded, unmarked = [*self.recorded(), newest], []
        for path in recorded:
            with suppress(BadInput):
                header = read_header(path)
                if header.mode == mode and not header.marked and not self._marks.get(path):
                    unmarked.append(path)
        pruned = unmarked[:-KEPT_UNMARKED]
        names = "".join(f"{path.name}\n" for path in recorded if path not in pruned)
        write_atomically(newest.parent.with_name(RECORDED_FILE), names.encode())
        for path in pruned:
            path.unlink(missing_ok=True)
