"""What each action is worth in each state."""

import struct
from dataclasses import dataclass
from typing import Self

import numpy as np

from .packed_values import PackedValues

_SIGNATURE = b"QTABLE01"
_HEADER = struct.Struct("<8sII")  # then the numbers of states and of actions


@dataclass(slots=True)
class Row:
    """One state's values, by action."""

    best: list[float]  # if it plays its best afterwards: the ordinary Q-value
    worst: list[float]  # if it plays its worst afterwards
    visits: list[float]


class ValueTable:
    """Rows for any integer states, made as they are met.

    A table keeps the values that it was loaded with apart from the rows that it has used since, so
    that loading and copying cost little, and what was learned since can be forgotten.
    """

    def __init__(self, actions: int) -> None:
        if actions < 1:
            raise ValueError(f"a table needs at least one action, not {actions}")
        self.actions = actions
        self._loaded = self._learned = PackedValues({}, np.zeros((0, 3, actions), np.float32))
        self._in_use: dict[int, Row] = {}  # lists are quicker than an array for one decision

    def __len__(self) -> int:
        return len(self.states())

    def states(self) -> set[int]:
        return self._loaded.places.keys() | self._learned.places.keys() | self._in_use.keys()

    def row(self, state: int) -> Row:
        """Ask again after `fade`, which makes new rows."""
        row = self._in_use.get(state)
        if row is None:
            values = self._learned.find(state) or self._loaded.find(state)
            row = self._in_use[state] = Row(*(values or [[0.0] * self.actions for _ in range(3)]))
        return row

    def copy(self) -> Self:
        twin = self._of(self._loaded)
        twin._learned = self._learned
        twin._in_use = {
            state: Row(row.best[:], row.worst[:], row.visits[:]) for state, row in self._in_use.items()
        }
        return twin

    def fade(self, share: float) -> None:
        """Move every value that share of the way back to what it was loaded with."""
        lessons, loaded = self._lessons(), self._loaded
        known = lessons.places.keys() & loaded.places.keys()
        rows = lessons.places_of(known)
        lessons.values[rows, :2] += share * (
            loaded.values[loaded.places_of(known), :2] - lessons.values[rows, :2]
        )
        self._learned, self._in_use = lessons, {}

    def to_bytes(self) -> bytes:
        """A header, the states as 64-bit integers, then their rows as 32-bit floats, all little-endian."""
        whole = self._loaded.under(self._lessons())
        states = sorted(whole.places)
        values = whole.values[whole.places_of(states)]
        header = _HEADER.pack(_SIGNATURE, len(states), self.actions)
        return header + np.array(states, "<i8").tobytes() + values.astype("<f4").tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        if len(data) < _HEADER.size or not data.startswith(_SIGNATURE):
            raise ValueError("not a value table")
        _, count, actions = _HEADER.unpack_from(data)
        if len(data) != _HEADER.size + count * (8 + 3 * actions * 4):
            raise ValueError("not a value table: its length is wrong")
        states = np.frombuffer(data, "<i8", count, _HEADER.size)
        values = np.frombuffer(data, "<f4", offset=_HEADER.size + states.nbytes).reshape(count, 3, actions)
        if not (
            np.isfinite(values).all() and (values[:, 2] >= 0).all() and len(set(states.tolist())) == count
        ):
            raise ValueError("not a value table: it holds impossible values")
        return cls._of(PackedValues.of(states.tolist(), values))

    @classmethod
    def _of(cls, loaded: PackedValues) -> Self:
        table = cls(loaded.values.shape[2])
        table._loaded = loaded
        return table

    def _lessons(self) -> PackedValues:
        """Every row used since loading, packed anew."""
        rows = [(row.best, row.worst, row.visits) for row in self._in_use.values()]
        values = np.array(rows, np.float32).reshape(-1, 3, self.actions)
        return self._learned.under(PackedValues.of(self._in_use, values))
