"""A pool of processes for long headless work."""

import signal
from multiprocessing import get_context
from multiprocessing.pool import AsyncResult, Pool
from os import cpu_count
from typing import TypeVar

T = TypeVar("T")

MAX_WORKERS = 8
POLL_SECONDS = 0.2


def workers(jobs: int | None = None) -> Pool:
    """Start `jobs` processes, or one a core. They leave Ctrl-C to the parent, and end with the `with`."""
    count = jobs or min(cpu_count() or 1, MAX_WORKERS)
    return get_context("spawn").Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))


def wait_for(job: AsyncResult[T]) -> T:
    """Return a job's result. Windows delivers Ctrl-C only between waits, so each wait is short."""
    while not job.ready():
        job.wait(POLL_SECONDS)
    return job.get()
