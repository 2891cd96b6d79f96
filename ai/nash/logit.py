"""Follows the logit equilibria of McKelvey and Palfrey from random play towards perfect play.

The path ends at a Nash equilibrium, so it shows which supports to try, however large they are.
The predictor and corrector are those that Turocy describes.
"""

from collections.abc import Iterator

import numpy as np

from .payoffs import Floats, largest_gain
from .supports import TOLERANCE, Attempts, cross_payoffs, equilibrium_on

FIRST_GUESS_AT = 12.0
"""The precision (lambda) at which the supports are first guessed; again each time it has doubled."""
LAST_PRECISION = 1e13
MAX_STEPS = 3000
CORRECTIONS = 5
ON_PATH = 1e-6
MAX_DRIFT = 0.3
"""A predicted point that is further than this from the path, in log probability, may be on another one."""
MIN_COSINE = 0.9
"""Between one tangent and the next."""


def follow_logit_paths(table: Floats) -> Attempts:
    """From even play first. A symmetric game can fork that path, so then from tilted play, for ever."""
    rng = np.random.default_rng(0)
    tilt = np.zeros(sum(table.shape[1:]))
    while True:
        guess_at = FIRST_GUESS_AT
        for strategies, precision in _path(table, tilt):
            yield None
            if precision >= guess_at:
                guess_at = 2 * precision
                yield from _guesses(table, strategies, precision)
        tilt = rng.normal(size=len(tilt))


def _guesses(table: Floats, strategies: list[Floats], precision: float) -> Attempts:
    # An action that loses fades exponentially, but one that merely ties may fade as slowly as 1 / precision.
    for faded in (1 / precision, precision**-0.5):
        supports = [np.flatnonzero(mix > mix.max() * faded) for mix in strategies]
        mixes = [mix[support] / mix[support].sum() for mix, support in zip(strategies, supports, strict=True)]
        yield equilibrium_on(table, supports, mixes)
    if largest_gain(table, strategies) <= TOLERANCE:
        yield strategies


def _path(table: Floats, tilt: Floats) -> Iterator[tuple[list[Floats], float]]:
    """A point is every action's log probability, then log(1 + precision)."""
    counts = table.shape[1:]
    cuts = np.cumsum(counts)[:-1]
    point = np.concatenate([*(part - np.log(np.exp(part).sum()) for part in np.split(tilt, cuts)), [0.0]])
    onwards = np.eye(len(point))[-1]
    tangent, stride = onwards, 0.0
    for _ in range(MAX_STEPS):
        landing = _corrected(table, tilt, point + stride * tangent, tangent)
        if landing is not None and (not stride or landing[1] @ tangent > MIN_COSINE):
            point, tangent = landing
            stride = stride * 1.6 or 0.3
        else:
            stride /= 2.5
        precision = float(np.expm1(point[-1]))
        if stride < 1e-9 or not 0 <= precision + 1e-9 < LAST_PRECISION:
            return
        yield [mix / mix.sum() for mix in np.split(np.exp(point[:-1]), cuts)], precision


def _corrected(table: Floats, tilt: Floats, point: Floats, tangent: Floats) -> tuple[Floats, Floats] | None:
    """The nearby point on the path and the tangent there, by Newton's method across the old tangent."""
    players, counts = len(table), table.shape[1:]
    firsts = np.cumsum([0, *counts[:-1]])
    owner = np.repeat(np.eye(players), counts, axis=0)
    for _ in range(CORRECTIONS):
        if point[:-1].max() > 1 or point[-1] > 40:
            return None
        logs, precision = point[:-1], np.expm1(point[-1])
        chances = np.exp(logs)
        cross = cross_payoffs(table, np.split(chances, firsts[1:]))
        values = cross @ chances / (players - 1)
        errors = logs - tilt - precision * values
        slopes = np.column_stack([np.eye(len(logs)) - precision * cross * chances, -(1 + precision) * values])
        # Each action is compared with its player's first, whose own row says that the chances add up to 1.
        first = np.repeat(firsts, counts)
        errors, slopes = errors - errors[first], slopes - slopes[first]
        errors[firsts], slopes[firsts, :-1] = chances @ owner - 1, owner.T * chances
        sides = np.zeros((len(point), 2))
        sides[:-1, 0], sides[-1, 1] = errors, 1
        try:
            step, heading = np.linalg.solve(np.vstack([slopes, tangent]), sides).T
        except np.linalg.LinAlgError:
            return None
        # A hopeless action's log probability is huge, and so may its error be.
        drift = np.abs(step / (1 + np.abs(point) / 10)).max()
        if not drift < MAX_DRIFT:
            return None
        point = point - step
        if drift < ON_PATH:
            return point, heading / np.linalg.norm(heading)
    return None
