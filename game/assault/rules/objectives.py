"""The four objectives: how each advances, how far along it is, and when it ends."""

from itertools import takewhile

from game.frame_rate import STEPS_PER_SECOND

from .bosses import living_boss
from .events import CoreTaken, Ended, Event
from .grid import within
from .level import Objective
from .state import Mission, MissionOutcome
from .waves import to_come


def work_on_objective(mission: Mission) -> list[Event]:
    rules = mission.ruleset.goals
    if mission.level.objective is Objective.HOLD and by_relay(mission):
        # With nobody left to hold out against, there is no sense in making the player wait.
        mission.upload += rules.unopposed_upload if _all_dead(mission) else 1
    if mission.player.tile not in mission.cores:
        return []
    mission.lifting += 1
    if mission.lifting < rules.core_frames:
        return []
    mission.lifting = 0
    mission.cores.remove(mission.player.tile)
    mission.stats.points += rules.core_points
    return [CoreTaken(mission.player.tile, len(mission.cores))]


def end_if_over(mission: Mission) -> list[Event]:
    if mission.player.health <= 0:
        mission.outcome = MissionOutcome.LOST
    elif _is_won(mission):
        mission.outcome = MissionOutcome.WON
    return [Ended(mission.outcome)] if mission.outcome else []


def by_relay(mission: Mission) -> bool:
    radius = mission.ruleset.goals.relay_radius
    return any(within(relay, mission.player.tile, radius) for relay in mission.level.relays)


def progress(mission: Mission) -> float:
    """The share of the mission done, from 0 to 1."""
    level = mission.level
    if mission.outcome is MissionOutcome.WON:
        return 1.0
    if level.objective is Objective.HOLD:
        return min(1.0, mission.upload / (level.hold_seconds * STEPS_PER_SECOND))
    if level.objective is Objective.COLLECT:
        return (len(level.cores) - len(mission.cores)) / (len(level.cores) + 1)
    if level.boss:
        return _boss_progress(mission, level.boss)
    return mission.stats.kills / max(1, len(level.enemies) + sum(map(len, level.waves)))


def _boss_progress(mission: Mission, kind: str) -> float:
    """The waves before a boss count as a part of it, by their health."""
    level, classes = mission.level, mission.ruleset.classes
    groups = ([spawn.kind for spawn in level.enemies], *level.waves)
    before = [classes[each].health for group in takewhile(lambda g: kind not in g, groups) for each in group]
    wounds = classes[kind].health - boss.health if (boss := living_boss(mission)) else 0
    return (sum(before[: mission.stats.kills]) + wounds) / (sum(before) + classes[kind].health)


def goal_text(mission: Mission) -> str:
    match mission.level.objective:
        case Objective.CLEAR:
            left = len(mission.enemies) + len(to_come(mission))
            return f"{left} {'enemy' if left == 1 else 'enemies'} left"
        case Objective.HOLD:
            done = int(100 * progress(mission))
            return f"Upload {done}%" if by_relay(mission) else f"Get to the relay: {done}%"
        case Objective.COLLECT:
            total = len(mission.level.cores)
            return f"Cores {total - len(mission.cores)} of {total}" if mission.cores else "Get to the exit"
        case Objective.CAPTAIN if boss := mission.level.boss:
            name = boss + "s" * mission.ruleset.classes[boss].twinned
            return f"Draw the {name} out" if boss in to_come(mission) else f"Kill the {name}"
        case Objective.CAPTAIN:
            present = any(mission.class_of(enemy).leads for enemy in mission.enemies)
            return "Kill the captain" if present or mission.outcome else "Draw the captain out"


def _all_dead(mission: Mission) -> bool:
    return not (mission.enemies or mission.incoming) and mission.waves_called == len(mission.level.waves)


def _is_won(mission: Mission) -> bool:
    match mission.level.objective:
        case Objective.CLEAR:
            return _all_dead(mission)
        case Objective.HOLD:
            return mission.upload >= mission.level.hold_seconds * STEPS_PER_SECOND
        case Objective.COLLECT:
            return not mission.cores and mission.player.tile in mission.level.exits
        case Objective.CAPTAIN:
            return mission.leaderless and not any(
                mission.ruleset.classes[kind].leads for kind in to_come(mission)
            )
