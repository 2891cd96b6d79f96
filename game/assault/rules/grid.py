"""Tiles, and the little geometry that the rules need."""

from collections import deque
from collections.abc import Container, Iterable

Tile = tuple[int, int]
"""(x, y), from 0 at the top left. A direction is a Tile too: the offset of one step."""

DIRECTIONS: tuple[Tile, ...] = ((-1, 0), (1, 0), (0, -1), (0, 1))


def ahead(tile: Tile, direction: Tile, steps: int = 1) -> Tile:
    return tile[0] + direction[0] * steps, tile[1] + direction[1] * steps


def offset(start: Tile, end: Tile) -> Tile:
    return end[0] - start[0], end[1] - start[1]


def neighbours(tile: Tile) -> tuple[Tile, ...]:
    x, y = tile
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def dot(a: Tile, b: Tile) -> int:
    return a[0] * b[0] + a[1] * b[1]


def squared_distance(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def within(a: Tile, b: Tile, radius: int) -> bool:
    """Half a tile of slack makes the circle round rather than spiked."""
    return squared_distance(a, b) <= radius * (radius + 1)


def flood(starts: Iterable[Tile], floor: Container[Tile], limit: int | None = None) -> dict[Tile, int]:
    """The steps to each tile of `floor` that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue and steps[queue[0]] != limit:
        tile = queue.popleft()
        for beside in neighbours(tile):
            if beside in floor and beside not in steps:
                steps[beside] = steps[tile] + 1
                queue.append(beside)
    return steps
