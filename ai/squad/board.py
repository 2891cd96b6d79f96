"""A grid of walls and floor, with path distances and symmetric sight."""

from functools import cached_property, lru_cache

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import ArrayLike

from .gaps import GapTable
from .grid import Bools, Grid, Ints
from .moves import MOVES, Tile

Smoke = frozenset[Tile]
NO_SMOKE: Smoke = frozenset()
CACHED_TILES = 64


class Board:
    """Never changes once made. `walls` is any 2-D array, indexed `[y, x]`, that is true at walls."""

    def __init__(self, walls: ArrayLike) -> None:
        self.walls: Bools = np.array(walls, dtype=bool)
        if self.walls.ndim != 2 or not self.walls.size:
            raise ValueError(f"walls must be a 2-D array with some tiles, not of shape {self.walls.shape}")
        self.walls.flags.writeable = False
        self.height: int = self.walls.shape[0]
        self.width: int = self.walls.shape[1]
        self.grid = Grid(self.width, self.height)
        self.floor = self.grid.by_cell(~self.walls)
        self.floor_bits = self.grid.bits(self.floor)
        self.cell_distances = lru_cache(CACHED_TILES)(self._cell_distances)
        self.cell_sight = lru_cache(CACHED_TILES)(self._cell_sight)

    def is_floor(self, tile: Tile) -> bool:
        x, y = tile
        return 0 <= x < self.width and 0 <= y < self.height and not self.walls[y, x]

    def distances(self, tile: Tile) -> Ints:
        """Steps from `tile` to every tile, `[y, x]`. FAR at walls and where there is no way."""
        return self.grid.by_tile(self.cell_distances(tile))

    def sight(self, tile: Tile, smoke: Smoke = NO_SMOKE) -> Bools:
        """The floor tiles that see `tile` and are seen from it, `[y, x]`.

        Smoke blocks sight, and whoever stands in it sees and is seen from the next tile only.
        """
        return self.grid.by_tile(self.cell_sight(tile, smoke))

    @cached_property
    def gap_table(self) -> GapTable:
        return GapTable(self.grid, self.floor)

    def _cell_distances(self, tile: Tile) -> Ints:
        self._require_floor(tile)
        steps = self.grid.flood(1 << self.grid.cell(tile), self.floor_bits)
        steps.flags.writeable = False
        return steps

    def _cell_sight(self, tile: Tile, smoke: Smoke) -> Bools:
        self._require_floor(tile)
        seen = np.zeros(self.grid.size, bool)
        if tile not in smoke:
            clear = ~self.walls
            for x, y in filter(self.is_floor, smoke):
                clear[y, x] = False
            self.grid.by_tile(seen)[:] = tcod.map.compute_fov(
                clear, tile[::-1], light_walls=False, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            )
        for move in MOVES:
            cell = self.grid.cell(move.apply(tile))
            seen[cell] = self.floor[cell]
        seen.flags.writeable = False
        return seen

    def _require_floor(self, tile: Tile) -> None:
        if not self.is_floor(tile):
            raise ValueError(f"{tile} is not a floor tile of this {self.width}×{self.height} board")
