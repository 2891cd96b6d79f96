"""Enemy attacks. Each is marked before it lands, and can be dodged."""

from itertools import islice

from .events import AttackLanded, AttackMarked, Crossfire, Event, PlayerHurt
from .grid import Tile, ahead, main_direction, offset, ray, squared_distance, within, within_angle
from .obstacles import round_walls, until_wall
from .ruleset import Weapon
from .state import Attack, Enemy, Mission


def mark_attacks(mission: Mission, turn_ended: bool) -> list[Event]:
    attackers = [enemy for enemy in mission.enemies if _would_attack(mission, enemy, turn_ended)]
    return [event for enemy in attackers for event in _mark(mission, enemy)]


def land_attacks(mission: Mission) -> list[Event]:
    events: list[Event] = []
    player = mission.player
    for attack in [attack for attack in mission.attacks if attack.lands_at <= mission.frame]:
        mission.attacks.remove(attack)
        hit = player.tile in attack.tiles and mission.frame >= player.safe_until
        events.append(AttackLanded(attack, hit))
        if hit:
            player.health = max(0, player.health - mission.ruleset.weapons[attack.weapon].damage)
            player.safe_until = mission.frame + mission.ruleset.player.hurt_frames
            mission.stats.damage += 1
            events.append(PlayerHurt(player.tile, attack.origin))
    return events


def _would_attack(mission: Mission, enemy: Enemy, turn_ended: bool) -> bool:
    """A blow answers at once. Shots and grenades begin between turns, so that no arrow ever lies."""
    if mission.frame < enemy.attack_at or mission.frame < enemy.stunned_until:
        return False
    weapon, player = mission.class_of(enemy).weapon, mission.player
    reach = mission.ruleset.weapons[weapon].reach
    if weapon is Weapon.BLOW:
        in_reach = squared_distance(enemy.tile, player.tile) <= reach * reach
        return in_reach and (mission.sees(enemy.tile) or not mission.ruleset.sealed_corners)
    if not turn_ended or not within(enemy.tile, player.tile, reach):
        return False
    if weapon is Weapon.SHOT:
        return mission.sees(enemy.tile)
    return mission.frame - player.moved_at >= mission.ruleset.squad.standing_frames


def _mark(mission: Mission, enemy: Enemy) -> list[Event]:
    """In crossfire a blow or a shot comes sooner, and sweeps the tiles to either side."""
    weapon, aim = mission.class_of(enemy).weapon, mission.player.tile
    rules = mission.ruleset.weapons[weapon]
    flankers = [] if weapon is Weapon.GRENADE else _flankers(mission, enemy)
    tiles = _covered(mission, weapon, enemy.tile, aim) + (
        _sides(mission, enemy.tile, aim) if flankers else []
    )
    lands_at = (
        mission.frame + rules.windup * (mission.ruleset.squad.crossfire_percent if flankers else 100) // 100
    )
    enemy.facing, enemy.order = offset(enemy.tile, aim), None
    enemy.rooted_until, enemy.attack_at = lands_at, lands_at + rules.recovery
    marked = tuple(tile for tile in dict.fromkeys(tiles) if tile in mission.level.open_air)
    attack = Attack(enemy.id, weapon, enemy.tile, aim, marked, mission.frame, lands_at, bool(flankers))
    mission.attacks.append(attack)
    return [AttackMarked(attack), Crossfire((enemy.id, *flankers))] if flankers else [AttackMarked(attack)]


def _covered(mission: Mission, weapon: Weapon, origin: Tile, aim: Tile) -> list[Tile]:
    rules = mission.ruleset.weapons[weapon]
    if weapon is not Weapon.SHOT:
        return round_walls(mission.level, aim, rules.spread)
    line = list(islice(ray(origin, aim), rules.reach + rules.spread))
    beyond = line.index(aim) + 1
    return line[:beyond] + list(until_wall(mission.level, aim, line[beyond:]))


def _flankers(mission: Mission, attacker: Enemy) -> list[int]:
    """The enemies on another side of the player that are in sight, not stunned, and in reach or close."""
    here, close = mission.player.tile, mission.ruleset.squad.flanking_distance
    side = offset(here, attacker.tile)
    return [
        other.id
        for other in mission.enemies
        if not within_angle(side, offset(here, other.tile), mission.ruleset.squad.flanking_cosine)
        and mission.frame >= other.stunned_until
        and mission.sees(other.tile)
        and within(
            here, other.tile, max(close, mission.ruleset.weapons[mission.class_of(other).weapon].reach)
        )
    ]


def _sides(mission: Mission, origin: Tile, aim: Tile) -> list[Tile]:
    dx, dy = main_direction(offset(origin, aim))
    lines = [
        islice(ray(aim, ahead(aim, side)), mission.ruleset.squad.crossfire_spread)
        for side in ((dy, dx), (-dy, -dx))
    ]
    return [tile for line in lines for tile in until_wall(mission.level, aim, line)]
