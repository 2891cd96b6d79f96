"""The way ahead for each NPC this turn, from searches that whole groups share. NPCs go by index."""

import numpy as np

from ..nash import Deadline
from .grid import FAR, Bools, Ints, downhill
from .moves import MOVES, WAIT
from .survey import Survey

GRACE_MS = 0.25
"""How far past the deadline a search may still begin. Only a big squad or board is ever so late."""


class Ways:
    def __init__(self, survey: Survey, last_moves: Ints, deadline: Deadline) -> None:
        self.survey = survey
        self._deadline = deadline
        self.onward = np.zeros((survey.size, len(MOVES)), bool)
        """(n, 5): the steps that take each NPC on its way. None for one that should stay put."""
        self._last_moves = last_moves
        self.still: Bools = last_moves == WAIT
        """Who is not expected to move, so that the others go round."""

    @property
    def late(self) -> bool:
        return self._deadline.left_ms < -GRACE_MS

    def came_from(self) -> list[int]:
        """Each NPC's cell before its last move."""
        offsets, moves = self.survey.grid.offsets, self._last_moves.tolist()
        return [cell - offsets[move] for cell, move in zip(self.survey.cell_of, moves, strict=True)]

    def follow(self, npcs: list[int], field: Ints) -> list[int]:
        """Send them down a field of costs. Returns those whom it does not reach."""
        if not npcs:
            return []
        rows = np.array(npcs)
        costs = field[self.survey.neighbours[rows]]
        self.onward[rows] = downhill(costs)
        return [npc for npc, cost in zip(npcs, costs[:, WAIT].tolist(), strict=True) if cost == FAR]

    def lead(self, seekers: list[int], goals: int, slow: int = 0, barred: int = 0) -> list[int]:
        """Send them to the nearest goal, round whoever stands still. Returns those who have no way."""
        if not seekers or not goals or self.late:
            return seekers
        survey, grid = self.survey, self.survey.grid
        starts = grid.bits_of(survey.here[seekers])
        floor = survey.floor & ~(barred | grid.bits_of(survey.here[self.still])) | starts
        return self.follow(seekers, grid.flood(goals & floor, floor, slow, until=starts))

    def push_through(self, seekers: list[int], holders: set[int], free: int, floor: int) -> list[int]:
        """Send them to a free goal by way of a taken one, whose holder moves on as the next steps in."""
        if not seekers or not holders or self.late:
            return seekers
        survey = self.survey
        field = survey.grid.flood(free, floor, until=survey.grid.bits_of(survey.here[seekers]))
        lost = self.follow(seekers, field)
        pushing, holders = seekers, set(holders)
        while pushing := list(holders.intersection(survey.occupant[pushing][self.onward[pushing]].tolist())):
            self.follow(pushing, field)
            holders.difference_update(pushing)
        return lost

    def not_yet_in(self, goals: int, npcs: list[int]) -> list[int]:
        """The others are where they want to be, and from now on count as standing still."""
        there = self.survey.grid.unpack([goals])[0, self.survey.here[npcs]].view(bool)
        self.still[npcs] |= there
        return [npc for npc, done in zip(npcs, there.tolist(), strict=True) if not done]
