"""Many states' values in one array, which is quick to copy, save and change as a whole."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class PackedValues:
    """Never changed once a table holds it, so tables can share it."""

    places: dict[int, int]  # each state's index in `values`, in order
    values: NDArray[np.float32]  # by state; then best, worst and visits; then action

    @classmethod
    def of(cls, states: Iterable[int], values: NDArray[np.float32]) -> Self:
        return cls({state: place for place, state in enumerate(states)}, values)

    def find(self, state: int) -> list[list[float]] | None:
        place = self.places.get(state)
        return None if place is None else self.values[place].tolist()

    def places_of(self, states: Iterable[int]) -> list[int]:
        return [self.places[state] for state in states]

    def under(self, top: "PackedValues") -> Self:
        """The states of both, with the values of `top` where they share one."""
        states = self.places | top.places
        both = self.of(states, np.zeros((len(states), *self.values.shape[1:]), np.float32))
        both.values[: len(self.values)] = self.values
        both.values[both.places_of(top.places)] = top.values
        return both
