"""Payoff tables, of shape `(players, actions_1, …, actions_n)`, and what strategies earn in them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]

MAX_PLAYERS = 16
MAX_PAYOFFS = 4_000_000
"""The most numbers in a table: eight players with five actions each just fit."""


def checked_table(payoffs: ArrayLike) -> Floats:
    try:
        table = np.asarray(payoffs)
    except ValueError as error:
        raise ValueError("payoffs must be a rectangular array, but its rows differ in length") from error
    if table.ndim < 2 or table.shape[0] != table.ndim - 1:
        raise ValueError(f"payoffs must have shape (players, actions_1, ..., actions_n), not {table.shape}")
    if not table.size:
        raise ValueError(f"every player needs at least one action, but the shape is {table.shape}")
    if len(table) > MAX_PLAYERS or table.size > MAX_PAYOFFS:
        raise ValueError(
            f"the game is too large: {len(table)} players and {table.size:,} payoffs, "
            f"where the limits are {MAX_PLAYERS} and {MAX_PAYOFFS:,}"
        )
    if table.dtype.kind not in "biufO":
        raise ValueError(f"payoffs must be real numbers, not {table.dtype}")
    try:
        numbers = np.asarray(table, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"payoffs must be real numbers: {error}") from error
    if not np.isfinite(numbers).all():
        raise ValueError("payoffs must be finite, but some are NaN or infinite")
    return numbers


def averaged(own: Floats, strategies: Sequence[Floats], keep: tuple[int, ...]) -> Floats:
    """One player's table, averaged over the strategy of every player who is not in `keep`."""
    shape = own.shape
    after = 1
    for player in reversed(range(len(shape))):
        if player in keep:
            after *= shape[player]
        else:
            own = strategies[player] @ own.reshape(-1, shape[player], after)
    return own.reshape([shape[player] for player in sorted(keep)])


def action_values(table: Floats, strategies: Sequence[Floats]) -> list[Floats]:
    """What each action of each player earns against the others' strategies."""
    return [averaged(own, strategies, (player,)) for player, own in enumerate(table)]


def regret(payoffs: ArrayLike, strategies: Sequence[ArrayLike]) -> float:
    """The most that any one player could gain by deviating. It is 0 at a Nash equilibrium."""
    table = checked_table(payoffs)
    mixes = [np.asarray(strategy, dtype=np.float64) for strategy in strategies]
    if [mix.shape for mix in mixes] != [(actions,) for actions in table.shape[1:]]:
        raise ValueError(f"strategies must be one vector a player, of lengths {table.shape[1:]}")
    if not all(mix.min() >= 0 and abs(mix.sum() - 1) < 1e-6 for mix in mixes):
        raise ValueError("each strategy must be probabilities that add up to 1")
    return largest_gain(table, mixes)


def largest_gain(table: Floats, strategies: Sequence[Floats]) -> float:
    values = action_values(table, strategies)
    return max(float((value.max() - value) @ mix) for value, mix in zip(values, strategies, strict=True))
