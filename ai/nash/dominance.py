"""Iterated removal of strictly dominated actions, which no equilibrium ever plays."""

import numpy as np
from numpy.typing import NDArray

from .deadline import Deadline
from .payoffs import Floats

Actions = NDArray[np.intp]


def restricted(table: Floats, actions: list[Actions]) -> Floats:
    """The game in which each player has only these actions."""
    for player, kept in enumerate(actions):
        if len(kept) < table.shape[player + 1]:
            table = table.take(kept, axis=player + 1)
    return table


def undominated(table: Floats, deadline: Deadline) -> list[Actions]:
    actions = [np.arange(count) for count in table.shape[1:]]
    shrinking = True
    while shrinking:
        shrinking = False
        for player, kept in enumerate(actions):
            rows = np.moveaxis(table[player], player, 0).reshape(len(kept), -1)
            survivors = np.flatnonzero(~_dominated(rows, deadline))
            if len(survivors) < len(kept):
                actions[player] = kept[survivors]
                table = table.take(survivors, axis=player + 1)
                shrinking = True
    return actions


def _dominated(rows: Floats, deadline: Deadline) -> NDArray[np.bool_]:
    dominated = np.zeros(len(rows), bool)
    # A best reply to anything is never dominated, which spares most comparisons.
    suspects = np.flatnonzero(~(rows == rows.max(axis=0)).any(axis=1))
    for action in suspects:
        deadline.check()
        dominated[action] = (rows > rows[action]).all(axis=1).any()
    return dominated
