"""An opponent that learns what its actions are worth, then plays them at the player's level. For any game."""

from .learner import Learner, Learning
from .opponent import Opponent, Wandering
from .rank import EVALUATION_FRAMES, RANKS, Gains, RankController
from .selection import by_rank, by_softmax
from .table import ValueTable

__all__ = [
    "EVALUATION_FRAMES",
    "RANKS",
    "Gains",
    "Learner",
    "Learning",
    "Opponent",
    "RankController",
    "ValueTable",
    "Wandering",
    "by_rank",
    "by_softmax",
]
