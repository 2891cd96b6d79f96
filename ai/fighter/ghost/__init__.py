"""Ghosts: bots that learn to play as one player does, from what that player was seen to do."""

from .examples import Demonstration, Examples, examples_of
from .player import GhostPlayer
from .policy import Policy
from .training import imitate, train_prior

__all__ = ["Demonstration", "Examples", "GhostPlayer", "Policy", "examples_of", "imitate", "train_prior"]
