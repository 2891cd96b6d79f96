"""The thread that does all writing, so that no frame waits for a disk."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from game.saves.database_file import connect
from game.saves.notices import Notices


class Job(NamedTuple):
    write: Callable[..., object]
    changes: tuple[object, ...]  # the arguments for `write`
    what: str  # what is lost if it never succeeds


class BackgroundWriter:
    """Runs jobs in order. One that the disk refuses is tried again with each later one."""

    def __init__(self, folder: Path | None, notices: Notices) -> None:
        """With no `folder`, no job is run."""
        self.cause = ""  # of the latest failure
        self._folder, self._notices = folder, notices
        self._jobs: list[Job] = []
        self._thread = ThreadPoolExecutor(1, "saves")
        self._run: Future[None] | None = None

    @property
    def unfinished(self) -> list[Job]:
        return self._jobs.copy()

    def submit(self, write: Callable[..., object], *changes: object, what: str = "") -> None:
        """Queue `write(*changes)`. Consecutive jobs with the same `write` are joined into one call."""
        if self._folder:
            self._jobs.append(Job(write, changes, what))
            self.retry()

    def retry(self) -> None:
        if self._folder and self._jobs and (self._run is None or self._run.running() or self._run.done()):
            self._run = self._thread.submit(self._run_jobs, self._folder)

    def wait(self, seconds: float | None = None) -> None:
        """Return once every job so far has been tried, or after `seconds`."""
        if self._run:
            wait([self._run], seconds)

    def _run_jobs(self, folder: Path) -> None:
        refused = set()  # so that a later change to a file never overtakes an earlier one
        try:
            with _locked(folder):
                for write, group in groupby(self.unfinished, lambda job: job.write):
                    jobs = list(group)
                    if write in refused or not self._attempt(write, jobs):
                        refused.add(write)
                        continue
                    for job in jobs:
                        self._jobs.remove(job)
        except (OSError, sqlite3.Error) as error:
            self._report(error)

    def _attempt(self, write: Callable[..., object], jobs: list[Job]) -> bool:
        """Run `jobs`, and return whether they are finished with."""
        try:
            write(*(change for job in jobs for change in job.changes))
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
