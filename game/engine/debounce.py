"""A menu's preview, built only once the selection has rested."""

from collections.abc import Callable
from typing import Generic, TypeVar

REST_FRAMES = 8  # longer than the gap between a held key's repeats

Key = TypeVar("Key")
Value = TypeVar("Value")


class Debounced(Generic[Key, Value]):
    """`value` is `make(key)` for the last key that stayed the same for a moment."""

    def __init__(self, make: Callable[[Key], Value], key: Key) -> None:
        self._make = make
        self._made_for = self._wanted = key
        self._rested = 0
        self.value = make(key)

    def follow(self, key: Key) -> None:
        """Call on each step."""
        self._rested = self._rested + 1 if key == self._wanted else 0
        self._wanted = key
        if self._rested == REST_FRAMES and key != self._made_for:
            self._made_for, self.value = key, self._make(key)
