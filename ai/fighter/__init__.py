"""Fighting-game agents, and the actions and observations through which they and any bot play."""

from .actions import Action
from .adaptive import AdaptiveFighter, Character, PlayerModel
from .agent import Decision, RankedFighter
from .observation import (
    Aftermath,
    Bot,
    Deed,
    FighterView,
    MoveData,
    Observation,
    Reach,
    Sighting,
    Stance,
    Window,
)
from .paper import PaperFighter, SoftmaxFighter
from .table_fighter import TableFighter

__all__ = [
    "Action",
    "AdaptiveFighter",
    "Aftermath",
    "Bot",
    "Character",
    "Decision",
    "Deed",
    "FighterView",
    "MoveData",
    "Observation",
    "PaperFighter",
    "PlayerModel",
    "RankedFighter",
    "Reach",
    "Sighting",
    "SoftmaxFighter",
    "Stance",
    "TableFighter",
    "Window",
]
