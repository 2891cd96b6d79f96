"""The rule book: every tuned number and enemy class. A replay carries its own copy."""

from enum import StrEnum
from functools import cache

from msgspec import Struct

import assets

FRAMES_PER_SECOND = 60
PLAIN_CLASS = "rusher"


class Weapon(StrEnum):
    BLOW = "blow"
    SHOT = "shot"
    GRENADE = "grenade"


class WeaponRules(Struct, frozen=True):
    windup: int
    recovery: int
    reach: int


class EnemyClass(Struct, frozen=True):
    sign: str
    weapon: Weapon
    health: int
    points: int
    shielded: bool = False
    leads: bool = False


class PlayerRules(Struct, frozen=True):
    health: int
    step_frames: int
    hurt_frames: int
    buffer_frames: int
    fire_range: int
    fire_cooldown: int
    fire_root: int
    dash_tiles: int
    dash_frames: int
    dash_safe_frames: int
    dash_cooldown: int
    shove_tiles: int
    shove_frames: int
    shove_cooldown: int
    smoke_radius: int
    smoke_frames: int
    smoke_cooldown: int


class SquadRules(Struct, frozen=True):
    turn_frames: int
    slide_frames: int
    stagger_frames: int
    stun_frames: int
    crossfire_percent: int


class GoalRules(Struct, frozen=True):
    wave_warning_frames: int
    relay_radius: int
    core_frames: int


class Book(Struct, frozen=True):
    player: PlayerRules
    squad: SquadRules
    goals: GoalRules
    weapons: dict[Weapon, WeaponRules]
    classes: dict[str, EnemyClass] = {}


@cache
def shipped_book() -> Book:
    rules = assets.load("assault/rules.toml", Book)
    classes = assets.load("assault/classes.toml", dict[str, EnemyClass])
    return Book(rules.player, rules.squad, rules.goals, rules.weapons, classes)
