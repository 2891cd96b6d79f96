"""Tiles, and the little geometry that the rules need."""

from collections import deque
from collections.abc import Container, Iterable, Iterator
from itertools import count, takewhile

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
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


def within(a: Tile, b: Tile, radius: int) -> bool:
    """Half a tile of slack makes the circle round rather than spiked."""
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy <= radius * (radius + 1)


def within_angle(a: Tile, b: Tile, cosine_percent: int) -> bool:
    """Whether two directions are less than 90° apart, and the cosine between them is at least this."""
    along = dot(a, b)
    return along > 0 and (100 * along) ** 2 >= cosine_percent**2 * dot(a, a) * dot(b, b)


def spread(starts: Iterable[Tile], floor: Container[Tile]) -> Iterator[tuple[Tile, int]]:
    """Each tile of `floor` that can be walked to, with the steps it takes, nearest first."""
    queue = deque((start, 0) for start in starts)
    reached = {start for start, _ in queue}
    while queue:
        tile, steps = queue.popleft()
        yield tile, steps
        for beside in neighbours(tile):
            if beside in floor and beside not in reached:
                reached.add(beside)
                queue.append((beside, steps + 1))


def within_steps(start: Tile, floor: Container[Tile], most: int) -> dict[Tile, int]:
    """The steps to each tile of `floor` that is no further than this. Nearest first."""
    return dict(takewhile(lambda found: found[1] <= most, spread([start], floor)))


def ray(start: Tile, through: Tile) -> Iterator[Tile]:
    """The tiles after `start` on the endless straight line through another tile."""
    dx, dy = offset(start, through)
    span = max(abs(dx), abs(dy))
    for step in count(1):
        yield start[0] + _nearest(dx * step, span), start[1] + _nearest(dy * step, span)


def _nearest(numerator: int, denominator: int) -> int:
    """Round halves away from zero, so that mirrored lines match."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator > 0 else -size


def main_direction(vector: Tile) -> Tile:
    return max(DIRECTIONS, key=lambda direction: dot(direction, vector))
