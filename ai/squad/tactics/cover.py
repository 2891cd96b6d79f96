"""Which cells the player sees, and which give cover."""

from functools import cached_property

from ..board import Board, Smoke
from ..grid import CellMask, CostField
from ..moves import Tile

CORNERED = 3
"""Steps. An NPC that is seen this near the player has been found, and attacks."""


class Cover:
    def __init__(self, board: Board, player: Tile, smoke: Smoke) -> None:
        self.board, self.grid, self.player = board, board.grid, player
        self.player_cell = self.grid.cell(player)
        self.steps_to_player = board.cell_distances(player)
        self.in_sight = board.cell_sight(player, smoke)
        self.floor: CellMask = board.floor.copy()
        """Where an NPC may stand."""
        self.floor[self.player_cell] = False
        self.visible: CellMask = self.floor & self.in_sight
        self.hidden: CellMask = self.floor ^ self.visible

    @cached_property
    def too_near(self) -> CellMask:
        """Where an NPC would be cornered."""
        return self.visible & (self.steps_to_player <= CORNERED)

    @cached_property
    def open_steps(self) -> CostField:
        """To the player, without leaving sight."""
        return self.board.search(self.grid.mask([self.player_cell]), self.visible)

    def within(self, near: int, far: int) -> CellMask:
        return (self.steps_to_player >= near) & (self.steps_to_player <= far)
