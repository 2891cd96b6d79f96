"""What each action is worth in each state."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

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
    that loading and copying cost little, and what was learned since can be saved, merged or forgotten.
    """

    def __init__(self, actions: int) -> None:
        if actions < 1:
            raise ValueError(f"a table needs at least one action, not {actions}")
        self.actions = actions
        self._places: dict[int, int] = {}
        self._loaded: NDArray[np.float32] = np.zeros((0, 3, actions), np.float32)
        self._used: dict[int, Row] = {}

    def __len__(self) -> int:
        return len(self._places.keys() | self._used.keys())

    def row(self, state: int) -> Row:
        row = self._used.get(state)
        if row is None:
            row = self._used[state] = Row(*self._as_loaded(state))
        return row

    def copy(self) -> Self:
        twin = type(self)(self.actions)
        twin._places, twin._loaded = self._places, self._loaded
        twin._used = {
            state: Row(row.best[:], row.worst[:], row.visits[:]) for state, row in self._used.items()
        }
        return twin

    def changes(self) -> Self:
        """A table of only the rows used since loading."""
        return self._of(list(self._used), self._used_values())

    def adopt(self, changes: "ValueTable") -> None:
        """Take up the rows of `changes`, as if they had been learned here."""
        if changes.actions != self.actions:
            raise ValueError(f"those rows have {changes.actions} actions, not {self.actions}")
        for state in changes._places:
            self._used[state] = Row(*changes._as_loaded(state))

    def fade(self, share: float) -> None:
        """Move every value that share of the way back to what it was loaded with."""
        for state, row in self._used.items():
            if state in self._places:
                best, worst, _ = self._as_loaded(state)
                row.best[:] = [now + share * (then - now) for now, then in zip(row.best, best, strict=True)]
                row.worst[:] = [
                    now + share * (then - now) for now, then in zip(row.worst, worst, strict=True)
                ]

    def merged(self, shards: Sequence["ValueTable"] = ()) -> Self:
        """These values with the `changes` of copies that learned apart, weighted by their visits."""
        states = sorted(set(self._places).union(self._used, *(shard._places for shard in shards)))
        places = {state: place for place, state in enumerate(states)}
        values = np.zeros((len(states), 3, self.actions))
        values[[places[state] for state in self._places]] = self._loaded
        values[[places[state] for state in self._used]] = self._used_values()
        moves, visits = np.zeros_like(values), np.zeros((len(states), 1, self.actions))
        for shard in shards:
            rows = [places[state] for state in shard._places]
            moved = shard._loaded - values[rows]
            moves[rows] += moved * moved[:, 2:]
            visits[rows] += moved[:, 2:]
        values[:, :2] += moves[:, :2] / np.maximum(visits, 1)
        values[:, 2:] += visits
        return self._of(states, values.astype(np.float32))

    def humbled(self, visits: float) -> Self:
        """The same values with no more than that many visits, so that they can be relearned."""
        table = self.merged()
        table._loaded[:, 2] = np.minimum(table._loaded[:, 2], visits)
        return table

    def to_bytes(self) -> bytes:
        """A header, the states as 64-bit integers, then their rows as 32-bit floats, all little-endian."""
        whole = self.merged()
        header = _HEADER.pack(_SIGNATURE, len(whole), self.actions)
        return header + np.array(list(whole._places), "<i8").tobytes() + whole._loaded.astype("<f4").tobytes()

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
        return cls._of(states.tolist(), values)

    @classmethod
    def _of(cls, states: list[int], values: NDArray[np.float32]) -> Self:
        table = cls(values.shape[2])
        table._places = {state: place for place, state in enumerate(states)}
        table._loaded = values
        return table

    def _as_loaded(self, state: int) -> list[list[float]]:
        place = self._places.get(state)
        if place is None:
            return [[0.0] * self.actions for _ in range(3)]
        values: list[list[float]] = self._loaded[place].tolist()
        return values

    def _used_values(self) -> NDArray[np.float32]:
        rows = [(row.best, row.worst, row.visits) for row in self._used.values()]
        return np.array(rows, np.float32).reshape(-1, 3, self.actions)
