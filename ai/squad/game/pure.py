"""Pure equilibria, by letting NPCs switch to their best reply until none wants to."""

from dataclasses import dataclass

import numpy as np

from ...nash import Deadline, OutOfTime
from ..grid import Bools, Floats, Ints
from ..moves import WAIT
from .gaps import GAP_CAP
from .payoffs import TurnGame

SETTLED = 1e-9
"""The regret that counts as none."""
SPACINGS = ((2, 8), (GAP_CAP - 1, 16), (GAP_CAP, 400))
"""Steps, and the most rounds at each: first too far apart to clash, then to crowd, then one NPC at a time."""


@dataclass(frozen=True)
class Outcome:
    picks: Ints
    total: float
    cycle: Bools | None = None
    """(n, 5): if the search went round in a circle instead of settling, the moves that it met there."""


def best_pure(game: TurnGame, deadline: Deadline) -> Outcome:
    """The better, by total payoff, of the equilibria nearest to "all hold" and to "all charge"."""
    outcomes: list[Outcome] = []
    try:
        for start in _starts(game):
            outcomes.append(best_replies(game, np.array(game.settled(start)), deadline))
    except OutOfTime:
        if all(outcome.cycle is not None for outcome in outcomes):
            raise
    return max(outcomes, key=lambda outcome: (outcome.cycle is None, outcome.total))


def best_replies(game: TurnGame, picks: Ints, deadline: Deadline) -> Outcome:
    """NPCs far enough apart switch in the same round. If that goes in a circle, the spacing widens."""
    npcs = np.arange(game.size)
    for spacing, rounds in SPACINGS:
        met: list[bytes] = []
        while (key := picks.tobytes()) not in met and len(met) < rounds:
            met.append(key)
            deadline.check()
            payoffs = game.payoffs(picks)
            earned = payoffs[npcs, picks]
            regrets = payoffs.max(axis=1) - earned
            unhappy = (regrets > SETTLED).nonzero()[0]
            if not len(unhappy):
                return Outcome(picks, float(earned.sum()))
            switchers = _most_unhappy(game, unhappy, regrets, spacing)
            picks = picks.copy()
            picks[switchers] = payoffs[switchers].argmax(axis=1)

    cycle = np.zeros(game.shape, bool)
    for joint_move in met[met.index(key) if key in met else 0 :]:
        cycle[npcs, np.frombuffer(joint_move, picks.dtype)] = True
    return Outcome(picks, float(earned.sum()), cycle)


def _starts(game: TurnGame) -> list[Ints]:
    charge = game.solo_payoffs.argmax(axis=1)
    risky = game.situation.threat > 0
    risky[:, WAIT] = False
    risky[game.cut_off] = False
    hold = np.where(risky, -np.inf, game.solo_payoffs).argmax(axis=1)
    return [hold] if np.array_equal(charge, hold) else [hold, charge]


def _most_unhappy(game: TurnGame, unhappy: Ints, regrets: Floats, spacing: int) -> Ints:
    """Those whose regret is the largest within `spacing` steps."""
    if len(unhappy) == 1:
        return unhappy
    unhappy = unhappy[np.argsort(-regrets[unhappy], kind="stable")]
    first_near = (game.apart[unhappy[:, None], unhappy] <= spacing).argmax(axis=1)
    winners: Ints = unhappy[first_near == np.arange(len(unhappy))]
    return winners
