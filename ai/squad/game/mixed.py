"""Mixed equilibria, for the rare turn on which best replies go round in a circle."""

from collections.abc import Sequence
from itertools import islice, product
from math import prod

import numpy as np

from ...nash import Deadline, OutOfTime
from ...nash.solver import solve_by
from ..grid import Bools, Floats, Ints
from .payoffs import TurnGame

Mixture = Floats
"""(n, 5): each NPC's chance of each move."""

CERTIFIED = 1e-7
"""The regret that a mixture may have."""
MAX_PROFILES = 20_000
"""The most joint moves in a subgame. Past it the turn is given up, even if there is no deadline."""


def pure_mixture(game: TurnGame, picks: Ints) -> Mixture:
    return np.eye(game.shape[1])[picks]


def mixture_of(game: TurnGame, moves: Sequence[Ints], strategies: Sequence[Floats]) -> Mixture:
    mixture = np.zeros(game.shape)
    for chances, options, strategy in zip(mixture, moves, strategies, strict=True):
        chances[options] = strategy
    return mixture


def mixed_equilibrium(game: TurnGame, candidates: Bools, deadline: Deadline) -> Mixture:
    """Solve the small game of the `candidates` (n, 5), and add better replies until there is none."""
    candidates = candidates.copy()
    while True:
        mixture = _solve_subgame(game, [np.flatnonzero(row) for row in candidates], deadline)
        payoffs = expected_payoffs(game, mixture, deadline)
        unhappy = np.flatnonzero(regrets(payoffs, mixture) > CERTIFIED)
        if not len(unhappy):
            return mixture
        better = payoffs[unhappy].argmax(axis=1)
        if candidates[unhappy, better].all():
            raise OutOfTime("the subgame was not solved finely enough")
        candidates[unhappy, better] = True


def expected_payoffs(game: TurnGame, mixture: Mixture, deadline: Deadline | None = None) -> Floats:
    """(n, 5): what each move earns against the others' mixtures."""
    profiles = product(*(np.flatnonzero(chances).tolist() for chances in mixture))
    expected = np.zeros(mixture.shape)
    while batch := list(islice(profiles, game.batch_size)):
        if deadline:
            deadline.check()
        picks = np.array(batch)
        chances = mixture[np.arange(game.size), picks].prod(axis=1)
        expected += (chances[:, None, None] * game.payoffs(picks)).sum(axis=0)
    return expected


def regrets(payoffs: Floats, mixture: Mixture) -> Floats:
    """(n,): the most that each NPC could gain by deviating."""
    losses = np.where(mixture > 0, payoffs.max(axis=1, keepdims=True) - payoffs, 0)
    expected_losses: Floats = (losses * mixture).sum(axis=1)
    return expected_losses


def draw(mixture: Mixture, rng: np.random.Generator) -> Ints:
    ladder = mixture.cumsum(axis=1)
    picks: Ints = (ladder > rng.random((len(mixture), 1)) * ladder[:, -1:]).argmax(axis=1)
    return picks


def _solve_subgame(game: TurnGame, moves: list[Ints], deadline: Deadline) -> Mixture:
    if prod(map(len, moves)) > MAX_PROFILES:
        raise OutOfTime("too many NPCs are in the circle")
    players = [npc for npc, options in enumerate(moves) if len(options) > 1]
    table = game.subgame(players, moves, deadline)
    solved = dict(zip(players, solve_by(table, deadline).strategies, strict=True))
    return mixture_of(game, moves, [solved.get(npc, np.ones(1)) for npc in range(game.size)])
