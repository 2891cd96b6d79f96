"""Path search: every cell's cost to reach the nearest goal.

On open boards a whole ring of the search grows in a few operations on one big integer, several times faster
than tcod's Dijkstra. A ring costs a pass over the board however thin it is, so mazes use tcod, as
do boards with diagonals or terrain costs.
"""

from functools import cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from .grid import FAR, Bools, CellMask, CostField, Ints
from .moves import STEPS, WAIT

SLOW_COST = 3
"""What a search pays for a slow cell; any other costs 1."""
PRICE_UNIT = 16
"""tcod adds whole numbers, so terrain costs are counted in sixteenths."""


def downhill(costs: CostField) -> Bools:
    """Given the cost left after each move, (..., 5): the cheapest steps, if they are cheaper than staying."""
    staying = costs[..., WAIT, None]
    onward: Bools = (costs == costs.min(axis=-1, keepdims=True)) & (costs < staying) & (staying < FAR)
    return onward


def dijkstra(
    stride: int,
    goals: CellMask,
    floor: CellMask,
    slow: CellMask | None,
    prices: Ints | None = None,
    passable: Bools | None = None,
) -> CostField:
    """`prices` are by cell, in PRICE_UNITs. `passable`, (moves, cells), says which moves each cell has."""
    # tcod queues every cell that starts below the type's maximum, which would take four times as long.
    unreached = np.iinfo(np.int32).max
    costs = np.where(goals, np.int32(0), unreached).reshape(-1, stride)
    paid = floor.astype(np.int32) if prices is None else floor * prices
    if slow is not None:
        paid[slow] *= SLOW_COST
    paid = paid.reshape(-1, stride)
    if passable is None:
        tcod.path.dijkstra2d(costs, paid, cardinal=1, out=costs)
    else:
        graph = tcod.path.CustomGraph(costs.shape)
        for (dx, dy), allowed in zip(STEPS, passable, strict=False):
            if dx or dy:
                graph.add_edge((dy, dx), cost=paid, condition=allowed.reshape(-1, stride))
        finder = tcod.path.Pathfinder(graph)
        finder.distance[:] = costs
        finder.rebuild_frontier()
        finder.resolve()
        costs = finder.distance
    if prices is None:
        return costs.ravel().clip(max=FAR)
    return (costs.ravel() / PRICE_UNIT).clip(max=FAR)


def ring_search(
    stride: int, goals: CellMask, floor: CellMask, slow: CellMask | None, until: CellMask | None
) -> CostField:
    """The same costs as `dijkstra`, but it may stop once it has reached all of `until`."""
    goal_bits, floor_bits = _pack(goals), _pack(floor)
    slow_bits, until_bits = 0 if slow is None else _pack(slow), 0 if until is None else _pack(until)
    unreached = floor_bits & ~goal_bits
    ring, due_next, due_later = goal_bits, 0, 0
    # A Gray code changes one bit a step, so one XOR a ring writes the count into every unreached cell.
    planes = [0] * FAR.bit_length()
    count = 0
    while ring or due_next or due_later:
        count += 1
        planes[(count & -count).bit_length() - 1] ^= unreached
        # The four neighbours, as two diagonal steps and a step back, which takes one shift fewer.
        ring |= ring << stride + 1
        ring = (ring | ring << stride - 1) >> stride & unreached
        unreached ^= ring
        if slow_bits:
            held = ring & slow_bits
            ring, due_next, due_later = ring ^ held | due_next, due_later, held
        if until_bits and not count & 3 and not until_bits & unreached:
            break
    del planes[count.bit_length() :]
    for place in reversed(range(len(planes) - 1)):
        planes[place] ^= planes[place + 1]

    # The cost is a weighted sum of bitboards: those of the count, the slow cells and those not reached.
    reached = (floor_bits ^ unreached) | goal_bits
    bitboards = [*(plane & reached for plane in planes), slow_bits & reached & ~goal_bits, ~reached]
    costs = _worths(len(planes)) @ _unpack(bitboards, len(floor)).astype(np.float32)
    return costs.astype(np.int32)


@cache
def _worths(planes: int) -> NDArray[np.float32]:
    return np.array([*(1 << place for place in range(planes)), SLOW_COST - 1, FAR], np.float32)


def _pack(cells: CellMask) -> int:
    """As a bitboard: one bit for each cell."""
    return int.from_bytes(np.packbits(cells, bitorder="little").data, "little")


def _unpack(bitboards: list[int], size: int) -> NDArray[np.uint8]:
    length = size // 8 + 1
    packed = b"".join([bits.to_bytes(length, "little", signed=True) for bits in bitboards])
    return np.unpackbits(np.frombuffer(packed, np.uint8).reshape(-1, length), 1, size, "little")
