"""A grid of walls and floor, with path distances and symmetric sight."""

from functools import lru_cache

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import ArrayLike

from .corners import corner_seals, hide_behind
from .grid import FAR, Bools, CellMask, CostField, Grid, Ints
from .moves import MOVES, Tile
from .search import dijkstra, ring_search

Smoke = frozenset[Tile]
NO_SMOKE: Smoke = frozenset()
CACHED_TILES = 64
MAZE_WINDING = 3
"""A board is a maze if some way is this many times its width and height together."""


class Board:
    """Never changes once made.

    `walls` is any 2-D array, indexed `[y, x]`, that is true where nobody can walk. `clear` is true
    where sight passes, if that is not just the floor: pits and windows are both walls and clear.
    With `sealed_corners`, sight does not pass between two walls that touch at a corner.
    """

    def __init__(
        self, walls: ArrayLike, clear: ArrayLike | None = None, sealed_corners: bool = False
    ) -> None:
        self.walls: Bools = np.array(walls, dtype=bool)
        if self.walls.ndim != 2 or not self.walls.size:
            raise ValueError(f"walls must be a 2-D array with some tiles, not of shape {self.walls.shape}")
        self.walls.flags.writeable = False
        self._clear = ~self.walls if clear is None else np.array(clear, dtype=bool)
        if self._clear.shape != self.walls.shape:
            raise ValueError(f"clear has shape {self._clear.shape}, but walls has {self.walls.shape}")
        self._seals = corner_seals(self._clear) if sealed_corners else None
        self.height: int = self.walls.shape[0]
        self.width: int = self.walls.shape[1]
        self.grid = Grid(self.width, self.height)
        self.floor = self.grid.by_cell(~self.walls)
        across, upright = (self.grid.beside(self.floor, step) for step in (1, self.grid.stride))
        self.narrow: CellMask = self.floor & ~(across & upright)
        """Corridors and doorways, where one who stands still bars the way."""
        self._is_maze = self._longest_way() > MAZE_WINDING * (self.width + self.height)
        self.cell_distances = lru_cache(CACHED_TILES)(self._cell_distances)
        self.cell_sight = lru_cache(CACHED_TILES)(self._cell_sight)

    def is_floor(self, tile: Tile) -> bool:
        return self._holds(tile) and not self.walls[tile[1], tile[0]]

    def distances(self, tile: Tile) -> Ints:
        """Steps from `tile` to every tile, `[y, x]`. FAR at walls and where there is no way."""
        return self.grid.by_tile(self.cell_distances(tile))

    def sight(self, tile: Tile, smoke: Smoke = NO_SMOKE) -> Bools:
        """The clear tiles that see `tile` and are seen from it, `[y, x]`.

        Smoke blocks sight, and whoever stands in it sees and is seen from the next tile only.
        Past 21 tiles, rounding can let a line that grazes a corner through one way only, so
        always ask from the same side.
        """
        return self.grid.by_tile(self.cell_sight(tile, smoke))

    def search(
        self, goals: CellMask, floor: CellMask, slow: CellMask | None = None, until: CellMask | None = None
    ) -> CostField:
        """Each cell's cost to reach the nearest of `goals` over `floor`: its own cost counts, the goal's not.

        If `until` is given, the search may stop once it has reached those cells, and leave the rest FAR.
        """
        if self._is_maze:
            return dijkstra(self.grid.stride, goals, floor, slow)
        return ring_search(self.grid.stride, goals, floor, slow, until)

    def forget(self) -> None:
        """Drop the cached distances and sight."""
        self.cell_distances.cache_clear()
        self.cell_sight.cache_clear()

    def _longest_way(self) -> int:
        """From the middle one of the floor's cells."""
        cells = np.flatnonzero(self.floor)
        steps = dijkstra(self.grid.stride, self.grid.mask(cells[len(cells) // 2 :][:1]), self.floor, None)
        return int(steps.max(where=steps < FAR, initial=0))

    def _cell_distances(self, tile: Tile) -> CostField:
        self._require_floor(tile)
        steps = self.search(self.grid.mask([self.grid.cell(tile)]), self.floor)
        steps.flags.writeable = False
        return steps

    def _cell_sight(self, tile: Tile, smoke: Smoke) -> CellMask:
        self._require_floor(tile)
        seen = np.zeros(self.grid.size, bool)
        if tile not in smoke:
            clear = self._clear.copy()
            for x, y in filter(self._holds, smoke):
                clear[y, x] = False
            self.grid.by_tile(seen)[:] = tcod.map.compute_fov(
                clear, tile[::-1], light_walls=False, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            )
            if self._seals is not None:
                hide_behind(self._seals, tile, self.grid.by_tile(seen))
        for move in MOVES:
            cell = self.grid.cell(move.apply(tile))
            seen[cell] |= self.floor[cell]
        seen.flags.writeable = False
        return seen

    def _holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def _require_floor(self, tile: Tile) -> None:
        if not self.is_floor(tile):
            raise ValueError(f"{tile} is not a floor tile of this {self.width}×{self.height} board")
