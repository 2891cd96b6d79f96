"""Where the objective wants the player, and which button leads there."""

from collections.abc import Container, Iterable

from game.assault.rules.grid import Tile, ahead
from game.assault.rules.inputs import STEPS, Button
from game.assault.rules.level import Objective
from game.assault.rules.objectives import by_relay
from game.assault.rules.state import Mission


def objective_tile(mission: Mission) -> Tile | None:
    """The tile to be on, for an objective that has one."""
    level = mission.level
    if level.objective is Objective.HOLD:
        return mission.player.tile if by_relay(mission) else nearest(mission, level.relays)
    if level.objective is Objective.COLLECT:
        return nearest(mission, mission.cores or level.exits)
    return None


def nearest(mission: Mission, tiles: Iterable[Tile]) -> Tile | None:
    steps = mission.level.board.distances(mission.player.tile)
    return min(tiles, key=lambda tile: steps[tile[1], tile[0]], default=None)


def open_steps(mission: Mission, avoid: Container[Tile] = ()) -> dict[Button, Tile]:
    tiles = {button: ahead(mission.player.tile, direction) for button, direction in STEPS.items()}
    return {button: tile for button, tile in tiles.items() if tile not in avoid and mission.is_free(tile)}


def towards(mission: Mission, goal: Tile | None, avoid: Container[Tile] = ()) -> Button:
    here = mission.player.tile
    if goal is None or goal == here or goal not in mission.level.floor:  # a door may have shut on it
        return Button.NONE
    steps = mission.level.board.distances(goal)
    closer = (b for b, (x, y) in open_steps(mission, avoid).items() if steps[y, x] < steps[here[1], here[0]])
    return next(closer, Button.NONE)
