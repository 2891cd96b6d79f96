"""Where everyone stands at the start of a turn, and where each move would take them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from .board import Board, Smoke
from .grid import Bools, Ints
from .moves import WAIT, Tile
from .npc import Npc

CORNERED = 3
"""Steps. An NPC that is seen this near the player has been found, and attacks."""


class Survey:
    def __init__(self, board: Board, player: Tile, npcs: Sequence[Npc], smoke: Smoke) -> None:
        self.board, self.grid, self.player, self.npcs = board, board.grid, player, tuple(npcs)
        self.size = len(npcs)
        self.ids = [npc.id for npc in npcs]
        self.tiles = [npc.tile for npc in npcs]
        self.steps_to_player = board.cell_distances(player)
        self.in_sight = board.cell_sight(player, smoke)
        self.player_cell = self.grid.cell(player)
        self.here = self._checked_cells()
        self.cell_of: list[int] = self.here.tolist()
        self.neighbours: Ints = self.here[:, None] + np.array(self.grid.offsets)
        self.legal: Bools = board.floor[self.neighbours] & (self.neighbours != self.player_cell)
        if stunned := [index for index, npc in enumerate(npcs) if npc.stunned]:
            self.legal[stunned, :WAIT] = False
        self.cells: Ints = np.where(self.legal, self.neighbours, self.here[:, None])
        self.distance: Ints = self.steps_to_player[self.cells]
        self.seen: Bools = self.in_sight[self.cells]
        self.steps: list[int] = self.distance[:, WAIT].tolist()
        self.is_seen: list[bool] = self.seen[:, WAIT].tolist()
        standing = np.full(self.grid.size, -1, np.int16)
        standing[self.here] = np.arange(self.size)
        self.occupant: Ints = standing[self.cells]

    @cached_property
    def floor(self) -> int:
        """The bits of the tiles that an NPC may stand on."""
        return self.board.floor_bits ^ 1 << self.player_cell

    @cached_property
    def visible(self) -> int:
        return self.grid.bits(self.in_sight) & self.floor

    @cached_property
    def hidden(self) -> int:
        return self.floor ^ self.visible

    @cached_property
    def too_near(self) -> int:
        """The bits of the tiles on which an NPC would be cornered."""
        return self.visible & self.within(1, CORNERED)

    @cached_property
    def open_steps(self) -> Ints:
        """From every cell to the player, without leaving sight."""
        return self.grid.flood(1 << self.player_cell, self.visible)

    def within(self, near: int, far: int) -> int:
        """The bits of the tiles that are so many steps from the player."""
        return self.grid.bits((self.steps_to_player >= near) & (self.steps_to_player <= far))

    def _checked_cells(self) -> Ints:
        width, height, stride = self.board.width, self.board.height, self.grid.stride
        # Grid.cell, inlined. Cell 0 is on the border, so it stands for any tile off the board.
        cells = [(y + 1) * stride + x + 1 if 0 <= x < width and 0 <= y < height else 0 for x, y in self.tiles]
        here = np.array(cells, np.intp)
        on_floor = self.board.floor[here]
        if not on_floor.all():
            npc = self.npcs[on_floor.argmin()]
            raise ValueError(f"NPC {npc.id} is at {npc.tile}, which is not a floor tile")
        if len({*cells, self.player_cell}) <= self.size:
            raise ValueError("two NPCs, or an NPC and the player, are on one tile")
        if len(set(self.ids)) < self.size:
            raise ValueError("two NPCs have the same id")
        return here
