"""How a mission went: medals and score."""

from typing import NamedTuple

from ai.adaptive.rank import weakness_of
from game.assault.rules.state import Mission, MissionOutcome
from game.frame_rate import STEPS_PER_SECOND

WIN_POINTS = 1000
POINTS_PER_HEALTH = 300
POINTS_PER_SECOND = 20  # under par


class MissionResult(NamedTuple):
    won: bool
    seconds: float
    damage: int
    kills: int
    score: int
    rank: float  # the mean teamwork rank that was faced
    time_medal: bool
    damage_medal: bool


def multiplier(rank: float) -> float:
    """From 1 at rank 13 to 2 at rank 1."""
    return 2 - weakness_of(rank)


def score_mission(mission: Mission, rank: float) -> MissionResult:
    level, stats = mission.level, mission.stats
    won = mission.outcome is MissionOutcome.WON
    seconds = round(mission.frames_played / STEPS_PER_SECOND, 1)
    points = float(stats.points)
    if won:
        points += WIN_POINTS + POINTS_PER_HEALTH * mission.player.health
        points += POINTS_PER_SECOND * max(0, level.par_seconds - seconds)
    score = int(round(points * multiplier(rank), -1))
    in_time, unhurt = seconds <= level.par_seconds, stats.damage <= level.par_damage
    return MissionResult(
        won, seconds, stats.damage, stats.kills, score, rank, won and in_time, won and unhurt
    )
