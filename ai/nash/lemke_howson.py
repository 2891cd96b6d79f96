"""Lemke and Howson's complementary pivoting, for two players.

Each action is a label. A path drops one, and pivots in the two players' tableaux by turns until it is back.
"""

from itertools import count, cycle, takewhile

import numpy as np

from .payoffs import Floats
from .supports import Attempts, equilibrium_on

NUDGE = 1e-7
"""Chance of this size breaks ties, on which a path could go round in a circle."""
LEAST_PIVOT = 1e-11
MORE_PATIENCE = 1.2
"""Paths differ hugely in length, so a long one is given up, and the next may be this many times longer."""
PIVOTS_AT_ONCE = 32


class Tableau:
    """One player's mixtures at which no reply earns more than 1. `rows` holds the basic labels."""

    def __init__(self, replies: Floats, own_labels: range, reply_labels: range) -> None:
        self.numbers = np.column_stack([replies, np.ones(len(replies))])
        self.columns, self.rows = list(own_labels), list(reply_labels)
        self._own_labels = own_labels

    def pivot(self, entering: int) -> int:
        """Gives the label that leaves."""
        numbers, column = self.numbers, self.columns.index(entering)
        entries = numbers[:, column].copy()
        ratios = np.where(entries > LEAST_PIVOT, numbers[:, -1] / entries.clip(LEAST_PIVOT), np.inf)
        row = int(ratios.argmin())
        numbers[:, column] = 0
        numbers[row, column] = 1
        scaled = numbers[row] / max(entries[row], LEAST_PIVOT)
        numbers -= entries[:, None] * scaled
        numbers[row] = scaled
        self.rows[row], self.columns[column] = entering, self.rows[row]
        return self.columns[column]

    @property
    def support(self) -> list[int]:
        return [action for action, label in enumerate(self._own_labels) if label in self.rows]


def follow_pivot_paths(table: Floats) -> Attempts:
    """From each label in turn, for ever."""
    rng = np.random.default_rng(0)
    labels = range(sum(table.shape[1:]))
    patience = float(len(labels))
    for dropped in cycle(labels):
        yield from _path(table, 1 + table + NUDGE * rng.random(table.shape), dropped, patience)
        patience *= MORE_PATIENCE


def _path(table: Floats, positive: Floats, dropped: int, patience: float) -> Attempts:
    """`patience` is the most pivots."""
    _, rows, columns = table.shape
    firsts, seconds = range(rows), range(rows, rows + columns)
    tableaux = Tableau(positive[1].T, firsts, seconds), Tableau(positive[0], seconds, firsts)
    player, label = int(dropped in seconds), dropped
    for pivots in takewhile(lambda pivots: pivots <= patience, count(1)):
        player, label = 1 - player, tableaux[player].pivot(label)
        if label == dropped:
            supports = [np.array(tableau.support) for tableau in tableaux]
            yield equilibrium_on(table, supports) if all(map(len, supports)) else None
            return
        if pivots % PIVOTS_AT_ONCE == 0:
            yield None
