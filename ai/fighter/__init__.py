"""Fighting-game agents, and the actions and observations through which they and any bot play."""

from .actions import Action
from .adaptive import AdaptiveFighter
from .agent import Decision, RankedFighter
from .observation import Aftermath, Bot, FighterView, Observation, Reach, Stance, Window
from .paper import PaperFighter, SoftmaxFighter

__all__ = [
    "Action",
    "AdaptiveFighter",
    "Aftermath",
    "Bot",
    "Decision",
    "FighterView",
    "Observation",
    "PaperFighter",
    "RankedFighter",
    "Reach",
    "SoftmaxFighter",
    "Stance",
    "Window",
]
