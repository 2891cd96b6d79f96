"""Sets of tiles as the bits of one integer, so that a breadth-first search grows a whole ring at a time."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
import tcod.path
from numpy.typing import NDArray

from .moves import STEPS, WAIT, Tile

Ints = NDArray[np.integer]
Bools = NDArray[np.bool_]
Floats = NDArray[np.float64]
Scalar = TypeVar("Scalar", bound=np.generic)

FAR = 1_000_000
"""The distance to a wall, or to a tile that cannot be reached."""

SLOW_COST = 3
"""What a search pays for a slow tile; any other costs 1."""

CHEAP_RINGS = 500
"""So many cost about a third of a search that goes tile by tile."""

_MOVE_BITS = 1 << np.arange(len(STEPS), dtype=np.uint8)
SIGNPOSTED: Bools = np.arange(1 << len(STEPS))[:, None] & _MOVE_BITS > 0
"""The moves that each value of a signpost stands for."""


def downhill(costs: Ints) -> Bools:
    """Given the cost left after each move, (..., 5): the cheapest steps, if they are cheaper than staying."""
    staying = costs[..., WAIT:]
    onward: Bools = (costs == costs.min(axis=-1, keepdims=True)) & (costs < staying) & (staying < FAR)
    return onward


@dataclass(frozen=True)
class Grid:
    """Numbers the tiles row by row as cells, with a border all round so that no step wraps."""

    width: int
    height: int

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def size(self) -> int:
        return (self.width + 2) * (self.height + 2)

    @cached_property
    def offsets(self) -> list[int]:
        """What each move adds to a cell."""
        return [dx + dy * self.stride for dx, dy in STEPS]

    @cached_property
    def most_rings(self) -> int:
        """A ring costs a pass over the board, however thin it is. More than these mean a maze."""
        return max(CHEAP_RINGS, 2 * (self.width + self.height))

    def cell(self, tile: Tile) -> int:
        return int((tile[1] + 1) * self.stride + tile[0] + 1)

    def tile(self, cell: int) -> Tile:
        row, column = divmod(cell, self.stride)
        return column - 1, row - 1

    def by_tile(self, by_cell: NDArray[Scalar]) -> NDArray[Scalar]:
        """A `[y, x]` view of an array of cells."""
        return by_cell.reshape(-1, self.stride)[1:-1, 1:-1]

    def by_cell(self, by_tile: Bools) -> Bools:
        cells = np.zeros(self.size, bool)
        self.by_tile(cells)[:] = by_tile
        return cells

    def bits(self, cells: Bools) -> int:
        return int.from_bytes(np.packbits(cells, bitorder="little").tobytes(), "little")

    def bits_of(self, cells: Ints | list[int]) -> int:
        marked = np.zeros(self.size, bool)
        marked[cells] = True
        return self.bits(marked)

    def around(self, bits: int) -> int:
        """The cells next to any of these."""
        return bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride

    def signposts(self, costs: Ints) -> bytes:
        """For each cell, a bit for each move that is `downhill`."""
        padded = np.concatenate([edge := np.full(self.stride, FAR, costs.dtype), costs, edge])
        by_move = np.array([padded[self.stride + offset :][: self.size] for offset in self.offsets])
        return bytes(_MOVE_BITS @ downhill(by_move.T).T.view(np.uint8))

    def flood(self, goals: int, floor: int, slow: int = 0, until: int = 0) -> Ints:
        """Each cell's cost to reach the nearest of `goals` over `floor`: its own cost counts, the goal's not.

        If `until` is given, the search may stop once it has reached those cells, and leave the rest FAR.
        """
        stride, most_rings = self.stride, self.most_rings
        unreached = floor & ~goals
        ring, due_next, due_later = goals, 0, 0
        # A Gray code changes one bit a step, so one XOR a ring writes the count into every unreached cell.
        planes = [0] * most_rings.bit_length()
        count = 0
        while ring or due_next or due_later:
            if count == most_rings:
                return self._dijkstra(goals, floor, slow)
            count += 1
            planes[(count & -count).bit_length() - 1] ^= unreached
            # `around`, as two diagonal steps and a step back, which takes one shift fewer.
            ring |= ring << stride + 1
            ring = (ring | ring << stride - 1) >> stride & unreached
            unreached ^= ring
            if slow:
                held = ring & slow
                ring, due_next, due_later = ring ^ held | due_next, due_later, held
            if until and not count & 3 and not until & unreached:
                break
        del planes[count.bit_length() :]
        for place in reversed(range(len(planes) - 1)):
            planes[place] ^= planes[place + 1]

        rows = self.unpack([*planes, slow & ~goals, (floor ^ unreached) | goals])
        values = np.array([*(1 << place for place in range(len(planes))), SLOW_COST - 1], np.float32)
        cost = (values @ rows[:-1].astype(np.float32)).astype(np.int32)
        return np.where(rows[-1].view(bool), cost, np.int32(FAR))

    def _dijkstra(self, goals: int, floor: int, slow: int) -> Ints:
        at_goal, on_floor, slowed = self.unpack([goals, floor, floor & slow]).reshape(3, -1, self.stride)
        cost = np.where(at_goal, np.int32(0), np.int32(FAR))
        tcod.path.dijkstra2d(cost, on_floor + (SLOW_COST - 1) * slowed, cardinal=1, out=cost)
        return cost.ravel()

    def unpack(self, sets: list[int]) -> NDArray[np.uint8]:
        length = (self.size + 7) // 8
        packed = np.frombuffer(b"".join([bits.to_bytes(length, "little") for bits in sets]), np.uint8)
        return np.unpackbits(packed, bitorder="little").reshape(len(sets), -1)[:, : self.size]
