"""Pure equilibria, by letting NPCs switch to their best reply until none wants to."""

from dataclasses import dataclass

import numpy as np

from ..nash import Deadline, OutOfTime
from .game import TurnGame, own
from .gaps import GAP_CAP
from .grid import Bools, Floats, Ints
from .situation import IS_WAIT

SETTLED = 1e-9
"""The regret that counts as none."""
CLASH_RANGE = 2
"""Steps between two NPCs who could pick one tile."""
BOLD_ROUNDS = 4
MAX_ROUNDS = 400


@dataclass(frozen=True)
class Outcome:
    picks: Ints
    total: float
    cycle: Bools | None = None
    """(n, 5): if the search went round in a circle instead of settling, the moves that it met there."""


def best_pure(game: TurnGame, deadline: Deadline) -> Outcome:
    """The better, by total payoff, of the equilibria nearest to "all charge" and to "all hold"."""
    outcomes: list[Outcome] = []
    try:
        deadline.check()
        for start in _starts(game):
            outcomes.append(best_replies(game, np.array(game.settled(start)), deadline))
    except OutOfTime:
        if all(outcome.cycle is not None for outcome in outcomes):
            raise
    return max(outcomes, key=lambda outcome: (outcome.cycle is None, outcome.total))


def best_replies(game: TurnGame, picks: Ints, deadline: Deadline) -> Outcome:
    """NPCs far enough apart switch in the same round. If that goes in a circle, they take turns instead."""
    history: dict[bytes, Ints] = {}
    apart, spacing = None, CLASH_RANGE
    for round_ in range(MAX_ROUNDS):
        deadline.check()
        payoffs = game.payoffs(picks)
        earned = own(payoffs, picks)
        regrets = payoffs.max(axis=1) - earned
        if regrets.max() <= SETTLED:
            return Outcome(picks, float(earned.sum()))

        key = picks.tobytes()
        if key in history and spacing == GAP_CAP:
            history = dict(list(history.items())[list(history).index(key) :])
            break
        if key in history or (round_ == BOLD_ROUNDS and spacing == CLASH_RANGE):
            spacing = GAP_CAP - 1 if spacing == CLASH_RANGE else GAP_CAP
            history.clear()
        history[key] = picks

        if apart is None:
            here = game.situation.cells[:, -1]
            apart = game.gap_table.between(here, here)
        picks = picks.copy()
        switchers = _switchers(regrets, apart <= spacing)
        picks[switchers] = payoffs[switchers].argmax(axis=1)

    met = np.zeros(game.solo_payoffs.shape, bool)
    met[np.arange(game.size), np.array(list(history.values()))] = True
    return Outcome(picks, float(earned.sum()), met)


def _starts(game: TurnGame) -> list[Ints]:
    charge = game.solo_payoffs.argmax(axis=1)
    risky = (game.situation.threat > 0) & ~IS_WAIT
    hold = np.where(risky, -np.inf, game.solo_payoffs).argmax(axis=1)
    return [hold] if np.array_equal(charge, hold) else [hold, charge]


def _switchers(regrets: Floats, near: Bools) -> Ints:
    """Those whose regret is the largest in their neighbourhood."""
    unhappy = np.flatnonzero(regrets > SETTLED)
    unhappy = unhappy[np.argsort(-regrets[unhappy], kind="stable")]
    first_near = near[unhappy[:, None], unhappy].argmax(axis=1)
    return unhappy[first_near == np.arange(len(unhappy))]  # type: ignore[no-any-return]
