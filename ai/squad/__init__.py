"""A squad on a grid whose every turn is a Nash equilibrium."""

from .board import Board
from .corners import corner_seals
from .game.payoffs import MAX_TABLE_NPCS, TurnGame
from .game.situation import IS_WAIT, Others, Situation
from .game.solver import KINDS
from .game.terms import JointTerm, Term
from .grid import FAR
from .moves import Diagonal, Direction, Move, Tile, settle_clashes
from .npc import DEFAULT_WEIGHTS, Npc, Role
from .planner import DEFAULT_BUDGET_MS, Planner
from .simulation import simulate
from .tactics.state import Stage
from .turn import Explanation, Turn

__all__ = [
    "DEFAULT_BUDGET_MS",
    "DEFAULT_WEIGHTS",
    "FAR",
    "IS_WAIT",
    "KINDS",
    "MAX_TABLE_NPCS",
    "Board",
    "Diagonal",
    "Direction",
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
    "corner_seals",
    "settle_clashes",
    "simulate",
]
