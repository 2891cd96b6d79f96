"""Numbers the tiles of a board as cells, so that a flat array can hold a value for each."""

from dataclasses import dataclass
from functools import cached_property
from typing import NewType, TypeVar

import numpy as np
from numpy.typing import NDArray

from .moves import STEPS, Tile

Ints = NDArray[np.integer]
Bools = NDArray[np.bool_]
Floats = NDArray[np.float64]
Scalar = TypeVar("Scalar", bound=np.generic)

FAR = 1_000_000
"""The distance to a wall, or to a tile that cannot be reached."""

Cell = NewType("Cell", int)
CellMask = Bools
"""A set of cells: one truth value for each."""
CostField = NDArray[np.integer | np.floating]
"""For each cell, the cost of reaching some goal, or FAR."""


@dataclass(frozen=True)
class Grid:
    """Numbers the tiles row by row as cells, with a border all round so that no step wraps."""

    width: int
    height: int
    moves: int
    """How many an NPC has: 5, or 9 with diagonals."""

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def size(self) -> int:
        return (self.width + 2) * (self.height + 2)

    @cached_property
    def offsets(self) -> Ints:
        """What each move adds to a cell."""
        return np.array([dx + dy * self.stride for dx, dy in STEPS[: self.moves]])

    def cell(self, tile: Tile) -> Cell:
        return Cell(int((tile[1] + 1) * self.stride + tile[0] + 1))

    def tile(self, cell: Cell) -> Tile:
        row, column = divmod(cell, self.stride)
        return column - 1, row - 1

    def by_tile(self, by_cell: NDArray[Scalar]) -> NDArray[Scalar]:
        """A `[y, x]` view of an array of cells."""
        return by_cell.reshape(-1, self.stride)[1:-1, 1:-1]

    def by_cell(self, by_tile: NDArray[Scalar]) -> NDArray[Scalar]:
        cells = np.zeros(self.size, by_tile.dtype)
        self.by_tile(cells)[:] = by_tile
        return cells

    def mask(self, cells: Ints | list[Cell]) -> CellMask:
        marked = np.zeros(self.size, bool)
        marked[cells] = True
        return marked

    def beside(self, cells: CellMask, step: int) -> CellMask:
        """The cells that are next to any of these: across if `step` is 1, up or down if it is the stride."""
        near = np.zeros(self.size, bool)
        near[step:] = cells[:-step]
        near[:-step] |= cells[step:]
        return near
