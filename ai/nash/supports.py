"""Support enumeration, after Porter, Nudelman and Shoham: small, balanced supports first."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from .dominance import Actions, restricted
from .payoffs import Floats, averaged, largest_gain

TOLERANCE = 1e-11
"""The regret that counts as none, where each player's payoffs run from 0 to 1."""
NEWTON_STEPS = 12

Attempts = Iterator[list[Floats] | None]
"""A search that gives None after each short piece of work, and strategies when it has an equilibrium."""


def first_pure(table: Floats) -> tuple[int, ...] | None:
    """The supports of size 1, all at once."""
    stable = np.ones(table.shape[1:], bool)
    for player, own in enumerate(table):
        stable &= own == own.max(axis=player, keepdims=True)
    if not stable.any():
        return None
    return tuple(int(action) for action in np.unravel_index(stable.argmax(), stable.shape))


def enumerate_supports(table: Floats) -> Attempts:
    counts = table.shape[1:]
    for total in range(len(counts) + 2, sum(counts) + 1):
        for sizes in sorted(_splits(total, counts), key=lambda sizes: max(sizes) - min(sizes)):
            for supports in _supports(counts, sizes):
                plausible = not _conditionally_dominated(table, supports)
                yield equilibrium_on(table, supports) if plausible else None


def equilibrium_on(
    table: Floats, supports: list[Actions], guess: list[Floats] | None = None
) -> list[Floats] | None:
    """The equilibrium with these supports, if Newton's method finds one from `guess`, or from even play."""
    guess = guess or [np.full(len(support), 1 / len(support)) for support in supports]
    mixes = _indifferent_mixes(restricted(table, supports), guess)
    if mixes is None:
        return None
    strategies = [np.zeros(count) for count in table.shape[1:]]
    for strategy, support, mix in zip(strategies, supports, mixes, strict=True):
        strategy[support] = mix.clip(0) / mix.clip(0).sum()
    return strategies if largest_gain(table, strategies) <= TOLERANCE else None


def cross_payoffs(table: Floats, strategies: Sequence[Floats]) -> Floats:
    """How each action's expected payoff (rows) grows with each other player's probabilities (columns)."""
    edges = np.cumsum([0, *table.shape[1:]]).tolist()
    cross = np.zeros((edges[-1], edges[-1]))
    for one, other in combinations(range(len(table)), 2):
        ones, others = slice(edges[one], edges[one + 1]), slice(edges[other], edges[other + 1])
        cross[ones, others] = averaged(table[one], strategies, (one, other))
        cross[others, ones] = averaged(table[other], strategies, (one, other)).T
    return cross


def _splits(total: int, counts: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if not counts:
        yield ()
        return
    for size in range(max(1, total - sum(counts[1:])), min(counts[0], total - len(counts) + 1) + 1):
        for rest in _splits(total - size, counts[1:]):
            yield (size, *rest)


def _supports(counts: Sequence[int], sizes: Sequence[int]) -> Iterator[list[Actions]]:
    # Not itertools.product, which would first list every player's subsets.
    if not counts:
        yield []
        return
    for support in combinations(range(counts[0]), sizes[0]):
        for rest in _supports(counts[1:], sizes[1:]):
            yield [np.array(support), *rest]


def _conditionally_dominated(table: Floats, supports: list[Actions]) -> bool:
    """Whether some action in a support is always beaten while the others keep to theirs."""
    for player, support in enumerate(supports):
        everything = np.arange(table.shape[player + 1])
        own = restricted(
            table[player : player + 1], [*supports[:player], everything, *supports[player + 1 :]]
        )
        rows = own[0].swapaxes(0, player).reshape(len(everything), -1)
        if (rows[:, None] > rows[support]).all(axis=2).any():
            return True
    return False


def _indifferent_mixes(table: Floats, guess: list[Floats]) -> list[Floats] | None:
    """Probabilities at which all of each player's actions earn the same. For two players it is one step."""
    players, counts = len(table), table.shape[1:]
    owner = np.repeat(np.eye(players), counts, axis=0)
    size, cuts = len(owner), np.cumsum(counts)[:-1]
    system = np.zeros((size + players, size + players))
    system[:size, size:], system[size:, :size] = -owner, owner.T
    unknowns = np.concatenate([*guess, np.zeros(players)])
    for _ in range(NEWTON_STEPS):
        chances, earnings = unknowns[:size], unknowns[size:]
        system[:size, :size] = cross = cross_payoffs(table, np.split(chances, cuts))
        values = cross @ chances / (players - 1)
        errors = np.concatenate([values - owner @ earnings, chances @ owner - 1])
        if np.abs(errors).max() < TOLERANCE / 100:
            return np.split(chances, cuts) if chances.min() > -TOLERANCE else None
        # Least squares, because ties leave the system singular.
        step = np.linalg.lstsq(system, errors)[0]
        unknowns = unknowns - step
        if np.abs(unknowns).max() > 10 or np.abs(step).max() < TOLERANCE / 1000:
            break
    return None
