"""The thread that does all writing, so that no frame waits for a disk."""

import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from pathlib import Path

from game.saves.database_file import connect
from game.saves.notices import Notices


class BackgroundWriter:
    """Runs jobs in order. One that the disk refuses is tried again with each later one."""

    def __init__(self, folder: Path | None, notices: Notices) -> None:
        """With no `folder`, no job is run."""
        self.cause = ""  # of the latest failure
        self._folder, self._notices = folder, notices
        self._jobs: dict[Hashable, tuple[Callable[[], object], str]] = {}
        self._lock = threading.Lock()  # for `_jobs`
        self._thread = ThreadPoolExecutor(1, "saves")
        self._run: Future[None] | None = None

    @property
    def unsaved(self) -> list[str]:
        """What each unfinished job would save."""
        return [what for _, what in list(self._jobs.values()) if what]

    def submit(self, subject: Hashable, job: Callable[[], object], what: str = "") -> None:
        """Queue `job` in place of any on that `subject`. `what` names what is lost if it never succeeds."""
        if self._folder:
            with self._lock:
                self._jobs.pop(subject, None)  # so that it goes to the back
                self._jobs[subject] = job, what
            self.retry()

    def retry(self) -> None:
        if self._folder and (self._run is None or self._run.running() or self._run.done()):
            self._run = self._thread.submit(self._run_jobs, self._folder)

    def wait(self, seconds: float | None = None) -> None:
        """Return once every job so far has been tried, or after `seconds`."""
        if self._run:
            wait([self._run], seconds)

    def _run_jobs(self, folder: Path) -> None:
        if not self._jobs:
            return
        try:
            with _locked(folder):
                for subject, entry in self._jobs.copy().items():
                    if self._attempt(entry[0]):
                        with self._lock:
                            if self._jobs[subject] is entry:
                                del self._jobs[subject]
        except (OSError, sqlite3.Error) as error:
            self._report(error)

    def _attempt(self, job: Callable[[], object]) -> bool:
        """Run `job`, and return whether it is finished with."""
        try:
            job()
        except Exception as error:
            self._report(error)
            return not isinstance(error, OSError | sqlite3.Error)  # only the disk may do better next time
        return True

    def _report(self, error: Exception) -> None:
        self.cause = str(getattr(error, "strerror", None) or error)
        words = f"Cannot save ({self.cause}). You can play on, and the game will keep trying."
        self._notices.say(words, "cannot save")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep other copies of the game from writing. SQLite's lock is portable, and a kill releases it."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / ".lock"
    if not path.exists() or path.stat().st_size:
        path.write_bytes(b"")
    with closing(connect(path)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
