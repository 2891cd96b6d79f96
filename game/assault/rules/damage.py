"""What being hit does to an enemy."""

from .events import Bumped, EnemyHit, EnemyKilled, Event, Leaderless, Stunned
from .ruleset import Weapon
from .state import Enemy, Mission


def wound(mission: Mission, enemy: Enemy) -> list[Event]:
    damage = mission.ruleset.player.fire_damage
    if enemy.health <= damage:
        return kill(mission, enemy)
    enemy.health -= damage
    # A hit spoils any attack but crossfire, so an enemy that comes alone seldom lands one.
    if not any(attack.owner == enemy.id and attack.crossfire for attack in mission.attacks):
        _drop_attack(mission, enemy)
        enemy.rooted_until = min(enemy.rooted_until, mission.frame)
        enemy.attack_at = max(enemy.attack_at, mission.frame + mission.ruleset.squad.flinch_frames)
    return [EnemyHit(enemy.id, enemy.tile)]


def dent_shield(mission: Mission, bearer: Enemy) -> list[Event]:
    """Every few shots knock a shield aside, so one that dawdles in the open can be worn down."""
    bearer.dents += 1
    if bearer.dents % mission.ruleset.squad.shield_dents:
        return []
    return stun(mission, bearer)


def stun(mission: Mission, enemy: Enemy) -> list[Event]:
    return [Stunned(enemy.id, enemy.tile), *interrupt(mission, enemy, mission.ruleset.squad.stun_frames)]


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
