"""Tiles, the moves between them, and the one rule that keeps two NPCs off one tile."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from numbers import Real
from typing import Any

import numpy as np

Tile = tuple[int, int]
"""`(x, y)`, from 0 at the top left."""
TileLike = Iterable[int]
"""A tile as a tuple, a list or an array."""
TilesLike = TileLike | Iterable[TileLike]
"""One tile, any collection of tiles, or a `[y, x]` array of truth values that marks them."""

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1), (0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))


class Direction(IntEnum):
    """A `Move` or a `Diagonal`. Its number is its column in every array of moves."""

    @property
    def label(self) -> str:
        return self.name.lower()

    @property
    def step(self) -> Tile:
        return STEPS[self]

    def apply(self, tile: TileLike) -> Tile:
        x, y = tile
        dx, dy = STEPS[self]
        return x + dx, y + dy


class Move(Direction):
    """The five moves that every board has."""

    LEFT = 0
    RIGHT = 1
    UP = 2
    DOWN = 3
    WAIT = 4


class Diagonal(Direction):
    """The four more of a board with diagonals."""

    UP_LEFT = 5
    UP_RIGHT = 6
    DOWN_LEFT = 7
    DOWN_RIGHT = 8


MOVES: tuple[Direction, ...] = (*Move, *Diagonal)
WAIT = int(Move.WAIT)


def as_tile(tile: Any) -> Tile:
    try:
        x, y = tile
        if type(x) is type(y) is int and type(tile) is tuple:
            return tile
        if (whole := (int(x), int(y))) == (x, y):
            return whole
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError(f"a tile is two whole numbers, (x, y), not {tile!r}")


def as_tiles(tiles: Any) -> tuple[Tile, ...]:
    """From any `TilesLike`. A set is sorted, so that the same set always plays the same."""
    if isinstance(tiles, np.ndarray) and tiles.dtype == bool:
        tiles = np.argwhere(tiles.T).tolist()
    try:
        items = tuple(tiles)
    except TypeError:
        raise ValueError(f"expected a tile or a collection of tiles, not {tiles!r}") from None
    if items and isinstance(items[0], (int, Real)):
        return (as_tile(items),)
    found = tuple(map(as_tile, items))
    return tuple(sorted(found)) if isinstance(tiles, (set, frozenset)) else found


def settle_clashes(tiles: TilesLike, moves: Iterable[int], player: TilesLike) -> list[Direction]:
    """Turn into waits the moves that would share a tile, swap two NPCs or step on a target.

    A waiter keeps its tile. Otherwise the mover nearest a target takes it, the first listed on a tie.
    A loser waits, which may in turn stop the NPC that was following it.
    """
    moves = list(moves)
    if not all(move in range(len(MOVES)) for move in moves):
        raise ValueError(f"moves are numbered from 0 to {len(MOVES) - 1}, not {moves}")
    return settle(as_tiles(tiles), moves, as_tiles(player))


def settle(tiles: Sequence[Tile], moves: Sequence[int], targets: Sequence[Tile]) -> list[Direction]:
    """`settle_clashes`, for arguments that are known to be sound."""
    ends = [(x + STEPS[move][0], y + STEPS[move][1]) for (x, y), move in zip(tiles, moves, strict=True)]
    end_from = dict(zip(tiles, ends, strict=True))

    def remoteness(npc: int) -> int:
        return min((abs(tiles[npc][0] - x) + abs(tiles[npc][1] - y) for x, y in targets), default=0)

    entering: dict[Tile, int] = {}
    stopped = []
    for npc, end in enumerate(ends):
        # A waiter "swaps" with itself, so the second test catches it too.
        if end in targets or end_from.get(end) == tiles[npc]:
            stopped.append(npc)
        elif (rival := entering.setdefault(end, npc)) != npc:
            entering[end], loser = (npc, rival) if remoteness(npc) < remoteness(rival) else (rival, npc)
            stopped.append(loser)

    settled = [MOVES[move] for move in moves]
    while stopped:
        npc = stopped.pop()
        settled[npc] = MOVES[WAIT]
        if tiles[npc] in entering:
            stopped.append(entering.pop(tiles[npc]))
    return settled
