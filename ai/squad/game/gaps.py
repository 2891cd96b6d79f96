"""Short path distances between NPCs, from a small window round each tile rather than from all pairs."""

from copy import copy
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ..board import Board
from ..grid import Ints
from ..moves import STEPS, Diagonal

GAP_CAP = 7
"""Steps. Any gap that is wider counts as this: the paper's threshold for personal space."""

Gaps = NDArray[np.uint8]

_SPAN = range(-GAP_CAP, GAP_CAP + 1)
_WORD = 8
"""Bytes. The gaps after all of an NPC's moves lie in one or two words, so that one look-up fetches them."""
_CHUNK = 2048
"""Cells that are searched from at once."""


class GapTable:
    def __init__(self, board: Board) -> None:
        grid = board.grid
        window = [(x, y) for y in _SPAN for x in _SPAN if board.diagonals or abs(x) + abs(y) <= GAP_CAP]
        far = len(window)
        place = {offset: index for index, offset in enumerate(window)}
        self._offsets = np.array([dx + dy * grid.stride for dx, dy in window])
        self._after_move = np.full((far + 1, _WORD * (2 if board.diagonals else 1)), far)
        self._after_move[:far, : grid.moves] = [
            [place.get((x + dx, y + dy), far) for dx, dy in STEPS[: grid.moves]] for x, y in window
        ]
        self._gaps = np.empty((far + 1, grid.size), np.uint8)
        """(offsets + 1, cells). The last row is for all outside the window."""
        self._measure(board, np.arange(grid.size))

        # Cells renumbered on rows so wide that the difference of two numbers names one offset.
        wide = 2 * (grid.stride + GAP_CAP)
        rows, columns = np.divmod(np.arange(grid.size), grid.stride)
        self._number = rows * wide + columns
        self._centre = int(self._number[-1]) + GAP_CAP * (wide + 1)
        self._place = np.full(2 * self._centre + 1, far, np.intp)
        self._place[[self._centre + dy * wide + dx for dx, dy in window]] = range(far)

    def changed(self, board: Board) -> Self:
        """The table of a board of the same size and moves, measured again only where its walls differ."""
        if not len(differing := np.flatnonzero(board.floor != self._floor)):
            return self
        near = board.grid.mask((differing[:, None] + self._offsets) % board.grid.size)
        table = copy(self)
        table._gaps = self._gaps.copy()
        table._measure(board, np.flatnonzero(near))
        return table

    def between(self, cells: Ints, movers: Ints) -> Gaps:
        """(cells, movers, 8 or 16): steps from each cell to where each mover's moves end, and padding."""
        places, width = self._after_move.shape
        if len(new := cells[~self._filled.take(cells)]):
            after_moves = self._gaps.T[new].take(self._after_move.ravel(), axis=1)
            self._words[new] = after_moves.view(self._words.dtype)
            self._filled[new] = True
        index = self._place.take(self._number[movers] + (self._centre - self._number[cells])[:, None])
        index += (cells * places)[:, None]
        gaps: Gaps = self._words.take(index).view(np.uint8).reshape(len(cells), len(movers), width)
        return gaps

    def _measure(self, board: Board, cells: Ints) -> None:
        self._floor = board.floor
        for first in range(0, len(cells), _CHUNK):
            chunk = cells[first : first + _CHUNK]
            self._gaps[:, chunk] = self._search(board, chunk)
        # A kilobyte a cell or more, so each is filled in when an NPC first comes to it.
        places, width = self._after_move.shape
        self._words = np.empty((board.grid.size, places), f"V{width}")
        self._filled = np.zeros(board.grid.size, bool)

    def _search(self, board: Board, cells: Ints) -> Gaps:
        """From all of `cells` at once, one to a bit."""
        after_move, centre = self._after_move[:, : board.grid.moves], len(self._offsets) // 2
        on_floor = np.packbits(board.floor.take(self._offsets[:, None] + cells, mode="wrap"), axis=1)
        on_floor = np.pad(on_floor, ((0, 1), (0, 0)))
        can_enter = np.repeat(on_floor[:, None], board.grid.moves, axis=1)
        for move in Diagonal if board.diagonals and not board.cut_corners else ():
            for side in (STEPS.index((move.step[0], 0)), STEPS.index((0, move.step[1]))):
                can_enter[:, move] &= on_floor[after_move[:, side]]
        reached = np.zeros_like(on_floor)
        reached[centre] = on_floor[centre]
        gaps = np.full((len(reached), len(cells)), GAP_CAP, np.uint8)
        for _ in range(GAP_CAP):
            gaps -= np.unpackbits(reached, axis=1, count=len(cells))
            reached = np.bitwise_or.reduce(reached[after_move] & can_enter, axis=1)
        return gaps
