"""Slow work, such as baking pictures, done a slice a frame so that no frame is late."""

import math
from collections.abc import Callable
from operator import setitem
from time import perf_counter
from typing import Generic, TypeVar

from greenlet import getcurrent, greenlet  # type: ignore[import-untyped]

PICTURE_SECONDS = 0.004  # for a screen's picture, once all of it is baked
SPARE_SECONDS = 0.004  # of a frame, on a screen that goes on moving
LONG_STEP_SECONDS = 0.007

Key = TypeVar("Key")
Value = TypeVar("Value")


class Chore:
    """Runs `work` on this thread, but with a stack of its own, so that it can stop at any `breathe`."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._worker = greenlet(work)

    def advance(self, seconds: float) -> bool:
        """Work until the first breath after `seconds`. True once it is done. Raises what the work raises."""
        self._worker.deadline = perf_counter() + seconds
        self._worker.switch()
        return bool(self._worker.dead)


class Lagging(Generic[Key, Value]):
    """What `make` makes of the latest key that it has had time for. The last stays on show meanwhile."""

    def __init__(self, make: Callable[[Key], Value], key: Key) -> None:
        """`make` must not hold whatever holds this: an unfinished chore is never collected as garbage."""
        self._make, self._wanted = make, key
        self._made = [make(key)]
        self._chore: Chore | None = None

    @property
    def value(self) -> Value:
        return self._made[0]

    def follow(self, key: Key) -> None:
        """Call on each step."""
        if key != self._wanted:
            make, made = self._make, self._made
            self._wanted, self._chore = key, Chore(lambda: setitem(made, 0, make(key)))
        if self._chore and self._chore.advance(SPARE_SECONDS):
            self._chore = None


def breathe(needs: float = 0.0) -> None:
    """In a chore, wait for the next frame unless this one has `needs` seconds left. Elsewhere, do nothing.

    Slow work calls this at least every 3 ms, but never inside a generator: from Python 3.15, one that is
    abandoned there prints an error when it is collected.
    """
    # No name may hold the worker here, or one that is abandoned would keep itself alive.
    if perf_counter() + needs > getattr(getcurrent(), "deadline", math.inf):
        getcurrent().parent.switch()


def breathe_deeply() -> None:
    """Before a long step that cannot be sliced, so that it starts early in its frame."""
    breathe(LONG_STEP_SECONDS)
