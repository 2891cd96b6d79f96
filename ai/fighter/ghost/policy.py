"""A ghost's network, which gives the chance of each option on each frame."""

from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...adaptive.network import Floats
from .inputs import INPUT_SIZE, OPTIONS

HIDDEN = (96, 48)
_BITS = 1 << np.arange(len(OPTIONS), dtype=np.uint64)


def _shapes(inputs: int, options: int) -> list[tuple[int, int]]:
    head = (inputs + HIDDEN[1], options)
    return [(inputs, HIDDEN[0]), (1, HIDDEN[0]), HIDDEN, (1, HIDDEN[1]), head, head]


def layers_of(weights: Floats, inputs: int = INPUT_SIZE, options: int = len(OPTIONS)) -> list[Floats]:
    """Views of the one flat array. ValueError if it is of the wrong size."""
    shapes = _shapes(inputs, options)
    parts = np.split(weights, np.prod(shapes, axis=1).cumsum()[:-1])
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


class Policy:
    """Two rectified layers and two linear heads, which read the inputs as well as the second layer.

    The layers and the `common` head are the prior: how players play. The `personal` head adds how one does.
    """

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.first, self.first_bias, self.second, self.second_bias, self.common, self.personal = layers_of(
            weights
        )

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        scales = np.repeat((0.15, 0, 0.12, 0, 0.01, 0), np.prod(_shapes(INPUT_SIZE, len(OPTIONS)), axis=1))
        return cls(rng.normal(0, scales).astype(np.float32))

    def layers(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The first layer, and the features that the heads read."""
        first = np.maximum(inputs @ self.first + self.first_bias[0], 0)
        second = np.maximum(first @ self.second + self.second_bias[0], 0)
        return first, np.concatenate((inputs, second), -1)


def ruled_out(possible: int | NDArray[np.uint64]) -> Floats:
    """What to add to the log odds, so that only the options in the bits of `possible` are left."""
    return np.where(np.bitwise_and.outer(np.uint64(possible), _BITS), np.float32(0), np.float32(-np.inf))


def chances(log_odds: Floats) -> Floats:
    odds = np.exp(log_odds - log_odds.max(-1, keepdims=True))
    shares: Floats = odds / odds.sum(-1, keepdims=True)
    return shares
