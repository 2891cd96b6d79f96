"""A ghost's network, which gives the chance of each option on each frame."""

from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...adaptive.network import Floats
from .inputs import INPUT_SIZE, OPTIONS

HIDDEN = (96, 48)
FEATURE_SIZE = INPUT_SIZE + HIDDEN[1]
LARGEST_WEIGHT = 100
_HEAD = (FEATURE_SIZE, len(OPTIONS))
_SHAPES = ((INPUT_SIZE, HIDDEN[0]), (1, HIDDEN[0]), HIDDEN, (1, HIDDEN[1]), _HEAD, _HEAD)
_ENDS = np.cumsum([rows * columns for rows, columns in _SHAPES])
_BITS = 1 << np.arange(len(OPTIONS))


class Policy:
    """Two rectified layers and two linear heads, which read the inputs as well as the second layer.

    The layers and the `common` head are the prior: how players play. The `personal` head adds how one does.
    """

    def __init__(self, weights: Floats) -> None:
        """The layers are views of the one flat array."""
        self.weights = weights
        parts = (part.reshape(shape) for part, shape in zip(np.split(weights, _ENDS), _SHAPES, strict=False))
        self.first, self.first_bias, self.second, self.second_bias, self.common, self.personal = parts

    @classmethod
    def untrained(cls, rng: np.random.Generator) -> Self:
        scales = np.repeat((0.15, 0, 0.12, 0, 0.01, 0), np.diff(_ENDS, prepend=0))
        return cls(rng.normal(0, scales).astype(np.float32))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        if len(data) != 2 * _ENDS[-1]:
            raise ValueError("its network is of the wrong size")
        weights = np.frombuffer(data, "<f2")
        if not np.isfinite(weights).all() or np.abs(weights).max() > LARGEST_WEIGHT:
            raise ValueError("its network holds impossible weights")
        return cls(weights.astype(np.float32))

    def to_bytes(self) -> bytes:
        return self.weights.astype("<f2").tobytes()

    def layers(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The first layer, and the features that the heads read."""
        first = np.maximum(inputs @ self.first + self.first_bias[0], 0)
        second = np.maximum(first @ self.second + self.second_bias[0], 0)
        return first, np.concatenate((inputs, second), -1)


def ruled_out(possible: int | NDArray[np.uint32]) -> Floats:
    """What to add to the log odds, so that only the options in the bits of `possible` are left."""
    return np.where(np.bitwise_and.outer(possible, _BITS), np.float32(0), np.float32(-np.inf))


def chances(log_odds: Floats) -> Floats:
    odds = np.exp(log_odds - log_odds.max(-1, keepdims=True))
    shares: Floats = odds / odds.sum(-1, keepdims=True)
    return shares
