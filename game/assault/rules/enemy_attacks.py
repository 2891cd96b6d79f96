"""Enemy attacks. Each is marked before it lands, and can be dodged."""

from itertools import islice

from .bosses import twins_of
from .damage import wound_all
from .events import AttackLanded, AttackMarked, Burned, Crossfire, Event, FriendlyHit, PlayerHurt
from .grid import Tile, ahead, main_direction, neighbours, offset, ray, squared_distance, within, within_angle
from .inputs import Strikes
from .obstacles import round_walls, until_wall
from .ruleset import EnemyClass, Weapon
from .state import Attack, Enemy, Flames, Mission


def mark_attacks(mission: Mission, strikes: Strikes, turn_ended: bool) -> list[Event]:
    """A strike that the rules do not allow is ignored."""
    if strikes is None:
        # By reflex a blow answers at once, and shots and grenades begin between turns.
        willing = [e for e in mission.enemies if turn_ended or mission.class_of(e).weapon is Weapon.BLOW]
        attackers = [(enemy, mission.quarry(enemy), True) for enemy in willing]
    else:
        attackers = [
            (enemy, aim, crossfire) for id, aim, crossfire in strikes if (enemy := mission.enemy(id))
        ]
    events: list[Event] = []
    able = [enemy.id for enemy, aim, _ in attackers if can_strike(mission, enemy, aim)]
    for enemy, aim, crossfire in attackers:
        in_step = enemy.id in able and all(twin.id in able for twin in twins_of(mission, enemy))
        if in_step and can_strike(mission, enemy, aim):
            events += _mark(mission, enemy, aim, flankers(mission, enemy) if crossfire else [])
    return events


def land_attacks(mission: Mission) -> list[Event]:
    events: list[Event] = []
    player = mission.player
    for attack in [attack for attack in mission.attacks if attack.lands_at <= mission.frame]:
        mission.attacks.remove(attack)
        hit = player.tile in attack.tiles and mission.frame >= player.safe_until
        events.append(AttackLanded(attack, hit))
        if hit:
            events.append(_hurt_player(mission, attack))
        if attack.owner and (frames := mission.ruleset.weapons[attack.weapon].burn_frames):
            mission.flames += (Flames(attack, mission.frame + frames),)
    return events


def burn(mission: Mission) -> list[Event]:
    if not mission.flames:
        return []
    player = mission.player
    mission.flames = tuple(flames for flames in mission.flames if flames.ends_at > mission.frame)
    for flames in mission.flames if player.moved_at == mission.frame >= player.safe_until else ():
        if player.tile in flames.attack.tiles:
            return [Burned(flames.attack), _hurt_player(mission, flames.attack)]
    return []


def _hurt_player(mission: Mission, attack: Attack) -> Event:
    player = mission.player
    player.health = max(0, player.health - mission.ruleset.weapons[attack.weapon].damage)
    player.safe_until = mission.frame + mission.ruleset.player.hurt_frames
    mission.stats.damage += 1
    return PlayerHurt(player.tile, attack.origin)


def hit_squadmates(mission: Mission, events: list[Event]) -> list[Event]:
    """Friendly fire: an attack hurts the other enemies on its tiles, and its flames any who move in."""
    if not mission.level.has_friendly_fire:
        return []
    struck = [enemy for enemy in mission.enemies_on(mission.burning) if enemy.moved_at == mission.frame]
    for event in events:
        if isinstance(event, AttackLanded) and (owner := event.attack.owner):
            on_tiles = mission.enemies_on(event.attack.tiles)
            struck += [enemy for enemy in on_tiles if enemy.id != owner and enemy not in struck]
    hits: list[Event] = [FriendlyHit(enemy.tile) for enemy in struck]
    return hits + wound_all(mission, [(enemy, mission.ruleset.tools.friendly_damage) for enemy in struck])


def can_strike(mission: Mission, enemy: Enemy, aim: Tile) -> bool:
    at_decoy = bool(mission.gadgets) and aim in mission.lures()[1:]
    return can_aim(mission, enemy, aim) and can_attack(mission, enemy, at_decoy)


