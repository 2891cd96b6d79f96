"""Bots with one cheap trick each, played perfectly. If a trick wins missions, the design is at fault."""

from collections.abc import Callable
from functools import lru_cache

from game.tempo import STEPS_PER_SECOND

from ...rules.grid import Tile, neighbours, spread, squared_distance, within
from ...rules.inputs import Button, Controls
from ...rules.level import Level, Objective
from ...rules.shooting import targets
from ...rules.state import Mission
from .errands import errand, nearest, open_steps, towards

LULL_FRAMES = 15 * STEPS_PER_SECOND
NOOK_STEPS = 14  # how far from the start a doorway or corner may be

Trick = Callable[[Mission], Button]


class Cheese:
    """It holds fire and plays its trick. In a long lull it sees to the objective, so that it can win."""

    def __init__(self, trick: Trick) -> None:
        self._trick = trick
        self._last_target_at = 0

    def act(self, mission: Mission) -> Controls:
        if mission.player.target:
            self._last_target_at = mission.frame
        if mission.frame - self._last_target_at < LULL_FRAMES:
            return Controls(Button.FIRE | self._trick(mission))
        goal = errand(mission) or nearest(mission, [enemy.tile for enemy in mission.enemies])
        return Controls(Button.FIRE | _go(mission, goal))


def _go(mission: Mission, goal: Tile | None) -> Button:
    return towards(mission, goal) if mission.frame >= mission.player.busy_until else Button.NONE


def _stand_still(mission: Mission) -> Button:
    return _go(mission, errand(mission)) if mission.level.objective is Objective.HOLD else Button.NONE


def _back_away(mission: Mission) -> Button:
    chasers = targets(mission)
    if not chasers:
        return _stand_still(mission)
    steps = open_steps(mission)
    if not steps or mission.frame < mission.player.busy_until:
        return Button.NONE
    return max(
        steps, key=lambda button: min(squared_distance(steps[button], enemy.tile) for enemy in chasers)
    )


def _hold(doorway: bool) -> Trick:
    def hold(mission: Mission) -> Button:
        return _go(mission, _nook(mission.level, doorway))

    return hold


@lru_cache(maxsize=2)
def _nook(level: Level, doorway: bool) -> Tile:
    """The doorway, or else the corner, with the fewest ways in and the longest view."""

    def fault(tile: Tile) -> tuple[bool, bool, int, int]:
        left, right, up, down = (beside in level.floor for beside in neighbours(tile))
        is_doorway = left == right != up == down
        by_relay = any(within(relay, tile, 2) for relay in level.relays)
        return (
            not by_relay,
            is_doorway != doorway,
            left + right + up + down,
            -int(level.board.sight(tile).sum()),
        )

    start = level.relays[0] if level.relays else level.player
    return min((tile for tile, steps in spread([start], level.floor) if steps <= NOOK_STEPS), key=fault)


TRICKS: dict[str, Trick] = {
    "still": _stand_still,
    "backpedal": _back_away,
    "doorway": _hold(doorway=True),
    "corner": _hold(doorway=False),
}
