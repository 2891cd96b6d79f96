"""One Nash equilibrium of any finite game in normal form."""

from dataclasses import dataclass
from itertools import chain, cycle, islice

import numpy as np
from numpy.typing import ArrayLike

from .deadline import Deadline
from .dominance import restricted, undominated
from .lemke_howson import follow_pivot_paths
from .logit import follow_logit_paths
from .payoffs import Floats, checked_table, largest_gain
from .supports import enumerate_supports, first_pure

DEFAULT_BUDGET_MS = 60_000.0
SMALL_SUPPORTS = 40
"""How many of the smallest supports are tried before the paths are asked where to look."""
PIVOTING_TURNS = 6
"""To each turn of the other searches, since for two players it is nearly always the quickest."""


@dataclass(frozen=True)
class Equilibrium:
    strategies: tuple[Floats, ...]
    """One probability vector a player."""
    regret: float
    """The most that any one player could gain by deviating, in the game's own payoffs."""


def solve(payoffs: ArrayLike, budget_ms: float = DEFAULT_BUDGET_MS) -> Equilibrium:
    """Find an equilibrium of the game whose payoffs have shape `(players, actions_1, …, actions_n)`.

    If any is pure, this is the first in the order of the table. The same game always gives the same one.
    Raises ValueError for a table that is malformed or too large, and OutOfTime after `budget_ms`.
    """
    deadline = Deadline(budget_ms)
    return solve_by(checked_table(payoffs), deadline)


def solve_by(table: Floats, deadline: Deadline) -> Equilibrium:
    """`solve`, for a table that is known to be sound and a deadline that is already running."""
    deadline.check()
    strategies = [np.zeros(count) for count in table.shape[1:]]
    if (pure := first_pure(table)) is not None:
        for strategy, action in zip(strategies, pure, strict=True):
            strategy[action] = 1
        return Equilibrium(tuple(strategies), 0.0)

    actions = undominated(table, deadline)
    choosers = [player for player, kept in enumerate(actions) if len(kept) > 1]
    core = restricted(table, actions)[choosers].reshape(-1, *(len(actions[player]) for player in choosers))
    mixes = dict(zip(choosers, _mixed(_normalised(core), deadline), strict=True))
    for player, kept in enumerate(actions):
        strategies[player][kept] = mixes.get(player, 1.0)
    return Equilibrium(tuple(strategies), largest_gain(table, strategies))


def _normalised(table: Floats) -> Floats:
    """The same incentives, with each player's payoffs from 0 to 1."""
    scaled = np.empty_like(table)
    for player, own in enumerate(table):
        # Halved first, so that a difference of two huge payoffs cannot overflow.
        loss = own.max(axis=player, keepdims=True) / 2 - own / 2
        scaled[player] = 1 - loss / (loss.max() or 1)
    return scaled


def _mixed(table: Floats, deadline: Deadline) -> list[Floats]:
    """No search is the quickest on every game, so they take turns."""
    supports = enumerate_supports(table)
    searches = [follow_logit_paths(table), supports]
    if len(table) == 2:
        searches = [follow_pivot_paths(table)] * PIVOTING_TURNS + searches
    attempts = chain(islice(supports, SMALL_SUPPORTS), (next(search, None) for search in cycle(searches)))
    while (strategies := next(attempts)) is None:
        deadline.check()
    return strategies
