"""The utility terms that Assault adds to the paper's six."""

import numpy as np
from numpy.typing import NDArray

from ai.squad import IS_WAIT, JointTerm, Others, Situation, Term

from ..rules.level import Objective
from ..rules.state import Mission

# What a step is worth to a squad in full flow, and how that grows while it stands. Hesitation is
# scaled to it, so that at weight w an enemy falters in about 1 - 1/w of its turns.
STEP_WORTH = 1.4
STEP_WORTH_PER_RESTLESS_TURN = 0.25
SHELTER_STEPS = 2
GUARD_STEPS = 8

Values = NDArray[np.floating] | NDArray[np.integer] | NDArray[np.bool_]


def hesitation(situation: Situation) -> Values:
    """The error term, given to waiting alone: a weak squad falters, but never wanders."""
    worth = STEP_WORTH + STEP_WORTH_PER_RESTLESS_TURN * situation.restless
    return situation.rng.random((situation.size, 1)) * worth * IS_WAIT


class MissionTerms:
    """The terms that need to know more of a mission than its board."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self.bearers = np.zeros(0, bool)
        """Who carries a shield, in the planner's order."""
        walls = np.pad(~mission.level.clear, 1)
        self._by_cover = walls[:-2, 1:-1] | walls[2:, 1:-1] | walls[1:-1, :-2] | walls[1:-1, 2:]

    def all(self) -> list[Term | JointTerm]:
        terms: list[Term | JointTerm] = [Term("hesitation", hesitation), Term("sight_line", self.sight_line)]
        return [*terms, Term("objective", self.objective), JointTerm("shielded", self.shielded)]

    def sight_line(self, situation: Situation) -> Values:
        """A view of the player, best from beside a wall. It counts only once the charge is on."""
        return situation.seen * situation.charging[:, None] * (0.5 + 0.5 * situation.at(self._by_cover))

    def objective(self, situation: Situation) -> Values:
        """Staying near whatever the player must come to next."""
        level = self._mission.level
        goals = {Objective.HOLD: level.relays, Objective.COLLECT: self._mission.cores or level.exits}
        if not (tiles := goals.get(level.objective)):
            return np.zeros(1)
        steps = level.board.distances(situation.player)
        goal = min(tiles, key=lambda tile: steps[tile[1], tile[0]])
        away = np.minimum(situation.at(level.board.distances(goal)), GUARD_STEPS)
        return away[:, IS_WAIT] - away

    def shielded(self, situation: Situation, others: Others) -> Values:
        """Being in sight, but close behind a shield."""
        if not self.bearers.any():
            return np.zeros(1)
        in_front = others.pick(situation.distance) < situation.distance[..., None]
        sheltered: Values = (in_front & (others.gaps <= SHELTER_STEPS) & self.bearers).any(
            axis=-1
        ) & situation.seen
        return sheltered
