"""How a skilled bot uses its gadget, and the barrels, crates and doors of the board."""

from functools import lru_cache

from game.assault.rules.breakables import barrels_beside, crate_in_sights, crates_beside
from game.assault.rules.gadgets import landing_tile
from game.assault.rules.grid import (
    DIRECTIONS,
    Tile,
    ahead,
    neighbours,
    squared_distance,
    within,
    within_steps,
)
from game.assault.rules.inputs import Button
from game.assault.rules.level import Level
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.shooting import shots_left
from game.assault.rules.state import Door, Enemy, Mission

from .navigation import nearest, open_steps, towards

PRESSING_TILES = 5
AMBUSH_RANGE = (2, 6)  # tiles: further than the first, and within the second
AMBUSH_STEPS = 6
CRATE_SIDE_WORTH, STEP_COST = 0.15, 0.15  # beside a barrel's 1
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
    """Those by a barrel or a crate come first, and those who are busy with a decoy last."""
    if len(targets) < 2 or not (mission.gadgets or mission.level.barrels or mission.level.crates):
        return targets

    def order(enemy: Enemy) -> tuple[bool, bool]:
        is_exposed = barrels_beside(mission, enemy.tile) or crates_beside(mission, enemy.tile)
        return not is_exposed, mission.is_lured(enemy)

    return sorted(targets, key=order)


def ambush_tile(mission: Mission) -> Tile | None:
    """Where to wait for the squad: nearby, with barrels and crates in view, or else in a doorway."""
    level = mission.level
    if level.barrels or level.crates:
        return _ambush_tile(level, mission.player.tile)
    return nearest(mission, (tile for door in _ready_doors(mission) for tile in door.tiles))


def _ready_doors(mission: Mission) -> list[Door]:
    return [door for door in mission.doors if not door.shut and mission.frame >= door.until]


@lru_cache(maxsize=64)
def _ambush_tile(level: Level, start: Tile) -> Tile:
    near, far = AMBUSH_RANGE
    steps = within_steps(start, level.floor, AMBUSH_STEPS)
    sides = (tile for crate in level.crates for tile in neighbours(crate) if tile in level.floor)
    spots = [*level.barrels, *sides]

    def worth(tile: Tile) -> float:
        sight = level.board.sight(tile)
        in_range = (each for each in spots if within(tile, each, far) and not within(tile, each, near))
        seen = (each for each in in_range if sight[each[::-1]])
        return (
            sum(1 if each in level.barrels else CRATE_SIDE_WORTH for each in seen) - STEP_COST * steps[tile]
        )

    return max(steps, key=worth)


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
    for door in _ready_doors(mission):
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
