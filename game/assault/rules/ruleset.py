"""The rule book: every tuned number and enemy class. A replay carries its own copy."""

from enum import StrEnum
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

import assets

PLAIN_CLASS = "rusher"

# The bounds keep a damaged replay from hanging the game.
Frames = Annotated[int, Meta(ge=1, le=3600)]
Tiles = Annotated[int, Meta(ge=1, le=20)]
Count = Annotated[int, Meta(ge=1, le=100)]
Points = Annotated[int, Meta(ge=0, le=100_000)]


class Weapon(StrEnum):
    BLOW = "blow"
    SHOT = "shot"
    GRENADE = "grenade"


class WeaponRules(Struct, frozen=True):
    windup: Frames
    recovery: Frames
    reach: Tiles


class EnemyClass(Struct, frozen=True):
    sign: str
    weapon: Weapon
    health: Count
    points: Points
    shielded: bool = False
    leads: bool = False


class PlayerRules(Struct, frozen=True):
    health: Count
    step_frames: Frames
    hurt_frames: Frames
    buffer_frames: Frames
    fire_range: Tiles
    fire_cooldown: Frames
    fire_root: Frames
    dash_tiles: Tiles
    dash_frames: Frames
    dash_safe_frames: Frames
    dash_cooldown: Frames
    shove_tiles: Tiles
    shove_frames: Frames
    shove_cooldown: Frames
    shove_miss_cooldown: Frames
    smoke_throw: Tiles
    smoke_radius: Tiles
    smoke_frames: Frames
    smoke_cooldown: Frames


class SquadRules(Struct, frozen=True):
    turn_frames: Frames
    slide_frames: Frames
    flinch_frames: Frames
    stagger_frames: Frames
    stun_frames: Frames
    crossfire_percent: Count
    flanking_distance: Tiles
    standing_frames: Frames
    shield_dents: Count
    shield_turns: Count


class ObjectiveRules(Struct, frozen=True):
    wave_warning_frames: Frames
    wave_overlap: Count
    relay_radius: Tiles
    unopposed_upload: Count
    core_frames: Frames
    core_points: Points
    gate_distance: Tiles


class Ruleset(Struct, frozen=True):
    player: PlayerRules
    squad: SquadRules
    goals: ObjectiveRules
    weapons: dict[Weapon, WeaponRules]
    classes: Annotated[dict[str, EnemyClass], Meta(max_length=100)] = {}


@cache
def shipped_book() -> Ruleset:
    rules = assets.load("assault/rules.toml", Ruleset)
    classes = assets.load("assault/classes.toml", dict[str, EnemyClass])
    return Ruleset(rules.player, rules.squad, rules.goals, rules.weapons, classes)
