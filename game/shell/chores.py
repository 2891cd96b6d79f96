"""Slow work, such as baking pictures, done a slice a frame so that no frame is late."""

from collections.abc import Callable
from time import perf_counter

from greenlet import getcurrent, greenlet  # type: ignore[import-untyped]


class _Worker(greenlet):  # type: ignore[misc]
    deadline: float


class Chore:
    """Runs `work` on this thread, but with a stack of its own, so that it can stop at any `breathe`."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._worker = _Worker(work)

    def advance(self, seconds: float) -> bool:
        """Work until the first breath after `seconds`. True once it is done. Raises what the work raises."""
        self._worker.deadline = perf_counter() + seconds
        self._worker.switch()
        return bool(self._worker.dead)


def breathe(needs: float = 0.0) -> None:
    """In a chore, wait for the next frame unless this one has `needs` seconds left. Elsewhere, do nothing.

    Slow work calls this at least every 3 ms.
    """
    worker = getcurrent()
    if isinstance(worker, _Worker) and perf_counter() + needs > worker.deadline:
        worker.parent.switch()
