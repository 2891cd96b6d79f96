"""95% confidence intervals for the mission benchmark."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

RESAMPLES = 2000
Z = 1.96


def ratio(groups: Sequence[tuple[Sequence[int], Sequence[int]]]) -> str:
    """The geometric mean, over groups of paired missions, of one total over the other, by bootstrap."""
    rng, logs = np.random.default_rng(0), np.zeros(RESAMPLES + 1)
    for ours, theirs in groups:
        drawn = rng.integers(len(ours), size=(RESAMPLES + 1, len(ours)))
        drawn[0] = range(len(ours))
        above, below = (np.take(hits, drawn).sum(axis=1).clip(min=0.5) for hits in (ours, theirs))
        logs += np.log(above / below) / len(groups)
    low, high = np.exp(np.percentile(logs[1:], [2.5, 97.5]))
    return f"{np.exp(logs[0]):.2f} ({low:.2f}–{high:.2f})"


def mean(values: Sequence[int]) -> str:
    return f"{np.mean(values):.1f} ± {Z * np.std(values) / sqrt(max(1, len(values) - 1)):.1f}"


def percent(successes: int, trials: int) -> str | None:
    """With Wilson's interval."""
    if not trials:
        return None
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    half = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4) / (trials + Z**2)
    return f"{100 * successes / trials:.1f} ({100 * max(0, centre - half):.1f}–{100 * (centre + half):.1f})"
