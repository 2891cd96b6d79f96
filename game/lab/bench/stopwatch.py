"""Processor time, which other programs on the machine do not swell."""

from collections.abc import Callable
from time import process_time, thread_time
from typing import TypeVar

T = TypeVar("T")


def timed(work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """The milliseconds that this thread spends on it, and its result."""
    began = thread_time()
    result = work(*arguments)
    return 1000 * (thread_time() - began), result


def cost_ms(work: Callable[[], object]) -> float:
    """The milliseconds of every thread meanwhile, so that saving in the background counts."""
    began = process_time()
    work()
    return 1000 * (process_time() - began)
