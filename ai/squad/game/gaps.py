"""Short path distances between NPCs, from a small window round each tile rather than from all pairs."""

import numpy as np
from numpy.typing import NDArray

from ..grid import CellMask, Grid, Ints
from ..moves import STEPS

GAP_CAP = 7
"""Steps. Any gap that is wider counts as this: the paper's threshold for personal space."""

Gaps = NDArray[np.uint8]

_SPAN = range(-GAP_CAP, GAP_CAP + 1)
_WINDOW = [(dx, dy) for dy in _SPAN for dx in _SPAN if abs(dx) + abs(dy) <= GAP_CAP]
_WORD = 8
"""Bytes. The gaps after all five moves lie in one word, so that one look-up fetches them."""


class GapTable:
    def __init__(self, grid: Grid, floor: CellMask) -> None:
        far = len(_WINDOW)
        place = {offset: index for index, offset in enumerate(_WINDOW)}
        self._after_move = np.full((far + 1, _WORD), far)
        self._after_move[:far, : len(STEPS)] = [
            [place.get((x + dx, y + dy), far) for dx, dy in STEPS] for x, y in place
        ]
        self._gaps = _gaps_by_offset(grid, floor, self._after_move)
        # Nearly a kilobyte a cell, so each is filled in when an NPC first comes to it.
        self._words = np.empty((grid.size, far + 1), np.uint64)
        self._filled = np.zeros(grid.size, bool)

        # Cells renumbered on rows so wide that the difference of two numbers names one offset.
        wide = 2 * (grid.stride + GAP_CAP)
        rows, columns = np.divmod(np.arange(grid.size), grid.stride)
        self._number = rows * wide + columns
        self._centre = int(self._number[-1]) + GAP_CAP * (wide + 1)
        self._place = np.full(2 * self._centre + 1, far, np.intp)
        self._place[[self._centre + dy * wide + dx for dx, dy in _WINDOW]] = range(far)

    def between(self, cells: Ints, movers: Ints) -> Gaps:
        """(cells, movers, 8): steps from each cell to where each mover's five moves end, and padding."""
        if len(new := cells[~self._filled.take(cells)]):
            self._words[new] = self._gaps.T[new].take(self._after_move.ravel(), axis=1).view(np.uint64)
            self._filled[new] = True
        index = self._place.take(self._number[movers] + (self._centre - self._number[cells])[:, None])
        index += (cells * (len(_WINDOW) + 1))[:, None]
        gaps: Gaps = self._words.take(index).view(np.uint8).reshape(len(cells), len(movers), _WORD)
        return gaps


def _gaps_by_offset(grid: Grid, floor: CellMask, after_move: Ints) -> Gaps:
    """(offsets + 1, cells): a search from every cell at once. The last row is for all outside the window."""
    on_floor = np.array([*(np.roll(floor, -dx - dy * grid.stride) for dx, dy in _WINDOW), floor & False])
    reached = np.zeros_like(on_floor)
    reached[_WINDOW.index((0, 0))] = floor
    gaps = np.full(reached.shape, GAP_CAP, np.uint8)
    for _ in range(GAP_CAP):
        gaps -= reached
        reached = reached[after_move[:, : len(STEPS)]].any(axis=1) & on_floor
    return gaps
