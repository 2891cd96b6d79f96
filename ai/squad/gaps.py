"""Short path distances between NPCs, from a small window round each tile rather than from all pairs."""

import numpy as np
from numpy.typing import NDArray

from .grid import Grid, Ints
from .moves import STEPS

GAP_CAP = 7
"""Steps. Any gap that is wider counts as this: the paper's threshold for personal space."""

Gaps = NDArray[np.uint8]
Offset = tuple[int, int]

_SPAN = range(-GAP_CAP, GAP_CAP + 1)
_WINDOW = [(dx, dy) for dy in _SPAN for dx in _SPAN if abs(dx) + abs(dy) <= GAP_CAP]
_WORD = 8
"""Bytes. The gaps after all five moves lie in one word, so that one look-up fetches them."""
_FILLED_AT_ONCE = 2000
"""Cells."""


class GapTable:
    def __init__(self, grid: Grid, floor: int) -> None:
        self._gaps = _gaps_by_offset(grid, floor)
        far = len(_WINDOW)
        place = {offset: index for index, offset in enumerate(_WINDOW)}
        after_move = np.full((far + 1, _WORD), far)
        after_move[:far, : len(STEPS)] = [
            [place.get((x + dx, y + dy), far) for dx, dy in STEPS] for x, y in place
        ]
        self._after_move = after_move.ravel()
        # Nearly a kilobyte a cell, so on a large board each is filled in when an NPC first comes to it.
        self._words = np.empty((grid.size, far + 1), np.uint64)
        # Rows are handed out in turn: touching all of a large table at once would take a frame.
        self._row, self._rows_filled = np.full(grid.size, -1, np.intp), 0
        if grid.size <= _FILLED_AT_ONCE:
            self._fill(np.arange(grid.size))

        # Cells renumbered on rows so wide that the difference of two numbers names one offset.
        wide = 2 * (grid.stride + GAP_CAP)
        rows, columns = np.divmod(np.arange(grid.size), grid.stride)
        self._number = rows * wide + columns
        self._centre = int(self._number[-1]) + GAP_CAP * (wide + 1)
        self._place = np.full(2 * self._centre + 1, far, np.intp)
        self._place[[self._centre + dy * wide + dx for dx, dy in _WINDOW]] = range(far)

    def between(self, cells: Ints, movers: Ints) -> Gaps:
        """(cells, movers, 8): steps from each cell to where each mover's five moves end, and padding."""
        if (rows := self._row.take(cells)).min(initial=0) < 0:
            self._fill(np.array([*{*cells[rows < 0].tolist()}]))
            rows = self._row.take(cells)
        index = self._place.take(self._number[movers] + (self._centre - self._number[cells])[:, None])
        index += (rows * (len(_WINDOW) + 1))[:, None]
        gaps: Gaps = self._words.take(index).view(np.uint8).reshape(len(cells), len(movers), _WORD)
        return gaps

    def _fill(self, cells: Ints) -> None:
        first, self._rows_filled = self._rows_filled, self._rows_filled + len(cells)
        self._words[first : self._rows_filled] = (
            self._gaps.T[cells].take(self._after_move, axis=1).view(np.uint64)
        )
        self._row[cells] = np.arange(first, self._rows_filled)


def _gaps_by_offset(grid: Grid, floor: int) -> Gaps:
    """(offsets + 1, cells). The last row stands for every offset outside the window."""
    gaps = np.full((len(_WINDOW) + 1, grid.size), GAP_CAP, np.uint8)
    # For each offset, the cells from which the cell at that offset has been reached so far.
    reached = {(0, 0): floor}
    for _ in range(GAP_CAP):
        gaps[[_WINDOW.index(offset) for offset in reached]] -= grid.unpack(list(reached.values()))
        reached = _one_step_on(reached, floor, grid.stride)
    return gaps


def _one_step_on(reached: dict[Offset, int], floor: int, stride: int) -> dict[Offset, int]:
    further = dict(reached)
    for (x, y), starts in reached.items():
        for offset in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            shift = offset[0] + offset[1] * stride
            lands_on_floor = floor >> shift if shift >= 0 else floor << -shift
            further[offset] = further.get(offset, 0) | starts & lands_on_floor
    return further
