"""The teamwork rank, from 1 to 13, which follows how the player is doing."""

from ai.adaptive.rank import RANKS, Gains, RankController
from game.assault.rules.objectives import progress
from game.assault.rules.state import Mission

START_RANK = 10.0
LIFE = 5  # hits
# The squad aims to land a mission's par damage, within these bounds, so that the player has health to spare.
AIMED_HITS = (1.15, 1.75)
# Ranks, in one mission. One sharp charge can cost a new player most of their health, too fast to answer.
MOST_PROMOTION = 2.0
GAINS = Gains(proportional=15.0, integral=0.08, final=3.0, urgency=1.0, lead_limit=1.0)


class TeamworkRank:
    """Unless locked, `rank` is a whole number that moves a step at a time, and never below `weakest`."""

    def __init__(self, level: float, locked: bool, weakest: int = RANKS) -> None:
        self.locked = locked
        start = level if locked else min(level, weakest)
        band = (start, start) if locked else (max(1.0, start - MOST_PROMOTION), weakest)
        self._controller = RankController(start, band=band, gains=GAINS)
        self._held_back = level - start
        self.rank = start if locked else float(round(start))

    @property
    def level(self) -> float:
        """The lasting rank that this player deserves. A mission's floor does not change it."""
        return self._controller.level + self._held_back

    def evaluate(self, mission: Mission) -> float:
        hits = min(max(mission.level.par_damage, AIMED_HITS[0]), AIMED_HITS[1])
        self._controller.margin = (hits / LIFE - 1) * progress(mission)
        wanted = self._controller.evaluate(lead(mission), progress(mission))
        self.rank += max(-1, min(1, round(wanted - self.rank)))
        return self.rank

    def finish(self, mission: Mission) -> None:
        self._controller.finish(lead(mission))


def lead(mission: Mission) -> float:
    """The squad's: the share of a life that it has taken in this mission, less the share of the mission done.

    A run's earlier wounds and armour do not count, so staying hurt does not keep the squad weak.
    """
    lost = mission.stats.damage / LIFE if mission.player.health else 1.0
    return min(1.0, lost) - progress(mission)
