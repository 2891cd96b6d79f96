"""A small neural network that gives the value of each option in a state, and Adam to train it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

HIDDEN = (128, 64)
BATCH = 256
LARGEST_WEIGHT = 1000
MOMENTUM, SQUARE_MOMENTUM = 0.9, 0.999


class ValueNetwork:
    """Two rectified layers. States and options are rows of features, so an option may be a new one."""

    def __init__(self, state_size: int, option_size: int, weights: Floats) -> None:
        """The layers are views of the one flat array, `weights`."""
        shapes = _shapes(state_size, option_size)
        if weights.shape != (sum(rows * columns for rows, columns in shapes),):
            raise ValueError(f"those weights are not for {state_size} and {option_size} features")
        self.sizes, self.weights = (state_size, option_size), weights
        parts = np.split(weights, np.cumsum([rows * columns for rows, columns in shapes[:-1]]))
        self._layers = [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]

    @classmethod
    def untrained(cls, state_size: int, option_size: int, rng: np.random.Generator) -> Self:
        scales = (0.15, 0.25, 0.0, 0.12, 0.0, 0.02)
        shapes = _shapes(state_size, option_size)
        parts = [rng.normal(0, scale, shape).ravel() for scale, shape in zip(scales, shapes, strict=True)]
        return cls(state_size, option_size, np.concatenate(parts, dtype=np.float32))

    @classmethod
    def from_bytes(cls, state_size: int, option_size: int, data: bytes) -> Self:
        weights = np.frombuffer(data, "<f4").astype(np.float32)
        if not (np.abs(weights) < LARGEST_WEIGHT).all():
            raise ValueError("the network holds impossible weights")
        return cls(state_size, option_size, weights)

    def to_bytes(self) -> bytes:
        return self.weights.astype("<f4").tobytes()

    def copy(self) -> Self:
        return type(self)(*self.sizes, self.weights.copy())

    def __reduce__(self) -> tuple[type[Self], tuple[int, int, Floats]]:
        return type(self), (*self.sizes, self.weights)

    def values(self, state: Floats, options: Floats) -> Floats:
        """One for each row of `options`. `state` is one row for all of them, or one for each."""
        return self._forward(state, options)[2]

    def gradient(self, states: Floats, options: Floats, targets: Floats) -> Floats:
        """Of half the mean squared error, laid out as `weights` is."""
        first, second, values = self._forward(states, options)
        _, _, _, middle, _, output = self._layers
        by_value = (values - targets)[:, None] / len(targets)
        by_second = by_value * output.T * (second > 0)
        by_first = by_second @ middle.T * (first > 0)
        parts = (
            *(states.T @ by_first, options.T @ by_first, by_first.sum(0)),
            *(first.T @ by_second, by_second.sum(0), second.T @ by_value),
        )
        return np.concatenate([part.ravel() for part in parts])

    def _forward(self, states: Floats, options: Floats) -> tuple[Floats, Floats, Floats]:
        of_state, of_option, first_bias, middle, second_bias, output = self._layers
        first = np.maximum(options @ of_option + (states @ of_state + first_bias), 0)
        second = np.maximum(first @ middle + second_bias, 0)
        return first, second, second @ output[:, 0]


def _shapes(state_size: int, option_size: int) -> list[tuple[int, int]]:
    first, second = HIDDEN
    return [(state_size, first), (option_size, first), (1, first), (first, second), (1, second), (second, 1)]


@dataclass
class Examples:
    """A row for each decision: the state, the option that was taken, and the return that followed."""

    states: Floats
    options: Floats
    targets: Floats

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*((p.states, p.options, p.targets) for p in parts), strict=True)))


class Adam:
    """Running averages of a gradient and of its square, which give the step to take."""

    def __init__(self, like: Floats) -> None:
        self._mean, self._square, self._steps = np.zeros_like(like), np.zeros_like(like), 0

    def step(self, gradient: Floats, rate: float) -> Floats:
        """What to subtract from the weights."""
        self._steps += 1
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - SQUARE_MOMENTUM) * (gradient * gradient - self._square)
        # The mean is left biased towards 0, which warms the rate up.
        rate *= (1 - SQUARE_MOMENTUM**self._steps) ** 0.5
        step: Floats = rate * self._mean / (np.sqrt(self._square) + 1e-6)
        return step


def fit(
    network: ValueNetwork, examples: Examples, rate: float, epochs: int, rng: np.random.Generator
) -> None:
    """Adam on shuffled batches. Its averages start afresh, so the weights are all that a checkpoint needs."""
    adam = Adam(network.weights)
    for _ in range(epochs):
        order = rng.permutation(len(examples.targets))
        for rows in np.array_split(order, max(1, len(order) // BATCH)):
            gradient = network.gradient(examples.states[rows], examples.options[rows], examples.targets[rows])
            network.weights -= adam.step(gradient, rate)
