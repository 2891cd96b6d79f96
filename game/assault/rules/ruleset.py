"""Every number, switch and enemy class of the rules. A replay carries its own copy.

To add a number, name it here, set it in `assault/rules.toml`, and give the value that leaves it
without effect in `assault/version_1_rules.toml`.
"""

import re
from enum import StrEnum
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content import Content

MAX_ENEMIES = 128
PLAIN_SIGNS = "0123456789E"
CLASS_SIGNS = frozenset("ABCDFGHIJKLMNQRSTUVWYZ")  # the level format has other uses for E, O, P and X

# The bounds keep a damaged replay from hanging the game.
Frames = Annotated[int, Meta(ge=1, le=3600)]
Tiles = Annotated[int, Meta(ge=1, le=20)]
Extent = Annotated[int, Meta(ge=0, le=20)]
Percent = Annotated[int, Meta(ge=0, le=100)]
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
    spread: Extent
    damage: Count


class EnemyClass(Struct, frozen=True, forbid_unknown_fields=True):
    sign: Annotated[str, Meta(min_length=1, max_length=1)]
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
    fire_damage: Count
    fire_cooldown: Frames
    fire_root: Frames
    magazine: Annotated[int, Meta(ge=0, le=100)]  # shots; 0 for a gun that never runs out
    reload_frames: Frames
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
    smoke_steps_per_tile: Tiles
    smoke_frames: Frames
    smoke_cooldown: Frames


class SquadRules(Struct, frozen=True):
    turn_frames: Frames
    slide_frames: Frames
    flinch_frames: Frames
    stagger_frames: Frames
    stun_frames: Frames
    crossfire_percent: Count
    crossfire_spread: Extent
    flanking_distance: Tiles
    flanking_cosine: Percent
    standing_frames: Frames
    shield_dents: Count
    shield_turns: Count
    shield_cosine: Percent
    most_enemies: Annotated[int, Meta(ge=1, le=MAX_ENEMIES)]


class ObjectiveRules(Struct, frozen=True):
    wave_warning_frames: Frames
    wave_overlap: Count
    relay_radius: Tiles
    unopposed_upload: Count
    core_frames: Frames
    core_points: Points
    gate_distance: Tiles


class Ruleset(Struct, frozen=True):
    plain_class: str
    sealed_corners: bool
    player: PlayerRules
    squad: SquadRules
    goals: ObjectiveRules
    weapons: dict[Weapon, WeaponRules]
    classes: Annotated[dict[str, EnemyClass], Meta(max_length=100)] = {}

    @property
    def enemy_signs(self) -> dict[str, str]:
        """The class that each sign of a level's drawing stands for."""
        plain = dict.fromkeys(PLAIN_SIGNS, self.plain_class)
        return plain | {kind.sign: name for name, kind in self.classes.items()}


@cache
def load_ruleset(content: Content) -> Ruleset:
    """Raises BadInput."""
    classes = content.merged("assault/classes.toml", EnemyClass)
    free = set(CLASS_SIGNS)
    for name, kind in classes.items():
        if not re.fullmatch("[a-z_]{2,20}", name):
            cause = f"the name {name!r} must be one word of 2 to 20 lower-case letters"
            raise content.fault("assault/classes.toml", cause, name)
        if kind.sign not in free:
            cause = f"the sign of {name} must be one of {' '.join(sorted(free))}"
            raise content.fault("assault/classes.toml", cause, name, "sign")
        free.remove(kind.sign)
    return replace(content.load("assault/rules.toml", Ruleset), classes=classes)
