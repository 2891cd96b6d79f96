"""A squad on a grid whose every turn is a Nash equilibrium."""

from .board import Board
from .game import MAX_TABLE_NPCS, TurnGame
from .grid import FAR
from .memory import Stage
from .moves import Move, Tile, settle_clashes
from .npc import DEFAULT_WEIGHTS, Npc, Role
from .planner import DEFAULT_BUDGET_MS, KINDS, Planner
from .rehearsal import rehearse
from .situation import IS_WAIT, Others, Situation
from .terms import JointTerm, Term
from .turn import Explanation, Turn

__all__ = [
    "DEFAULT_BUDGET_MS",
    "DEFAULT_WEIGHTS",
    "FAR",
    "IS_WAIT",
    "KINDS",
    "MAX_TABLE_NPCS",
    "Board",
    "Explanation",
    "JointTerm",
    "Move",
    "Npc",
    "Others",
    "Planner",
    "Role",
    "Situation",
    "Stage",
    "Term",
    "Tile",
    "Turn",
    "TurnGame",
    "rehearse",
    "settle_clashes",
]
