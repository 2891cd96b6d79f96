"""Processor time, which other programs on the machine do not swell."""

from collections.abc import Callable
from time import thread_time
from typing import TypeVar

T = TypeVar("T")


def timed(work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """The milliseconds that this thread spends on it, and its result."""
    began = thread_time()
    result = work(*arguments)
    return 1000 * (thread_time() - began), result