def can_attack(mission: Mission, enemy: Enemy, at_decoy: bool = False) -> bool:
    """Shots and grenades need the player within reach, and no step under way, so that no arrow lies."""
    if (
        mission.frame < enemy.attack_at
        or mission.frame < enemy.stunned_until
        or mission.class_of(enemy).harmless
    ):
        return False
    weapon, player = mission.class_of(enemy).weapon, mission.player
    if weapon is Weapon.BLOW:
        return True
    if at_decoy:
        return not enemy.order
    if enemy.order or not within(enemy.tile, player.tile, mission.ruleset.weapons[weapon].reach):
        return False
    if weapon is Weapon.SHOT:
        return mission.sees(enemy.tile)
    return mission.frame - player.moved_at >= mission.ruleset.squad.standing_frames


def can_aim(mission: Mission, enemy: Enemy, aim: Tile) -> bool:
    """Whether `aim` is floor within its weapon's reach and, but for a grenade, in its sight."""
    weapon = mission.class_of(enemy).weapon
    reach, is_blow = mission.ruleset.weapons[weapon].reach, weapon is Weapon.BLOW
    in_reach = (
        squared_distance(enemy.tile, aim) <= reach * reach if is_blow else within(enemy.tile, aim, reach)
    )
    if not in_reach or aim == enemy.tile or aim not in mission.level.floor:
        return False
    if weapon is Weapon.GRENADE or (is_blow and not mission.ruleset.sealed_corners):
        return True
    if aim == mission.player.tile:
        return mission.sees(enemy.tile)
    return aim in neighbours(enemy.tile) or bool(mission.level.board.sight(aim)[enemy.tile[::-1]])


def attack_at_tile(mission: Mission, enemy: Enemy, aim: Tile, crossfire: bool) -> Attack:
    """The attack that would be marked now. In crossfire it comes sooner, and sweeps to either side."""
    kind = mission.class_of(enemy)
    weapon, tiles = kind.weapon, _covered(mission, kind, enemy.tile, aim)
    tiles += _sides(mission, enemy.tile, aim) if crossfire else ()
    lands_at = mission.frame + windup_frames(mission, enemy, crossfire)
    marked = tuple(tile for tile in dict.fromkeys(tiles) if tile in mission.level.open_air)
    return Attack(enemy.id, weapon, enemy.tile, aim, marked, mission.frame, lands_at, crossfire)


def windup_frames(mission: Mission, enemy: Enemy, crossfire: bool) -> int:
    kind = mission.class_of(enemy)
    frames = mission.ruleset.weapons[kind.weapon].windup + kind.extra_windup
    return frames * mission.ruleset.squad.crossfire_percent // 100 if crossfire else frames


def _mark(mission: Mission, enemy: Enemy, aim: Tile, partners: list[int]) -> list[Event]:
    attack = attack_at_tile(mission, enemy, aim, bool(partners))
    enemy.facing, enemy.order = offset(enemy.tile, aim), None
    enemy.rooted_until = attack.lands_at
    enemy.attack_at = attack.lands_at + mission.ruleset.weapons[attack.weapon].recovery
    mission.attacks.append(attack)
    return [AttackMarked(attack), Crossfire((enemy.id, *partners))] if partners else [AttackMarked(attack)]


def _covered(mission: Mission, kind: EnemyClass, origin: Tile, aim: Tile) -> list[Tile]:
    rules = mission.ruleset.weapons[kind.weapon]
    spread = rules.spread + kind.extra_spread
    if kind.weapon is not Weapon.SHOT:
        return round_walls(mission.level, aim, spread)
    line = list(islice(ray(origin, aim), rules.reach + spread))
    beyond = line.index(aim) + 1
    return line[:beyond] + list(until_wall(mission.level, aim, line[beyond:]))


def flankers(mission: Mission, attacker: Enemy) -> list[int]:
    """The enemies on another side of the player that are in sight, not stunned, and in reach or close."""
    if mission.class_of(attacker).weapon is Weapon.GRENADE or mission.is_distracted(attacker):
        return []
    here, close = mission.player.tile, mission.ruleset.squad.flanking_distance
    side = offset(here, attacker.tile)
    furthest = max(close, *(weapon.reach for weapon in mission.ruleset.weapons.values()))
    return [
        other.id
        for other in mission.enemies
        if within(here, other.tile, furthest)
        and mission.sees(other.tile)
        and mission.frame >= other.stunned_until
        and not mission.is_distracted(other)
        and not within_angle(side, offset(here, other.tile), mission.ruleset.squad.flanking_cosine)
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
