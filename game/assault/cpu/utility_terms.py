"""The utility terms that Assault adds to the paper's six."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.squad import IS_WAIT, JointTerm, Others, Situation, Term
from game.assault.rules.grid import Tile
from game.assault.rules.level import Objective
from game.assault.rules.state import Mission

# What a step is worth to a squad in full flow, and how that grows while it stands.
STEP_WORTH = 1.4
STEP_WORTH_PER_RESTLESS_TURN = 0.3
PATIENT_TURNS = 24
RESOLVE_TURNS = 12
SHELTER_STEPS = 2
GUARD_STEPS = 8

Values = NDArray[Any]


def _step_worth(situation: Situation) -> float:
    return STEP_WORTH + STEP_WORTH_PER_RESTLESS_TURN * situation.restless


def muster(situation: Situation, others: Others) -> Values:
    """A fine for breaking cover while a squadmate is still making for its post."""
    if situation.charging.all():
        return np.zeros(1)
    gathering = ~situation.charging & ~np.array([npc.role.lurks for npc in situation.npcs])
    on_route = (situation.progress > 0) & gathering[:, None]
    late = others.total((on_route & ~situation.exposed).astype(int)) > 0
    fine: Values = -1.0 * (late & on_route & situation.exposed)
    return fine


class MissionTerms:
    """The terms that need to know more of a mission than its board."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._bearers = np.zeros(0, bool)
        self._turns_waited = np.zeros(0)
        self._trails: dict[int, list[Tile]] = {}
        walls = np.pad(~mission.level.clear, 1)
        self._by_cover = walls[:-2, 1:-1] | walls[2:, 1:-1] | walls[1:-1, :-2] | walls[1:-1, 2:]

    def update(self) -> None:
        """Call before each turn. The arrays follow the order of the mission's enemies."""
        mission = self._mission
        self._bearers = np.array([mission.class_of(enemy).shielded for enemy in mission.enemies], bool)
        waited = [mission.frame - max(enemy.moved_at, enemy.attack_at) for enemy in mission.enemies]
        self._turns_waited = np.array(waited) / mission.ruleset.squad.turn_frames
        self._trails = {enemy.id: self._trails.get(enemy.id, []) for enemy in mission.enemies}
        for enemy in mission.enemies:
            if enemy.tile not in (trail := self._trails[enemy.id])[-1:]:
                trail[:] = [*trail[-3:], enemy.tile]

    def all(self) -> list[Term | JointTerm]:
        return [
            Term("impatience", self.impatience),
            Term("resolve", self.resolve),
            Term("sight_line", self.sight_line),
            Term("objective", self.objective),
            JointTerm("muster", muster),
            JointTerm("shielded", self.shielded),
        ]

    def impatience(self, situation: Situation) -> Values:
        """Ambition starts again whenever anyone leaves. This does not, so nobody is left waiting for ever.

        One that has arrived, and is waiting for its turn to strike, shifts its ground.
        """
        onward = situation.progress > 0
        arrived = situation.charging & ~onward.any(axis=1)
        steps = onward | (arrived[:, None] & situation.seen & ~IS_WAIT)
        return np.maximum(self._turns_waited - PATIENT_TURNS, 0)[:, None] * steps

    def resolve(self, situation: Situation) -> Values:
        """A fine for stepping back yet again, after going to and fro between two tiles.

        In time it is lifted, but only from a step along its route.
        """
        fines = np.zeros(situation.legal.shape)
        for index, trail in enumerate(self._trails.values()):
            if len(trail) == 4 and trail[:2] == trail[2:]:
                x, y = trail[-2]
                back = (situation.x[index] == x) & (situation.y[index] == y) & ~IS_WAIT
                is_due = (situation.progress[index] > 0) & (self._turns_waited[index] >= RESOLVE_TURNS)
                fines[index] -= back & ~is_due
        return fines * _step_worth(situation)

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
        if not self._bearers.any():
            return np.zeros(1)
        in_front = others.pick(situation.distance) < situation.distance[..., None]
        sheltering = in_front & (others.gaps <= SHELTER_STEPS) & self._bearers
        sheltered: Values = sheltering.any(axis=-1) & situation.seen
        return sheltered
