"""Statistics of final life differences."""

from collections.abc import Iterable
from math import exp, lgamma, pi, sqrt
from statistics import fmean, stdev

import numpy as np

from game.lab.spar import Round


class LifeGaps:
    def __init__(self, rounds: Iterable[Round]) -> None:
        self.values = [played.lead for played in rounds]
        self.mean, self.sd = fmean(self.values), stdev(self.values)
        self.won = round(100 * fmean(lead > 0 for lead in self.values))  # percent
        self.lost = round(100 * fmean(lead < 0 for lead in self.values))

    @property
    def margin(self) -> float:
        """Half the width of the mean's 95% confidence interval, by the normal approximation."""
        return 1.96 * self._standard_error

    @property
    def p_value(self) -> float:
        """Of Student's two-sided test that the mean is 0."""
        if not self.sd:
            return float(not self.mean)
        freedom = len(self.values) - 1
        t = np.linspace(0, abs(self.mean) / self._standard_error, 4001)
        peak = exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) / sqrt(freedom * pi)
        return max(0.0, 1 - 2 * float(np.trapezoid(peak * (1 + t**2 / freedom) ** (-(freedom + 1) / 2), t)))

    @property
    def _standard_error(self) -> float:
        return self.sd / sqrt(len(self.values))

    def __str__(self) -> str:
        return f"{self.mean:+.1f} ± {self.sd:.1f}"
