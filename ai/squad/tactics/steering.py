"""Points NPCs towards goals, with one search for each group."""

import numpy as np

from ...nash import Deadline
from ..grid import FAR, Bools, CellMask, CostField
from ..moves import WAIT
from ..npc import Index
from ..positions import Positions
from ..search import downhill
from .cover import Cover

GRACE_MS = 0.25
"""How far past the deadline a search may still begin. Only a big squad or board is ever so late."""


class Steering:
    def __init__(self, positions: Positions, cover: Cover, deadline: Deadline) -> None:
        self.positions, self.cover = positions, cover
        self._deadline = deadline
        self.neighbours = positions.neighbours
        self.is_seen: list[bool] = positions.seen[:, WAIT].tolist()
        self.onward = np.zeros(positions.cells.shape, bool)
        """(n, 5): the steps that take each NPC on its way. None for one that should stay put."""
        self.still: Bools = positions.last_moves == WAIT
        """Who is not expected to move, so that the others go round."""

    @property
    def late(self) -> bool:
        return self._deadline.left_ms < -GRACE_MS

    def cells_of(self, npcs: list[Index] | Bools) -> CellMask:
        return self.cover.grid.mask(self.positions.here[npcs])

    def follow(self, npcs: list[Index], field: CostField) -> list[Index]:
        """Send them down a field of costs. Returns those whom it does not reach."""
        if not npcs:
            return []
        rows = np.array(npcs)
        costs = field[self.neighbours[rows]]
        self.onward[rows] = downhill(costs)
        return [npc for npc, cost in zip(npcs, costs[:, WAIT].tolist(), strict=True) if cost == FAR]

    def lead(
        self, npcs: list[Index], goals: CellMask, floor: CellMask, slow: CellMask | None = None
    ) -> list[Index]:
        """Send them to the nearest goal, round whoever stands still. Returns those who have no way."""
        if not npcs or not goals.any() or self.late:
            return npcs
        starts = self.cells_of(npcs)
        floor = floor & ~self.cells_of(self.still) | starts
        return self.follow(npcs, self.cover.board.search(goals & floor, floor, slow, until=starts))

    def push_through(
        self, npcs: list[Index], holders: set[Index], free: CellMask, floor: CellMask
    ) -> list[Index]:
        """Send them to a free goal by way of a taken one, whose holder moves on as the next steps in."""
        if not npcs or not holders or self.late:
            return npcs
        field = self.cover.board.search(free, floor, until=self.cells_of(npcs))
        lost = self.follow(npcs, field)
        pushing, holders, occupant = npcs, set(holders), self.positions.occupant
        while pushing := list(holders.intersection(occupant[pushing][self.onward[pushing]].tolist())):
            self.follow(pushing, field)
            holders.difference_update(pushing)
        return lost

    def not_yet_in(self, goals: CellMask, npcs: list[Index]) -> list[Index]:
        """The others are where they want to be, and from now on count as standing still."""
        there = goals[self.positions.here[npcs]]
        self.still[npcs] |= there
        return [npc for npc, done in zip(npcs, there.tolist(), strict=True) if not done]
