"""An opponent that learns what its actions are worth, then plays them at the player's level. For any game."""

from .rank import EVALUATION_FRAMES, RANKS, Gains, RankController

__all__ = ["EVALUATION_FRAMES", "RANKS", "Gains", "RankController"]
