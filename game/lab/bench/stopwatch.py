"""The benchmarks' clocks. They count processor time, which other programs do not inflate."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Windows counts processor time in ticks of 15.6 ms, about a whole frame, so there it is elapsed time.
_WINDOWS = sys.platform == "win32"
thread_clock = time.perf_counter if _WINDOWS else time.thread_time
process_clock = time.perf_counter if _WINDOWS else time.process_time


def timed(work: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """Call `work`, and return the milliseconds that this thread spent on it, and its result."""
    began = thread_clock()
    result = work(*arguments)
    return 1000 * (thread_clock() - began), result


def cost_ms(work: Callable[[], object]) -> float:
    """Call `work`, and return the milliseconds of all threads, so that saving in the background counts."""
    began = process_clock()
    work()
    return 1000 * (process_clock() - began)
