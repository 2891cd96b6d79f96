"""A moment on the clock by which a search must give up."""

from collections.abc import Callable
from math import isnan
from time import perf_counter

Clock = Callable[[], float]
"""Gives seconds."""


class OutOfTime(TimeoutError):
    """The deadline came before an equilibrium was found."""


class Deadline:
    def __init__(self, budget_ms: float, clock: Clock = perf_counter) -> None:
        if isnan(budget_ms) or budget_ms < 0:
            raise ValueError(f"the budget must be 0 ms or more, not {budget_ms}")
        self.budget_ms = budget_ms
        self._clock = clock
        self._began = clock()

    @property
    def spent_ms(self) -> float:
        return (self._clock() - self._began) * 1000

    @property
    def left_ms(self) -> float:
        return self.budget_ms - self.spent_ms

    def check(self) -> None:
        if self.spent_ms >= self.budget_ms:
            raise OutOfTime(f"no equilibrium found within {self.budget_ms:g} ms")
