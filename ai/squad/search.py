"""Path search: every cell's cost to reach the nearest goal.

On open boards a whole ring of the search grows in a few operations on one big integer, several times faster
than tcod's Dijkstra. A ring costs a pass over the board however thin it is, so mazes use tcod, as
do boards with diagonals or terrain costs.
"""

from typing import NewType

import numpy as np
import tcod.path

from .grid import FAR, Bools, CellMask, CostField, Ints
from .moves import STEPS, WAIT

SLOW_COST = 3
"""What a search pays for a slow cell; any other costs 1."""
PRICE_UNIT = 16
"""tcod adds whole numbers, so terrain costs are counted in sixteenths."""

Bitboard = NewType("Bitboard", int)
"""A set of cells, one bit each."""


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
    goal_bits, floor_bits, slow_bits, until_bits = map(_pack, (goals, floor, slow, until))
    unreached = floor_bits & ~goal_bits
    ring, due_next, due_later = int(goal_bits), 0, 0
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

    rows = _unpack([*planes, slow_bits & ~goal_bits, (floor_bits ^ unreached) | goal_bits], len(floor))
    values = np.array([*(1 << place for place in range(len(planes))), SLOW_COST - 1], np.float32)
    costs = (values @ rows[:-1].astype(np.float32)).astype(np.int32)
    return np.where(rows[-1], costs, np.int32(FAR))


def _pack(cells: CellMask | None) -> Bitboard:
    return Bitboard(
        0 if cells is None else int.from_bytes(np.packbits(cells, bitorder="little").data, "little")
    )


def _unpack(bitboards: list[int], size: int) -> Bools:
    packed = np.frombuffer(
        b"".join([bits.to_bytes((size + 7) // 8, "little") for bits in bitboards]), np.uint8
    )
    return np.unpackbits(packed, bitorder="little").reshape(len(bitboards), -1)[:, :size].view(bool)
