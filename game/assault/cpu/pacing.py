"""Keeps the squad from leaving the player with nothing to do."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.squad import Npc
from game.assault.rules.ruleset import Weapon
from game.assault.rules.shooting import is_target
from game.assault.rules.state import Mission

from .weights import without

LULL_FRAMES = 230  # by the end of which somebody should be within the player's reach
CHARGE_STEPS = 8  # from that reach. Those further off follow, but are not announced as a charge
WAITS = ("safety", "muster", "together", "balance")  # the terms by which an enemy waits for others
DETOURS = ("surround", "flank", "cut_off", "objective", "personal_space")
SIEGE_FRAMES = 300  # after the last hit


class Pacing:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._busy_at = self._hit_at = self._damage = 0
        self.is_overdue = False
        """The squad must come now, ready or not."""

    def observe(self) -> None:
        """Call on every frame."""
        mission = self._mission
        if mission.attacks or any(is_target(mission, enemy) for enemy in mission.enemies):
            self._busy_at, self.is_overdue = mission.frame, False
        if mission.stats.damage > self._damage:
            self._damage, self._hit_at = mission.stats.damage, mission.frame

    def hurry(self, npcs: list[Npc]) -> list[Npc]:
        """Call on a turn's first frame. When overdue, the nearest goes straight in."""
        mission = self._mission
        coming = [npc for npc in npcs if not npc.role.lurks]
        if not coming or mission.frame - self._busy_at <= 1:
            return npcs
        steps = _steps_to_reach(mission)
        nearest = min(coming, key=lambda npc: steps[npc.tile[::-1]])
        due_at = mission.frame + int(steps[nearest.tile[::-1]]) * mission.ruleset.squad.turn_frames
        self.is_overdue |= due_at >= self._busy_at + LULL_FRAMES
        if not self.is_overdue:
            return npcs
        return [
            replace(
                npc,
                role=without(npc.role, WAITS + DETOURS) if npc is nearest else npc.role,
                hunts=npc.hunts or bool(steps[npc.tile[::-1]] > CHARGE_STEPS),
            )
            for npc in npcs
        ]

    def besieges(self, carelessness: float) -> bool:
        """Whether grenades keep landing on a player who holds a spot, so that lurkers need not come out."""
        mission = self._mission
        throws = any(mission.class_of(enemy).weapon is Weapon.GRENADE for enemy in mission.enemies)
        return throws and carelessness > 0 and mission.frame < self._hit_at + SIEGE_FRAMES


def _steps_to_reach(mission: Mission) -> NDArray[Any]:
    """`[y, x]`: the steps to the nearest tile that the player could shoot at."""
    board, (x, y), reach = mission.level.board, mission.player.tile, mission.ruleset.player.fire_range
    rows, columns = np.ogrid[: board.height, : board.width]
    in_reach = mission.visible & ((columns - x) ** 2 + (rows - y) ** 2 <= reach * (reach + 1))
    return board.grid.by_tile(board.search(board.grid.by_cell(in_reach) & board.floor, board.floor))
