"""Where everyone stands at the start of a turn, and where each move would take them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .board import Board, Smoke
from .grid import Bools, Ints
from .moves import WAIT, Move, Tile
from .npc import Npc, NpcId

LastSteps = Mapping[NpcId, tuple[Tile, Move]]
"""The tile that each NPC last moved from, and that move."""


@dataclass(frozen=True)
class Positions:
    """Arrays of shape (n, 5) hold a value for each NPC after each move. An illegal move goes nowhere."""

    board: Board
    player: Tile
    npcs: tuple[Npc, ...]
    ids: list[NpcId]
    cells: Ints
    """(n, 5): where each move ends, as the board's grid numbers it."""
    occupant: Ints
    """(n, 5): the index of the NPC that stands there now, or -1."""
    legal: Bools
    """(n, 5)"""
    distance: Ints
    """(n, 5): path steps to the player, the paper's D. FAR if there is no way."""
    seen: Bools
    """(n, 5)"""
    last_moves: Ints
    """(n,): a move that was cancelled, or undone by a shove, counts as a wait."""

    @property
    def size(self) -> int:
        return len(self.npcs)

    @property
    def here(self) -> Ints:
        """(n,): the cells that the NPCs stand on."""
        return self.cells[:, WAIT]

    @property
    def neighbours(self) -> Ints:
        """(n, 5): where each move would end if it were legal."""
        return self.cells[:, WAIT:] + self.board.grid.offsets


def locate(board: Board, player: Tile, npcs: Sequence[Npc], smoke: Smoke, last: LastSteps) -> Positions:
    steps, in_sight = board.cell_distances(player), board.cell_sight(player, smoke)
    ids = [NpcId(npc.id) for npc in npcs]
    here = _checked_cells(board, player, npcs)
    neighbours = here[:, None] + board.grid.offsets
    legal = board.floor[neighbours] & (neighbours != board.grid.cell(player))
    if stunned := [index for index, npc in enumerate(npcs) if npc.stunned]:
        legal[stunned, :WAIT] = False
    cells = np.where(legal, neighbours, here[:, None])
    standing = np.full(board.grid.size, -1, np.int16)
    standing[here] = np.arange(len(npcs))
    last_moves = np.array([_last_move(npc, last) for npc in npcs], np.intp)
    return Positions(
        board,
        player,
        tuple(npcs),
        ids,
        cells,
        standing[cells],
        legal,
        steps[cells],
        in_sight[cells],
        last_moves,
    )


def _last_move(npc: Npc, last: LastSteps) -> int:
    step = last.get(NpcId(npc.id))
    return int(step[1]) if step and step[1].apply(step[0]) == npc.tile else WAIT


def _checked_cells(board: Board, player: Tile, npcs: Sequence[Npc]) -> Ints:
    width, height, stride = board.width, board.height, board.grid.stride
    tiles = [npc.tile for npc in npcs]
    # Grid.cell, inlined. Cell 0 is on the border, so it stands for any tile off the board.
    cells = [(y + 1) * stride + x + 1 if 0 <= x < width and 0 <= y < height else 0 for x, y in tiles]
    here = np.array(cells, np.intp)
    on_floor = board.floor[here]
    if not on_floor.all():
        npc = npcs[int(on_floor.argmin())]
        raise ValueError(f"NPC {npc.id} is at {npc.tile}, which is not a floor tile")
    if len({*cells, board.grid.cell(player)}) <= len(npcs):
        raise ValueError("two NPCs, or an NPC and the player, are on one tile")
    if len({npc.id for npc in npcs}) < len(npcs):
        raise ValueError("two NPCs have the same id")
    return here
