"""Tells a player who ignores the red tiles from one who tries to keep off them, however slowly."""

import numpy as np

from game.assault.rules.grid import squared_distance
from game.assault.rules.state import Attack, Mission

NOTICED_FRAMES = 56  # even a beginner has seen a mark that is this old
# What each lapse counts for. Being too slow to leave a mark says less than walking onto one.
STAYING, WALKING_IN = 0.7, 1.3
PRIOR_ATTACKS, PRIOR_LAPSES = 5.0, 0.3
RATES = (0.17, 0.28)  # of lapses to attacks, between which the share goes from 0 to 1


class Carelessness:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._attacks, self._lapses = PRIOR_ATTACKS, PRIOR_LAPSES
        self.share = 0.0
        """From 0 to 1."""

    def observe(self) -> None:
        """Call on every frame."""
        mission, frame = self._mission, self._mission.frame - 1
        landed = [flames.attack for flames in mission.flames if flames.attack.lands_at == frame]
        lapses = STAYING * sum(map(self._is_on, landed)) + WALKING_IN * self._walked_in()
        if landed or lapses:
            self._attacks, self._lapses = self._attacks + len(landed), self._lapses + lapses
            self.share = float(np.interp(self._lapses / self._attacks, RATES, (0, 1)))

    def _walked_in(self) -> bool:
        """A dash does not count, nor a step to get off another mark."""
        mission, player = self._mission, self._mission.player
        if player.moved_at != mission.frame - 1 or squared_distance(player.came_from, player.tile) != 1:
            return False
        if mission.is_marked(player.came_from):
            return False
        return any(map(self._is_on, (*mission.attacks, *(flames.attack for flames in mission.flames))))

    def _is_on(self, attack: Attack) -> bool:
        mission = self._mission
        return mission.frame - attack.marked_at > NOTICED_FRAMES and mission.player.tile in attack.tiles
