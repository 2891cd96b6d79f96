"""From a weakness, 0 to 1, to a place in a list of actions sorted from best to worst."""

import math
from collections.abc import Sequence
from random import Random


def by_rank(count: int, weakness: float, rng: Random) -> int:
    """That fraction of the way down the list, rounded at random so that every fraction plays differently."""
    return min(count - 1, int(weakness * (count - 1) + rng.random()))


def by_softmax(values: Sequence[float], weakness: float, temperature: float, rng: Random) -> int:
    """Any place, the likelier the nearer its value is to that of the place `by_rank` picks."""
    target = values[by_rank(len(values), weakness, rng)]
    weights = [math.exp(-abs(value - target) / temperature) for value in values]
    return rng.choices(range(len(values)), weights)[0]
