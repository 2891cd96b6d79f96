"""Which cells the targets see, and which give cover."""

from functools import cached_property, reduce

import numpy as np

from ..grid import FAR, CellMask, CostField, Ints
from ..npc import Reach
from ..positions import Positions

CORNERED = 3
"""Steps. An NPC that is seen this near a target has been found, and attacks."""


class Cover:
    def __init__(self, positions: Positions) -> None:
        self.board = board = positions.board
        self.grid, self.targets, self.smoke = board.grid, positions.targets, positions.smoke
        self.target_cells = [self.grid.cell(target) for target in self.targets]
        self.steps_to_target = board.cell_distances(*self.targets)
        self.cost_to_target = board.cell_costs(*self.targets)
        self.in_sight = board.seen_by(self.targets, self.smoke)
        self.floor: CellMask = board.floor.copy()
        """Where an NPC may stand."""
        for cell in self.target_cells:
            self.floor[cell] = False
        self.visible: CellMask = self.floor & self.in_sight
        self.hidden: CellMask = self.floor ^ self.visible

    @cached_property
    def too_near(self) -> CellMask:
        """Where an NPC would be cornered."""
        return self.visible & (self.steps_to_target <= CORNERED)

    @cached_property
    def open_cost(self) -> CostField:
        """To a target, without leaving sight."""
        return self.board.search(self.grid.mask(self.target_cells), self.visible)

    def within(self, reach: Reach, along_sight: bool = False) -> CellMask:
        steps = self._span_to_seen_target if along_sight else self.steps_to_target
        return (steps >= reach[0]) & (steps <= reach[1])

    def beyond_a_gap(self, reach: Reach) -> CellMask:
        """Where a shooter has a target within reach along sight, but not on foot."""
        zone: CellMask = self.visible & (self.steps_to_target > reach[1])
        return zone & self.within(reach, along_sight=True)

    @cached_property
    def _span_to_seen_target(self) -> Ints:
        board = self.board
        spans = [np.where(board.cell_sight(t, self.smoke), board.span(t), FAR) for t in self.targets]
        return reduce(np.minimum, spans)
