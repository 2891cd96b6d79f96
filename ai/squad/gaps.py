"""Short path distances between NPCs, from a small window round each tile rather than from all pairs."""

import numpy as np
from numpy.typing import NDArray

from .grid import Bools, Grid, Ints

GAP_CAP = 7
"""Steps. Any gap that is wider counts as this: the paper's threshold for personal space."""

Gaps = NDArray[np.uint8]


class GapTable:
    def __init__(self, grid: Grid, floor: Bools) -> None:
        radius = GAP_CAP - 1
        span = range(-radius, radius + 1)
        window = [(dx, dy) for dy in span for dx in span if abs(dx) + abs(dy) <= radius]
        place = {offset: index for index, offset in enumerate(window)}

        # reached[offset] holds the cells from which the cell at that offset is within `steps`.
        floor_bits = grid.bits(floor)
        reached = {(0, 0): floor_bits}
        gaps = np.full((len(window) + 1, grid.size), GAP_CAP, np.uint8)
        for _ in range(GAP_CAP):
            gaps[[place[offset] for offset in reached]] -= grid.unpack(list(reached.values()))
            reached = _one_step_on(reached, floor_bits, grid.stride)
        self._gaps = np.ascontiguousarray(gaps.T).ravel()
        self._row_length = len(window) + 1

        # Cells renumbered on rows so wide that the difference of two numbers names one offset.
        wide = 2 * grid.stride + 2 * radius
        rows, columns = np.divmod(np.arange(grid.size), grid.stride)
        self._number = rows * wide + columns
        self._centre = int(self._number[-1]) + radius * (wide + 1)
        self._place = np.full(2 * self._centre + 1, len(window), np.intp)
        self._place[[self._centre + dy * wide + dx for dx, dy in window]] = range(len(window))

    def between(self, cells: Ints, others: Ints) -> Gaps:
        """The capped steps from each of `cells` (rows) to each of `others` (columns)."""
        index = self._place.take(self._number[others] + (self._centre - self._number[cells])[:, None])
        index += (cells * self._row_length)[:, None]
        return self._gaps.take(index)


def _one_step_on(reached: dict[tuple[int, int], int], floor: int, stride: int) -> dict[tuple[int, int], int]:
    further = dict(reached)
    for (x, y), starts in reached.items():
        for offset in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            shift = offset[0] + offset[1] * stride
            lands_on_floor = floor >> shift if shift >= 0 else floor << -shift
            further[offset] = further.get(offset, 0) | starts & lands_on_floor
    return further
