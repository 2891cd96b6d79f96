"""Finds the shooters who need not walk round a moat, because they can shoot across it."""

from ..grid import FAR
from ..moves import WAIT
from ..npc import NpcId, Reach
from ..positions import Positions
from .cover import Cover

DETOUR = 2
"""Steps. To save no more than this, a shooter does not leave the squad."""


def shooting_across(positions: Positions, cover: Cover) -> set[NpcId]:
    """Those who get within reach sooner from beyond a gap than on foot. They take no post."""
    if not cover.board.has_gaps:
        return set()
    shooters: dict[Reach, list[int]] = {}
    for index, npc in enumerate(positions.npcs):
        if npc.role.shoots:
            shooters.setdefault(npc.role.reach, []).append(index)
    found: set[NpcId] = set()
    for reach, npcs in shooters.items():
        if (goals := cover.beyond_a_gap(reach)).any():
            here = positions.cells[npcs, WAIT]
            across = cover.board.search(goals, cover.floor, until=cover.grid.mask(here))[here]
            sooner = (across < FAR) & (across < cover.cost_to_target[here] - reach[1] - DETOUR)
            found.update(positions.ids[npc] for npc, goes in zip(npcs, sooner.tolist(), strict=True) if goes)
    return found
