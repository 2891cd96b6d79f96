"""A grid of walls and floor, with path distances and symmetric sight."""

import zlib
from collections.abc import Sequence
from functools import cached_property, lru_cache, reduce
from typing import Any, cast

import numpy as np
import tcod.constants
import tcod.map
from numpy.typing import ArrayLike, NDArray

from .corners import corner_seals, hide_behind
from .grid import FAR, Bools, CellMask, CostField, Floats, Grid, Ints
from .moves import MOVES, STEPS, Diagonal, Move, Tile, TileLike, TilesLike, as_tile, as_tiles
from .search import PRICE_UNIT, dijkstra, ring_search

Smoke = frozenset[Tile]
NO_SMOKE: Smoke = frozenset()
CACHED_TILES = 64
MAZE_WINDING = 3
"""A board is a maze if some way is this many times its width and height together."""
MAX_COST = 100


def as_smoke(smoke: TilesLike) -> Smoke:
    return smoke if isinstance(smoke, frozenset) else frozenset(as_tiles(smoke))


class Board:
    """Never changes once made: `changed` gives a new one.

    `walls` is any 2-D array, indexed `[y, x]`, that is true where nobody can walk. `clear` is true
    where sight passes, if that is not just the floor: pits and windows are both walls and clear.
    With `sealed_corners`, sight does not pass between two walls that touch at a corner.
    `costs` is what it takes to enter each floor tile, from 1 to MAX_COST.
    With `diagonals` there are eight steps, and only with `cut_corners` may one brush past a wall.
    """

    def __init__(
        self,
        walls: ArrayLike,
        clear: ArrayLike | None = None,
        sealed_corners: bool = False,
        *,
        costs: ArrayLike | None = None,
        diagonals: bool = False,
        cut_corners: bool = False,
    ) -> None:
        self.walls: Bools = _layer("walls", walls, bool)
        self.clear: Bools = _layer("clear", ~self.walls if clear is None else clear, bool, self.walls)
        self.costs = _checked_costs(costs, self.walls)
        self.sealed_corners, self.diagonals, self.cut_corners = sealed_corners, diagonals, cut_corners
        self.moves = MOVES if diagonals else MOVES[: len(Move)]
        self._seals = corner_seals(self.clear) if sealed_corners else None
        self.height: int = self.walls.shape[0]
        self.width: int = self.walls.shape[1]
        self.grid = Grid(self.width, self.height, len(self.moves))
        self.floor = self.grid.by_cell(~self.walls)
        across, upright = (self.grid.beside(self.floor, step) for step in (1, self.grid.stride))
        self.narrow: CellMask = self.floor & ~(across & upright)
        """Corridors and doorways, where one who stands still bars the way."""
        self.has_gaps = bool((self.walls & self.clear).any())
        """Some tile can be seen across, but not walked on."""
        self.passable = self._passable() if diagonals else None
        """(moves, cells): false where a move would cut a corner that it may not. None with no diagonals."""
        prices = self.grid.by_cell(np.rint(self.costs * PRICE_UNIT).astype(np.int32))
        self._prices = prices if (self.costs > 1).any() else None
        self._by_rings = not diagonals and self._longest_way() <= MAZE_WINDING * (self.width + self.height)
        self.cell_distances = lru_cache(CACHED_TILES)(self._cell_distances)
        self.cell_costs = (
            self.cell_distances if self._prices is None else lru_cache(CACHED_TILES)(self._cell_costs)
        )
        self.cell_sight = lru_cache(CACHED_TILES)(self._cell_sight)

    def __getstate__(self) -> dict[str, Any]:
        """The arguments that make it again."""
        names = "walls", "clear", "sealed_corners", "costs", "diagonals", "cut_corners"
        return {name: getattr(self, name) for name in names}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Board.__init__(self, **state)

    @cached_property
    def checksum(self) -> int:
        """Of the walls and costs, which are all that a route depends on."""
        return zlib.crc32(np.where(self.walls, 0, self.costs).astype("<f4").tobytes())

    def changed(
        self, tiles: TilesLike, *, wall: bool, clear: bool | None = None, cost: float = 1.0
    ) -> "Board":
        """A board on which `tiles` are wall or floor. Unless `clear` says otherwise, only floor is clear."""
        walls, clears, costs = self.walls.copy(), self.clear.copy(), self.costs.copy()
        for x, y in as_tiles(tiles):
            if not self._holds((x, y)):
                raise ValueError(f"{(x, y)} is not a tile of this {self.width}×{self.height} board")
            walls[y, x], clears[y, x], costs[y, x] = wall, not wall if clear is None else clear, cost
        layers: dict[str, Any] = {"walls": walls, "clear": clears, "costs": costs}
        return Board(**self.__getstate__() | layers)

    def is_floor(self, tile: TileLike) -> bool:
        x, y = as_tile(tile)
        return self._holds((x, y)) and not self.walls[y, x]

    def distances(self, tile: TilesLike) -> Ints:
        """Steps from `tile`, or the nearest of several, to every tile, `[y, x]`. FAR if there is no way."""
        return self.grid.by_tile(self.cell_distances(*as_tiles(tile)))

    def travel_costs(self, tile: TilesLike) -> CostField:
        """As `distances`, but the least sum of the costs of the tiles entered."""
        return self.grid.by_tile(self.cell_costs(*as_tiles(tile)))

    def sight(self, tile: TilesLike, smoke: TilesLike = NO_SMOKE) -> Bools:
        """The clear tiles that see `tile`, or any of several, and are seen from it, `[y, x]`.

        Smoke blocks sight, and whoever stands in it sees and is seen from the next tile only.
        Past 21 tiles, rounding can let a line that grazes a corner through one way only, so
        always ask from the same side.
        """
        return self.grid.by_tile(self.seen_by(as_tiles(tile), as_smoke(smoke)))

    def seen_by(self, tiles: Sequence[Tile], smoke: Smoke) -> CellMask:
        return reduce(np.logical_or, [self.cell_sight(tile, smoke) for tile in tiles] or [self.grid.mask([])])

    def neighbours(self, cells: Ints) -> Ints:
        """(cells, moves): where each move ends. One that may not cut its corner ends in cell 0, a wall."""
        ends: Ints = cells[:, None] + self.grid.offsets
        return ends if self.passable is None else ends * self.passable.T[cells]

    def span(self, tile: Tile) -> Ints:
        """For each cell, the steps to `tile` if nothing stood between."""
        across = np.abs(np.arange(-1, self.width + 1) - tile[0])
        down = np.abs(np.arange(-1, self.height + 1) - tile[1])
        steps: Ints = (np.maximum if self.diagonals else np.add).outer(down, across).ravel()
        return steps

    def search(
        self, goals: CellMask, floor: CellMask, slow: CellMask | None = None, until: CellMask | None = None
    ) -> CostField:
        """Each cell's cost to reach the nearest of `goals` over `floor`: its own cost counts, the goal's not.

        If `until` is given, the search may stop once it has reached those cells, and leave the rest FAR.
        """
        if self._by_rings and self._prices is None:
            return ring_search(self.grid.stride, goals, floor, slow, until)
        return dijkstra(self.grid.stride, goals, floor, slow, self._prices, self.passable)

    def forget(self) -> None:
        """Drop the cached distances and sight."""
        self.cell_distances.cache_clear()
        self.cell_costs.cache_clear()
        self.cell_sight.cache_clear()

    def _passable(self) -> Bools:
        passable = np.ones((len(self.moves), self.grid.size), bool)
        for move in () if self.cut_corners else Diagonal:
            dx, dy = STEPS[move]
            passable[move] = np.roll(self.floor, -dx) & np.roll(self.floor, -dy * self.grid.stride)
        return passable

    def _longest_way(self) -> int:
        """From the middle one of the floor's cells."""
        cells = np.flatnonzero(self.floor)
        steps = dijkstra(self.grid.stride, self.grid.mask(cells[len(cells) // 2 :][:1]), self.floor, None)
        return int(steps.max(where=steps < FAR, initial=0))

    def _cell_distances(self, *tiles: Tile) -> Ints:
        goals, stride = self._mask_of(tiles), self.grid.stride
        if self._by_rings:
            steps = ring_search(stride, goals, self.floor, None, None)
        else:
            steps = dijkstra(stride, goals, self.floor, None, None, self.passable)
        steps.flags.writeable = False
        return cast(Ints, steps)

    def _cell_costs(self, *tiles: Tile) -> CostField:
        costs = self.search(self._mask_of(tiles), self.floor)
        costs.flags.writeable = False
        return costs

    def _mask_of(self, tiles: Sequence[Tile]) -> CellMask:
        for tile in tiles:
            self._require_floor(tile)
        return self.grid.mask([self.grid.cell(tile) for tile in tiles])

    def _cell_sight(self, tile: Tile, smoke: Smoke) -> CellMask:
        self._require_floor(tile)
        seen = np.zeros(self.grid.size, bool)
        if tile not in smoke:
            clear = self.clear.copy()
            for x, y in filter(self._holds, smoke):
                clear[y, x] = False
            self.grid.by_tile(seen)[:] = tcod.map.compute_fov(
                clear, tile[::-1], light_walls=False, algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
            )
            if self._seals is not None:
                hide_behind(self._seals, tile, self.grid.by_tile(seen))
        beside = self.neighbours(np.array([self.grid.cell(tile)]))
        seen[beside] |= self.floor[beside]
        seen.flags.writeable = False
        return seen

    def _holds(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def _require_floor(self, tile: Tile) -> None:
        if not self._holds(tile) or self.walls[tile[1], tile[0]]:
            raise ValueError(f"{tile} is not a floor tile of this {self.width}×{self.height} board")


def _layer(name: str, values: ArrayLike, kind: type, walls: Bools | None = None) -> NDArray[Any]:
    """A copy of a `[y, x]` array that cannot be written to."""
    try:
        given = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} must be a 2-D array, with rows of one length") from None
    if given.ndim != 2 or not given.size:
        raise ValueError(f"{name} must be a 2-D array with some tiles, not of shape {given.shape}")
    if given.dtype.kind in "SU":
        raise ValueError(f"{name} must hold numbers or truth values, not text")
    if walls is not None and given.shape != walls.shape:
        raise ValueError(f"{name} has shape {given.shape}, but walls has {walls.shape}")
    layer: NDArray[Any] = np.array(given, kind, order="C")
    layer.flags.writeable = False
    return layer


def _checked_costs(costs: ArrayLike | None, walls: Bools) -> Floats:
    """A wall's is ignored, and becomes 1."""
    checked = np.where(walls, 1.0, 1.0 if costs is None else _layer("costs", costs, float, walls))
    for y, x in np.argwhere(~((checked >= 1) & (checked <= MAX_COST)))[:1].tolist():
        raise ValueError(f"the floor at {(x, y)} costs {checked[y, x]:g}, but costs run from 1 to {MAX_COST}")
    checked.flags.writeable = False
    return checked
