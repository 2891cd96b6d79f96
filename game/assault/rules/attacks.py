"""Enemy attacks. Each is marked before it lands, can be dodged, and deals 1."""

from itertools import islice, takewhile

from .book import Weapon
from .events import AttackLanded, AttackMarked, Crossfire, Event, PlayerHurt
from .grid import Tile, ahead, dot, main_direction, neighbours, offset, ray, squared_distance, within
from .state import Attack, Enemy, Mission


def mark_attacks(mission: Mission, turn_ended: bool) -> list[Event]:
    marked = [_mark(mission, enemy) for enemy in mission.enemies if _would_attack(mission, enemy, turn_ended)]
    if not marked:
        return []
    mission.attacks += marked
    return [*map(AttackMarked, marked), *_cross_fire(mission)]


def land_attacks(mission: Mission) -> list[Event]:
    events: list[Event] = []
    player = mission.player
    for attack in [attack for attack in mission.attacks if attack.lands_at <= mission.frame]:
        mission.attacks.remove(attack)
        hit = player.tile in attack.tiles and mission.frame >= player.safe_until
        events.append(AttackLanded(attack, hit))
        if hit:
            player.health -= 1
            player.safe_until = mission.frame + mission.book.player.hurt_frames
            mission.tally.damage += 1
            events.append(PlayerHurt(player.tile, attack.origin))
    return events


def _would_attack(mission: Mission, enemy: Enemy, turn_ended: bool) -> bool:
    """A blow answers at once. Shots and grenades begin between turns, so that no arrow ever lies."""
    if mission.frame < enemy.attack_at or mission.frame < enemy.stunned_until:
        return False
    weapon, player = mission.class_of(enemy).weapon, mission.player
    reach = mission.book.weapons[weapon].reach
    if weapon is Weapon.BLOW:
        return squared_distance(enemy.tile, player.tile) <= reach * reach
    if not turn_ended or not within(enemy.tile, player.tile, reach):
        return False
    if weapon is Weapon.SHOT:
        return mission.sees(enemy.tile)
    return mission.frame - player.moved_at >= mission.book.squad.standing_frames


def _mark(mission: Mission, enemy: Enemy) -> Attack:
    weapon, aim = mission.class_of(enemy).weapon, mission.player.tile
    rules = mission.book.weapons[weapon]
    tiles = [aim]
    if weapon is Weapon.SHOT:
        line = list(islice(ray(enemy.tile, aim), rules.reach + 1))
        beyond = line.index(aim) + 1
        tiles = line[:beyond] + list(takewhile(mission.level.open_air.__contains__, line[beyond:]))
    elif weapon is Weapon.GRENADE:
        tiles += neighbours(aim)
    lands_at = mission.frame + rules.windup
    enemy.facing, enemy.order = offset(enemy.tile, aim), None
    enemy.rooted_until, enemy.attack_at = lands_at, lands_at + rules.recovery
    return Attack(enemy.id, weapon, enemy.tile, aim, _in_the_open(mission, tiles), mission.frame, lands_at)


def _cross_fire(mission: Mission) -> list[Event]:
    """Blows and shots from sides 90° or more apart come sooner, and sweep the tiles to either side."""
    here = mission.player.tile
    direct = [
        attack for attack in mission.attacks if attack.weapon is not Weapon.GRENADE and here in attack.tiles
    ]
    crossed = [
        a for a in direct if any(dot(offset(here, a.origin), offset(here, b.origin)) <= 0 for b in direct)
    ]
    fresh = [attack for attack in crossed if not attack.crossfire]
    for attack in fresh:
        _sharpen(mission, attack)
    return [Crossfire(tuple(attack.owner for attack in crossed))] if fresh else []


def _sharpen(mission: Mission, attack: Attack) -> None:
    attack.crossfire = True
    windup = mission.book.weapons[attack.weapon].windup * mission.book.squad.crossfire_percent // 100
    # Counted from now: an attack that is about to land anyway is not hurried further.
    attack.lands_at = min(attack.lands_at, mission.frame + windup)
    dx, dy = main_direction(offset(attack.origin, attack.aim))
    sides = [ahead(attack.aim, (dy, dx)), ahead(attack.aim, (-dy, -dx))]
    attack.tiles = _in_the_open(mission, [*attack.tiles, *sides])
    if owner := mission.enemy(attack.owner):
        owner.rooted_until = attack.lands_at


def _in_the_open(mission: Mission, tiles: list[Tile]) -> tuple[Tile, ...]:
    return tuple(tile for tile in dict.fromkeys(tiles) if tile in mission.level.open_air)
