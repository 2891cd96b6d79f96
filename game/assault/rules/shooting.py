"""The player's gun: what it aims at, and what stops it."""

from functools import lru_cache
from itertools import islice, takewhile

from .breakables import breakable_in_sights
from .damage import dent_shield, wound_all
from .events import Event, Fired
from .grid import Tile, ahead, offset, ray, squared_distance, within, within_angle
from .guns import can_shoot_at, lob_shell, shot_damage, shot_tiles
from .inputs import Button
from .level import MAX_ENEMIES
from .obstacles import until_wall
from .ruleset import Pattern
from .state import Enemy, Mission


def is_target(mission: Mission, enemy: Enemy) -> bool:
    """Whether the player can shoot at it."""
    here, gun = mission.player.tile, mission.ruleset.gun
    if not within(here, enemy.tile, mission.ruleset.player.fire_range):
        return False
    if gun.pattern is Pattern.LOB:
        return not within(here, enemy.tile, gun.least_range - 1)
    return can_shoot_at(mission, enemy.tile)


def targets(mission: Mission) -> list[Enemy]:
    """The enemies that can be shot at: nearest first, but those behind a shield last."""
    here = mission.player.tile
    found = [enemy for enemy in mission.enemies if is_target(mission, enemy)]
    found.sort(key=lambda enemy: squared_distance(here, enemy.tile))
    if len(found) > 1 and (shields := _shields_up(mission).keys()):
        found.sort(key=lambda enemy: not shields.isdisjoint(_line(here, enemy.tile)))
    return found


def take_aim(mission: Mission, pointed_at: int) -> None:
    player = mission.player
    ids = [enemy.id for enemy in targets(mission)]
    if player.take(Button.NEXT_TARGET) and player.target in ids:
        player.chosen = ids[(ids.index(player.target) + 1) % len(ids)]
    if player.chosen not in ids:
        player.chosen = 0
    player.target = pointed_at if pointed_at in ids else player.chosen or next(iter(ids), 0)


def fire(mission: Mission) -> list[Event]:
    player, rules = mission.player, mission.ruleset.player
    target = mission.enemy(player.target)
    aim = target.tile if target else breakable_in_sights(mission)
    if aim is None:
        # A shot at nothing costs nothing: pressing a moment before an enemy shows is not punished.
        line = islice(ray(player.tile, ahead(player.tile, player.facing)), rules.fire_range)
        path = [player.tile, *until_wall(mission.level, player.tile, line)]
        return [Fired(player.tile, path[-1], 0, blocked=False)]
    player.facing, left = offset(player.tile, aim), shots_left(mission)
    bonus = player.empowered + mission.ruleset.gun.first_shot_bonus * (left == rules.magazine)
    player.shots_spent, player.empowered = rules.magazine - left + 1, 0
    player.reloaded_at = mission.frame + rules.reload_frames
    is_empty = player.shots_spent == rules.magazine
    player.fire_at = player.reloaded_at if is_empty else mission.frame + rules.fire_cooldown
    player.busy_until = max(player.busy_until, mission.frame) + rules.fire_root
    return _shoot(mission, target, bonus) if target else [Fired(player.tile, aim, 0, False, (aim,))]


def _shoot(mission: Mission, target: Enemy, bonus: int) -> list[Event]:
    here, pattern = mission.player.tile, mission.ruleset.gun.pattern
    if pattern is Pattern.LOB:
        return [Fired(here, lob_shell(mission, target, bonus).aim, target.id, blocked=False)]
    tiles = shot_tiles(mission, target)
    stopped = [(enemy, shield_before(mission, enemy)) for enemy in mission.enemies_on(tiles)]
    wounds = [(enemy, shot_damage(mission, enemy, bonus)) for enemy, shield in stopped if not shield]
    struck = shield_before(mission, target) or target
    events: list[Event] = [Fired(here, struck.tile, struck.id, bool(shield_before(mission, target)), tiles)]
    for bearer in {shield.id: shield for _, shield in stopped if shield}.values():
        events += dent_shield(mission, bearer)
    return events + wound_all(mission, wounds)


def shots_left(mission: Mission) -> int:
    player = mission.player
    return mission.ruleset.player.magazine - (player.shots_spent if mission.frame < player.reloaded_at else 0)


def shield_before(mission: Mission, target: Enemy) -> Enemy | None:
    """The raised shield, the target's own or another's, that would stop a shot at it."""
    shields = _shields_up(mission)
    line = _line(mission.player.tile, target.tile) if shields else ()
    return next((shields[tile] for tile in line if tile in shields), None)


def _shields_up(mission: Mission) -> dict[Tile, Enemy]:
    if mission.ruleset.gun.through_shields:
        return {}
    here, cosine, classes = mission.player.tile, mission.ruleset.squad.shield_cosine, mission.ruleset.classes
    return {
        enemy.tile: enemy
        for enemy in mission.enemies
        if classes[enemy.kind].shielded
        and shield_raised(mission, enemy)
        and within_angle(enemy.facing, offset(enemy.tile, here), cosine)
    }


@lru_cache(maxsize=2 * MAX_ENEMIES)  # aim is taken on every frame, and few have moved since the last
def _line(start: Tile, end: Tile) -> tuple[Tile, ...]:
    return *takewhile(lambda tile: tile != end, ray(start, end)), end


def shield_raised(mission: Mission, enemy: Enemy) -> bool:
    """A shield is down while its bearer reels, and while it recovers from its own blow."""
    return (
        mission.class_of(enemy).shielded
        and mission.frame >= enemy.stunned_until
        and not enemy.rooted_until <= mission.frame < enemy.attack_at
    )
