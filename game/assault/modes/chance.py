"""Random choices that a seed fixes everywhere. Only `random()` is the same in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def below(chance: Random, limit: int) -> int:
    return int(chance.random() * limit)


def pick(chance: Random, options: Sequence[T]) -> T:
    return options[below(chance, len(options))]


def shuffled(chance: Random, options: Iterable[T]) -> list[T]:
    return sorted(options, key=lambda _: chance.random())
