"""Fits a policy to one player, and trains the prior that it starts from."""

from collections.abc import Sequence

import numpy as np

from ...adaptive.network import Adam, Floats
from .examples import Examples
from .inputs import SPREADS, encoded
from .policy import HIDDEN, Policy, chances, ruled_out

BATCH = 384
STEPS, RATE = 300, 0.1  # of fitting one player; the rate is in standard deviations, and falls to 0
PRIOR_RATE, PRIOR_DECAY = 0.004, 2e-4
HIDDEN_SPREAD = 0.13  # as an input's spread, for the second layer

_SPREADS = np.concatenate((SPREADS, np.full(HIDDEN[1], HIDDEN_SPREAD, np.float32)))[:, None]


class _PersonalHead:
    """Descends the loss of one player's examples, under a normal prior on each weight."""

    def __init__(self, like: Floats, examples: Examples) -> None:
        self.weights, self._adam, self._count = np.zeros_like(like), Adam(like), len(examples)

    def step(self, features: Floats, errors: Floats, rate: float) -> None:
        gradient = features.T @ errors + self.weights / (_SPREADS**2 * self._count)
        self.weights -= _SPREADS * self._adam.step(gradient, rate)


def imitate(prior: Policy, examples: Examples, rng: np.random.Generator) -> Policy:
    """The prior, with the personal head that makes these examples likeliest."""
    policy, head = Policy(prior.weights.copy()), _PersonalHead(prior.personal, examples)
    features = prior.layers(encoded(examples["numbers"]))[1]
    common = features @ prior.common + ruled_out(examples["possible"])
    batches: list[np.ndarray] = []
    for step in range(STEPS if len(examples) else 0):
        batches = batches or np.array_split(rng.permutation(len(examples)), len(examples) // BATCH + 1)
        rows = batches.pop()
        batch = features[rows]
        errors = _errors(common[rows] + batch @ head.weights, examples[rows])
        head.step(batch, errors, RATE * (1 - step / STEPS))
    policy.personal[:] = head.weights
    return policy


def train_prior(players: Sequence[Examples], passes: int, rng: np.random.Generator) -> Policy:
    """Each player has a head meanwhile, so the layers learn the situations in which players differ."""
    policy = Policy.untrained(rng)
    adam, heads = Adam(policy.weights), [_PersonalHead(policy.personal, each) for each in players]
    for done in range(passes):
        left = 1 - done / passes
        for player in rng.permutation(len(players)):
            batch, head = rng.choice(players[player], BATCH), heads[player]
            inputs = encoded(batch["numbers"])
            first, features = policy.layers(inputs)
            both = policy.common + head.weights
            errors = _errors(features @ both + ruled_out(batch["possible"]), batch)
            by_second = errors @ both[-HIDDEN[1] :].T * (features[:, -HIDDEN[1] :] > 0)
            by_first = by_second @ policy.second.T * (first > 0)
            layers = (inputs.T @ by_first, by_first.sum(0), first.T @ by_second, by_second.sum(0))
            parts = (*layers, features.T @ errors, np.zeros_like(policy.personal))
            gradient = np.concatenate([part.ravel() for part in parts]) + PRIOR_DECAY * policy.weights
            policy.weights -= adam.step(gradient, PRIOR_RATE * left)
            head.step(features, errors, RATE * left)
    return policy


def _errors(log_odds: Floats, examples: Examples) -> Floats:
    """The gradient of the mean weighted cross-entropy, by the log odds."""
    errors = chances(log_odds)
    errors[np.arange(len(examples)), examples["option"]] -= 1
    errors *= examples["weight"][:, None] / np.float32(len(examples))
    return errors
