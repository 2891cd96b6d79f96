"""An opponent that learns what its actions are worth, then plays them at the player's level. For any game."""

from .corrections import Corrections
from .fair import Adaptation, FairController, level_after, rating_after
from .learner import Learner, Learning
from .network import Examples, ValueNetwork, fit
from .opponent import Opponent, Wandering
from .picker import MovePicker
from .rank import EVALUATION_FRAMES, RANKS, Gains, RankController
from .returns import Step, lambda_returns
from .selection import by_rank, by_softmax
from .table import ValueTable

__all__ = [
    "EVALUATION_FRAMES",
    "RANKS",
    "Adaptation",
    "Corrections",
    "Examples",
    "FairController",
    "Gains",
    "Learner",
    "Learning",
    "MovePicker",
    "Opponent",
    "RankController",
    "Step",
    "ValueNetwork",
    "ValueTable",
    "Wandering",
    "by_rank",
    "by_softmax",
    "fit",
    "lambda_returns",
    "level_after",
    "rating_after",
]
