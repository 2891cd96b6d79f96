"""What being hit does to an enemy."""

from collections.abc import Container

from .bosses import guard_on_duty, twins_of
from .events import Bumped, EnemyHit, EnemyKilled, Event, Guarded, Leaderless, Stunned
from .grid import Tile
from .ruleset import Weapon
from .state import Enemy, Mission


def wound(mission: Mission, enemy: Enemy, damage: int) -> list[Event]:
    guard = None if mission.class_of(enemy).guards else guard_on_duty(mission)
    if guard:
        return [Guarded(enemy.tile, guard.tile), *wound(mission, guard, damage)]
    sharing = [enemy, *twins_of(mission, enemy)]
    if enemy.health <= damage:
        return [event for each in sharing for event in kill(mission, each)]
    left = enemy.health - damage
    for each in sharing:
        each.health = left
    enemy.unanswered += damage * bool(mission.class_of(enemy).doubles)
    if not mission.class_of(enemy).boss:
        _flinch(mission, enemy)
    return [EnemyHit(enemy.id, enemy.tile)]


def wound_all(mission: Mission, wounds: list[tuple[Enemy, int]]) -> list[Event]:
    """One wound may kill another of these enemies before its own turn comes."""
    return [
        event
        for enemy, damage in wounds
        if mission.enemy(enemy.id)
        for event in wound(mission, enemy, damage)
    ]


def wound_and_stun(mission: Mission, tiles: Container[Tile], damage: int) -> list[Event]:
    events = wound_all(mission, [(enemy, damage) for enemy in mission.enemies_on(tiles)])
    return events + stun_all(mission, tiles)


def stun_all(mission: Mission, tiles: Container[Tile]) -> list[Event]:
    return [event for enemy in mission.enemies_on(tiles) for event in stun(mission, enemy)]


def _flinch(mission: Mission, enemy: Enemy) -> None:
    """A hit spoils any attack but crossfire, so an enemy that comes alone seldom lands one."""
    in_crossfire = any(attack.owner == enemy.id and attack.crossfire for attack in mission.attacks)
    if mission.ruleset.gun.spoils_crossfire or not in_crossfire:
        _drop_attack(mission, enemy)
        enemy.rooted_until = min(enemy.rooted_until, mission.frame)
        enemy.attack_at = max(enemy.attack_at, mission.frame + mission.ruleset.squad.flinch_frames)


def dent_shield(mission: Mission, bearer: Enemy) -> list[Event]:
    """Every few shots knock a shield aside, so one that dawdles in the open can be worn down."""
    bearer.dents += 1
    if bearer.dents % mission.ruleset.squad.shield_dents:
        return []
    return stun(mission, bearer)


def stun(mission: Mission, enemy: Enemy) -> list[Event]:
    frames = mission.ruleset.squad.stun_frames // (2 if mission.class_of(enemy).boss else 1)
    return [Stunned(enemy.id, enemy.tile), *interrupt(mission, enemy, frames)]


def kill(mission: Mission, enemy: Enemy) -> list[Event]:
    kind = mission.class_of(enemy)
    _drop_attack(mission, enemy)
    mission.enemies.remove(enemy)
    mission.stats.kills += 1
    mission.stats.points += kind.points
    events: list[Event] = [
        EnemyKilled(enemy.id, enemy.kind, enemy.tile, fell=enemy.tile in mission.level.pits)
    ]
    if kind.leads and not any(mission.class_of(other).leads for other in mission.enemies):
        mission.leaderless = True
        events.append(Leaderless())
    return events


def interrupt(mission: Mission, enemy: Enemy, frames: int) -> list[Event]:
    """Cancel its attack and its step, and leave it reeling."""
    _drop_attack(mission, enemy)
    enemy.stunned_until = max(enemy.stunned_until, mission.frame + frames)
    enemy.rooted_until = enemy.attack_at = mission.frame
    order, enemy.order = enemy.order, None
    return [Bumped(enemy.id, enemy.tile, order)] if order else []


def _drop_attack(mission: Mission, enemy: Enemy) -> None:
    """A grenade is already in the air."""
    mission.attacks = [a for a in mission.attacks if a.owner != enemy.id or a.weapon is Weapon.GRENADE]
