"""The thread that does all writing, so that no frame waits for a disk."""

import atexit
import queue
import threading
from collections.abc import Callable

from game.saves.notices import Notices


class Writer:
    """Runs jobs in the order given. One that fails becomes a notice, and the rest still run."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._jobs: queue.Queue[Callable[[], object] | None] = queue.Queue()
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)

    @property
    def busy(self) -> bool:
        return self._thread.is_alive() and self._jobs.unfinished_tasks > 0

    def later(self, job: Callable[[], object]) -> None:
        if self._thread.ident is None:  # only now, since most throw-away saves never need it
            self._thread.start()
            atexit.register(self.close)
        self._jobs.put(job)

    def wait(self, seconds: float | None = None) -> None:
        """Return once every job so far is done, or after `seconds`."""
        if self._thread.is_alive():
            done = threading.Event()
            self.later(done.set)
            done.wait(seconds)

    def close(self) -> None:
        if self._thread.is_alive():
            self._jobs.put(None)
            self._thread.join()
            atexit.unregister(self.close)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                self._notices.cannot_save(error)
            self._jobs.task_done()
