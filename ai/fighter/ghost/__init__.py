"""Ghosts: bots that learn to play as one player does, from what that player was seen to do."""

from .examples import Demonstration, Examples, examples_of
from .player import GhostPlayer
from .policy import Policy
from .storage import examples_from_bytes, examples_to_bytes, policy_from_bytes, policy_to_bytes
from .training import imitate, train_prior

__all__ = [
    "Demonstration",
    "Examples",
    "GhostPlayer",
    "Policy",
    "examples_from_bytes",
    "examples_of",
    "examples_to_bytes",
    "imitate",
    "policy_from_bytes",
    "policy_to_bytes",
    "train_prior",
]
