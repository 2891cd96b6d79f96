"""How a skilled bot uses its gadget, and the barrels, crates and doors of the board."""

from game.assault.rules.breakables import crate_in_sights
from game.assault.rules.gadgets import landing_tile
from game.assault.rules.grid import Tile, squared_distance, within
from game.assault.rules.inputs import Button
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.shooting import shots_left
from game.assault.rules.state import Mission

from .navigation import open_steps, towards

PRESSING_TILES = 5
DOOR_STEPS = 4  # the furthest that it goes for a door


def use_tools(mission: Mission, enemies: list[Tile], marked: set[Tile], has_target: bool) -> Button:
    """`enemies` and `marked` are as the bot sees them, late."""
    player, level = mission.player, mission.level
    if level.carried is GadgetKind.NONE and not (level.crates or mission.doors):
        return Button.NONE
    pressing = [tile for tile in enemies if within(player.tile, tile, PRESSING_TILES)]
    is_ready = mission.frame >= player.gadget_at and Button.GADGET not in player.held
    if is_ready and has_target and _is_worth_throwing(mission, pressing):
        return Button.GADGET
    if pressing and (len(pressing) > 1 or not shots_left(mission)) and mission.frame >= player.busy_until:
        return _through_a_door(mission, pressing, marked)
    is_idle = not (has_target or player.target or pressing or Button.FIRE in player.held)
    is_loaded = shots_left(mission) == mission.ruleset.player.magazine
    return Button.FIRE if is_idle and is_loaded and crate_in_sights(mission) else Button.NONE


def _is_worth_throwing(mission: Mission, pressing: list[Tile]) -> bool:
    if mission.level.carried is GadgetKind.MINES:
        here, tile = mission.player.tile, landing_tile(mission)
        return any(1 < squared_distance(tile, each) < squared_distance(here, each) for each in pressing)
    return mission.level.carried is not GadgetKind.NONE and len(pressing) > 1


def _through_a_door(mission: Mission, pressing: list[Tile], marked: set[Tile]) -> Button:
    """A step towards a door that it can reach first, or out of it on the far side."""
    here = mission.player.tile
    for door in mission.doors:
        if door.shut or mission.frame < door.until:
            continue
        if here in door.tiles:
            steps = open_steps(mission, {*marked, *door.tiles})
            room = {
                key: min(squared_distance(tile, each) for each in pressing) for key, tile in steps.items()
            }
            return max(room, key=room.__getitem__, default=Button.NONE)
        way = mission.level.board.distances(door.tiles)
        if way[here[::-1]] <= min(DOOR_STEPS, *(way[tile[::-1]] - 1 for tile in pressing)):
            return towards(mission, min(door.tiles, key=lambda tile: squared_distance(here, tile)), marked)
    return Button.NONE
