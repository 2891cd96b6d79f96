"""Doors. One shuts behind the player, and is a wall until its time is up or the player walks into it."""

from dataclasses import replace

from .damage import stun_all
from .events import Bumped, Dashed, DoorMoved, Event, Stepped
from .grid import Tile, ahead, main_direction, offset
from .level import Sign
from .obstacles import blast_tiles, change_board
from .ruleset import Weapon
from .state import Attack, Door, Mission


def push_door(mission: Mission, tile: Tile) -> list[Event]:
    return next((_move(mission, door) for door in mission.doors if door.shut and tile in door.tiles), [])


def work_doors(mission: Mission, events: list[Event]) -> list[Event]:
    """Shut those that the player has just passed, and open those whose time is up."""
    if not mission.doors:
        return []
    passed = _passed(mission) if any(isinstance(event, Stepped | Dashed) for event in events) else set()
    followed: list[Event] = []
    for door in mission.doors:
        if mission.frame < door.until:
            continue
        if door.shut:
            followed += _move(mission, door)
        elif not passed.isdisjoint(door.tiles) and all(map(mission.is_free, door.tiles)):
            followed += _slam(mission, door) + _move(mission, door) + _keep_out(mission, door)
    return followed


def _passed(mission: Mission) -> set[Tile]:
    start, way = mission.player.came_from, offset(mission.player.came_from, mission.player.tile)
    return {ahead(start, main_direction(way), steps) for steps in range(max(map(abs, way)))}


def _move(mission: Mission, door: Door) -> list[Event]:
    rules, shuts = mission.ruleset.tools, not door.shut
    moved = Door(
        door.tiles, shuts, mission.frame + (rules.door_shut_frames if shuts else rules.door_rest_frames)
    )
    mission.doors = tuple(moved if each is door else each for each in mission.doors)
    change_board(mission, door.tiles, Sign.WALL if shuts else Sign.DOOR)
    return [DoorMoved(door.tiles[0], shuts)]


def _slam(mission: Mission, door: Door) -> list[Event]:
    radius = mission.ruleset.tools.door_slam_radius
    return stun_all(
        mission, {tile for part in door.tiles for tile in blast_tiles(mission.level, part, radius)}
    )


def _keep_out(mission: Mission, door: Door) -> list[Event]:
    """Stop the shots and the steps that were to come through it."""
    mission.attacks = [_stopped_by(door, attack) for attack in mission.attacks]
    events: list[Event] = []
    for enemy in mission.enemies:
        if enemy.order and ahead(enemy.tile, enemy.order) in door.tiles:
            events.append(Bumped(enemy.id, enemy.tile, enemy.order))
            enemy.order = None
    return events


def _stopped_by(door: Door, attack: Attack) -> Attack:
    for index, tile in enumerate(attack.tiles if attack.weapon is Weapon.SHOT else ()):
        if tile in door.tiles:
            return replace(attack, tiles=attack.tiles[:index])
    return attack
