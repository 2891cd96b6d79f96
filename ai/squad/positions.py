"""Where everyone stands at the start of a turn, and where each move would take them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from .board import Board, Smoke, as_smoke
from .grid import Bools, Ints
from .moves import WAIT, Tile, TilesLike, as_tiles
from .npc import Npc, NpcId

LastSteps = Mapping[NpcId, tuple[int, int]]
"""The cell that each NPC's last move should have ended in, and that move."""
_NO_STEP = (0, WAIT)


@dataclass(frozen=True)
class Positions:
    """Arrays of shape (n, 5) hold a value for each NPC after each move. An illegal move goes nowhere.

    On a board with diagonals, every 5 in this package's shapes is a 9.
    """

    board: Board
    targets: tuple[Tile, ...]
    smoke: Smoke
    npcs: tuple[Npc, ...]
    ids: list[NpcId]
    neighbours: Ints
    """(n, 5): where each move would end if no wall, target or stun stopped it."""
    cells: Ints
    """(n, 5): where each move ends, as the board's grid numbers it."""
    occupant: Ints
    """(n, 5): the index of the NPC that stands there now, or -1."""
    legal: Bools
    """(n, 5)"""
    distance: Ints
    """(n, 5): path steps to the nearest target, the paper's D. FAR if there is no way."""
    seen: Bools
    """(n, 5): by any target."""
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
    def player(self) -> Tile:
        """The first target."""
        return self.targets[0]


def locate(
    board: Board, player: TilesLike, squad: Iterable[Npc], smoke: TilesLike, last: LastSteps
) -> Positions:
    targets, npcs, smoke = as_tiles(player), tuple(squad), as_smoke(smoke)
    if not targets:
        raise ValueError("the squad needs at least one target")
    steps, in_sight = board.cell_distances(*targets), board.seen_by(targets, smoke)
    here = _checked_cells(board, targets, npcs)
    ids, neighbours = cast(list[NpcId], [npc.id for npc in npcs]), board.neighbours(here)
    legal = board.floor[neighbours] & (steps[neighbours] > 0)
    if stunned := [index for index, npc in enumerate(npcs) if npc.stunned]:
        legal[stunned] = False
        legal[stunned, WAIT] = True
    cells = np.where(legal, neighbours, here[:, None])
    standing = np.full(board.grid.size, -1, np.int16)
    standing[here] = np.arange(len(npcs))
    return Positions(
        board=board,
        targets=targets,
        smoke=smoke,
        npcs=npcs,
        ids=ids,
        neighbours=neighbours,
        cells=cells,
        occupant=standing[cells],
        legal=legal,
        distance=steps[cells],
        seen=in_sight[cells],
        last_moves=_last_moves(ids, here, last),
    )


def _last_moves(ids: list[NpcId], here: Ints, last: LastSteps) -> Ints:
    steps = zip([last.get(npc, _NO_STEP) for npc in ids], here.tolist(), strict=True)
    return np.array([move if end == cell else WAIT for (end, move), cell in steps], np.intp)


def _checked_cells(board: Board, targets: Sequence[Tile], npcs: Sequence[Npc]) -> Ints:
    width, height, stride = board.width, board.height, board.grid.stride
    tiles = [npc.tile for npc in npcs]
    # Grid.cell, inlined. Cell 0 is on the border, so it stands for any tile off the board.
    cells = [(y + 1) * stride + x + 1 if 0 <= x < width and 0 <= y < height else 0 for x, y in tiles]
    here = np.array(cells, np.intp)
    on_floor = board.floor[here]
    if not on_floor.all():
        npc = npcs[int(on_floor.argmin())]
        raise ValueError(f"NPC {npc.id} is at {npc.tile}, which is not a floor tile")
    if len(set(tiles).difference(targets)) < len(npcs):
        raise ValueError("two NPCs, or an NPC and a target, are on one tile")
    if len({npc.id for npc in npcs}) < len(npcs):
        raise ValueError("two NPCs have the same id")
    return here
