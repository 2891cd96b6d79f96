"""Processes for long headless work."""

import signal
from multiprocessing import get_context
from multiprocessing.pool import Pool
from os import cpu_count

MOST_WORKERS = 8


def workers() -> Pool:
    """One for each core. They ignore Ctrl-C, which is for the parent, and end when the pool's `with` does."""
    count = min(cpu_count() or 1, MOST_WORKERS)
    return get_context("spawn").Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
