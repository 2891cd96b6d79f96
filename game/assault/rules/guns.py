"""What a shot of the player's covers, and how hard it hits."""

from itertools import islice, product

from .damage import wound_all
from .events import Event, ShellLanded
from .grid import Tile, ahead, offset, ray, within, within_angle
from .obstacles import blast_tiles, until_wall
from .ruleset import Pattern
from .state import Enemy, Mission, Shell


def shot_damage(mission: Mission, enemy: Enemy, bonus: int) -> int:
    gun, here = mission.ruleset.gun, mission.player.tile
    near, far = gun.sweet_spot
    in_sweet_spot = within(here, enemy.tile, far) and not (near and within(here, enemy.tile, near - 1))
    stunned = mission.frame < enemy.stunned_until
    return mission.ruleset.player.fire_damage + bonus + in_sweet_spot + gun.stunned_bonus * stunned


def shot_tiles(mission: Mission, target: Enemy) -> tuple[Tile, ...]:
    """The tiles that a shot at `target` covers. A shell is aimed at the tile that it is stepping to.

    A step on the frame of the shot can put the target out of range. It is hit all the same.
    """
    gun = mission.ruleset.gun
    match gun.pattern:
        case Pattern.LINE:
            return _line_tiles(mission, target.tile)
        case Pattern.CONE:
            return tuple(dict.fromkeys((target.tile, *_cone_tiles(mission, target.tile))))
        case Pattern.LOB:
            return blast_tiles(mission.level, ahead(target.tile, target.order or (0, 0)), gun.blast_radius)
    return (target.tile,)


def _line_tiles(mission: Mission, aim: Tile) -> tuple[Tile, ...]:
    """Up to `aim`, which is in sight, and on to the first wall."""
    here, reach = mission.player.tile, mission.ruleset.player.fire_range
    beyond = max(map(abs, offset(here, aim)))
    line = list(islice(ray(here, aim), max(reach, beyond)))
    return *line[:beyond], *until_wall(mission.level, aim, line[beyond:])


def _cone_tiles(mission: Mission, aim: Tile) -> tuple[Tile, ...]:
    here, reach = mission.player.tile, mission.ruleset.player.fire_range
    way, cosine = offset(here, aim), mission.ruleset.gun.cone_cosine
    span = range(-reach, reach + 1)
    tiles = (
        ahead(here, step)
        for step in product(span, span)
        if within((0, 0), step, reach) and within_angle(way, step, cosine)
    )
    return tuple(tile for tile in tiles if tile in mission.level.open_air and can_shoot_at(mission, tile))


def can_shoot_at(mission: Mission, tile: Tile) -> bool:
    if mission.smokes and mission.ruleset.gun.through_smoke:
        return bool(mission.level.board.sight(mission.player.tile)[tile[::-1]])
    return mission.sees(tile)


def lob_shell(mission: Mission, target: Enemy, bonus: int) -> Shell:
    tiles, lands_at = shot_tiles(mission, target), mission.frame + mission.ruleset.gun.flight_frames
    shell = Shell(mission.player.tile, tiles[0], tiles, mission.frame, lands_at, bonus)
    mission.shells += (shell,)
    return shell


def land_shells(mission: Mission) -> list[Event]:
    events: list[Event] = []
    while mission.shells and mission.shells[0].lands_at <= mission.frame:
        shell, mission.shells = mission.shells[0], mission.shells[1:]
        events.append(ShellLanded(shell))
        events += wound_all(
            mission,
            [(each, shot_damage(mission, each, shell.bonus)) for each in mission.enemies_on(shell.tiles)],
        )
    return events
