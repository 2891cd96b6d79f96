"""A squad on a grid whose every turn is a Nash equilibrium."""

from .board import Board
from .grid import FAR
from .moves import Move, Tile, settle_clashes
from .npc import DEFAULT_WEIGHTS, Npc, Role

__all__ = ["DEFAULT_WEIGHTS", "FAR", "Board", "Move", "Npc", "Role", "Tile", "settle_clashes"]
