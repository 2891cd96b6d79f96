"""The targets of Q(λ): what each decision of a contest turned out to be worth."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class Step:
    """One decision. `reward` and `elapsed` run from it to the next."""

    value: float  # of the option taken
    state_value: float  # of the option that its rank points to; at rank 1, the best
    reward: float = 0.0
    elapsed: float = 1.0


def lambda_returns(steps: Sequence[Step], discount: float, trace: float) -> list[float]:
    """`discount` is for each unit of `elapsed`, and `trace` is λ.

    Only a later step's surprise is passed back, never the cost of its exploring.
    """
    returns, following = [], 0.0
    for step in reversed(steps):
        returns.append(step.reward + discount**step.elapsed * following)
        following = step.state_value + trace * (returns[-1] - step.value)
    return returns[::-1]
