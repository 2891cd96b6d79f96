"""How a skilled bot uses its gadget, and the barrels, crates and doors of the board."""

from game.assault.rules.breakables import barrels_beside, crate_in_sights
from game.assault.rules.gadgets import landing_tile
from game.assault.rules.grid import DIRECTIONS, Tile, ahead, squared_distance, within
from game.assault.rules.inputs import Button
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.shooting import shots_left
from game.assault.rules.state import Enemy, Mission

from .navigation import open_steps, towards

PRESSING_TILES = 5
DOOR_STEPS = 4  # the furthest that it goes for a door


def use_tools(mission: Mission, enemies: list[Tile], marked: set[Tile], has_target: bool) -> Button:
    """`enemies` and `marked` are as the bot sees them, late."""
    player, level = mission.player, mission.level
    if level.carried is GadgetKind.NONE and not (level.crates or mission.doors or level.has_friendly_fire):
        return Button.NONE
    pressing = [tile for tile in enemies if within(player.tile, tile, PRESSING_TILES) and mission.sees(tile)]
    is_ready = mission.frame >= player.gadget_at and Button.GADGET not in player.held
    if is_ready and has_target and _is_worth_throwing(mission, pressing):
        return Button.GADGET
    if (
        level.has_friendly_fire
        and mission.frame >= player.shove_at
        and _shoves_into(mission, pressing, marked)
    ):
        return Button.SHOVE
    if pressing and (len(pressing) > 1 or not shots_left(mission)) and mission.frame >= player.busy_until:
        return _through_a_door(
            mission, [tile for tile in enemies if within(player.tile, tile, 2 * DOOR_STEPS)], marked
        )
    is_idle = not (has_target or player.target or Button.FIRE in player.held)
    is_loaded = 2 * shots_left(mission) > mission.ruleset.player.magazine
    return Button.FIRE if is_idle and is_loaded and crate_in_sights(mission) else Button.NONE


def by_tools(mission: Mission, targets: list[Enemy]) -> list[Enemy]:
    """Those by a barrel come first, and those who are busy with a decoy last."""
    if not (mission.gadgets or mission.level.barrels):
        return targets
    return sorted(targets, key=lambda each: (not barrels_beside(mission, each.tile), mission.is_lured(each)))


def _is_worth_throwing(mission: Mission, pressing: list[Tile]) -> bool:
    if mission.level.carried is GadgetKind.MINES:
        here, tile = mission.player.tile, landing_tile(mission)
        return any(0 < squared_distance(tile, each) <= 4 < squared_distance(here, each) for each in pressing)
    return mission.level.carried is not GadgetKind.NONE and len(pressing) > 1


def _shoves_into(mission: Mission, pressing: list[Tile], marked: set[Tile]) -> bool:
    here, tiles = mission.player.tile, mission.ruleset.player.shove_tiles
    return any(ahead(here, way) in pressing and ahead(here, way, 1 + tiles) in marked for way in DIRECTIONS)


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
