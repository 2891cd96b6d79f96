"""Every number, switch and enemy class of the rules. A replay carries its own copy.

To add a number, name it here, set it in `assault/rules.toml`, and give the value that leaves it
without effect in `assault/version_1_rules.toml`.
"""

import re
from enum import StrEnum, auto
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
    burn_frames: Annotated[int, Meta(ge=0, le=3600)] = 0  # for which its tiles then hurt whoever steps in


class Doubles(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    count: Tiles
    wounds: Count  # after which it makes them up again, and changes places with one


class EnemyClass(Struct, frozen=True, forbid_unknown_fields=True):
    sign: Annotated[str, Meta(max_length=1)]  # empty for a class that comes only in waves
    weapon: Weapon
    health: Annotated[int, Meta(ge=1, le=10_000)]
    points: Points
    shielded: bool = False
    leads: bool = False
    boss: bool = False  # it never flinches or falls into a pit, and is stunned for half as long
    guards: bool = False
    twinned: bool = False
    doubles: Doubles | None = None
    harmless: bool = False
    extra_spread: Extent = 0  # these two are added to its weapon's
    extra_windup: Annotated[int, Meta(ge=0, le=3600)] = 0


class Pattern(StrEnum):
    SINGLE = "single"
    CONE = "cone"
    LINE = "line"
    LOB = "lob"


class GunRules(Struct, frozen=True):
    """How the player's gun differs from the carbine."""

    picture: Annotated[str, Meta(max_length=40)] = ""  # of the gun in the player's hands
    pattern: Pattern = Pattern.SINGLE
    sweet_spot: tuple[Extent, Extent] = (0, 0)  # the distances between which it does 1 more damage
    least_range: Extent = 0
    cone_cosine: Percent = 70
    blast_radius: Extent = 1
    flight_frames: Frames = 30
    through_shields: bool = False
    through_smoke: bool = False
    spoils_crossfire: bool = False
    first_shot_bonus: Extent = 0  # damage, from a full magazine
    stunned_bonus: Extent = 0


class Cause(StrEnum):
    DASH = auto()
    DASH_END = auto()
    SHOVE = auto()
    STUN = auto()
    SMOKE = auto()
    LAST_SHOT = auto()
    KILL = auto()
    CROSSFIRE_KILL = auto()
    DODGE = auto()
    HURT = auto()
    LAST_HEALTH = auto()
    ARRIVAL = auto()
    GADGET = auto()
    GADGET_END = auto()


class TriggerEffect(StrEnum):
    WOUND = auto()
    STUN = auto()
    RICOCHET = auto()
    SMOKE = auto()
    RELOAD = auto()
    HEAL = auto()
    PROTECT = auto()
    EMPOWER = auto()
    READY_DASH = auto()
    READY_SHOVE = auto()
    READY_SMOKE = auto()
    READY_GADGET = auto()
    MINE = auto()
    DECOY = auto()


class Trigger(Struct, frozen=True, forbid_unknown_fields=True):
    when: Cause
    then: TriggerEffect
    amount: Frames = 1  # damage, health, shots or frames
    radius: Annotated[int, Meta(ge=0, le=8)] = 0
    at_player: bool = False  # otherwise where the cause was
    every: Count = 1
    limit: Annotated[int, Meta(ge=0, le=100)] = 0  # times in a mission; 0 for any number


class PlayerRules(Struct, frozen=True):
    health: Annotated[int, Meta(ge=1)]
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
    shove_miss_root: Annotated[int, Meta(ge=0, le=3600)] = 0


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
    gates_per_wave: Extent = 0  # 0 for all that are open
    prompt_waves: bool = False


class GadgetKind(StrEnum):
    NONE = auto()
    DECOY = auto()
    JAMMER = auto()
    MINES = auto()


class GadgetRules(Struct, frozen=True):
    cooldown: Frames = 1
    frames: Frames = 1  # for which it lasts
    throw: Extent = 0
    most: Tiles = 1  # on the board at once
    radius: Annotated[int, Meta(ge=0, le=8)] = 0  # of a jammer's field, or a mine's blast
    power: Count = 1  # the hits that a decoy takes, or the damage of a mine


class ToolRules(Struct, frozen=True):
    """A level may ask for a gadget or for friendly fire too. These defaults are for replays with no tools."""

    carried: GadgetKind = GadgetKind.NONE
    friendly_fire: bool = False
    decoy: GadgetRules = GadgetRules()
    jammer: GadgetRules = GadgetRules()
    mines: GadgetRules = GadgetRules()
    friendly_damage: Count = 1
    barrel_radius: Annotated[int, Meta(ge=0, le=8)] = 0
    barrel_stun_radius: Annotated[int, Meta(ge=0, le=8)] = 0
    barrel_damage: Count = 1
    crate_damage: Count = 1
    fuse_frames: Frames = 1
    door_slam_radius: Annotated[int, Meta(ge=0, le=8)] = 0
    door_shut_frames: Frames = 1
    door_rest_frames: Frames = 1

    def gadget(self, kind: GadgetKind) -> GadgetRules:
        return {GadgetKind.DECOY: self.decoy, GadgetKind.JAMMER: self.jammer}.get(kind, self.mines)


class Ruleset(Struct, frozen=True):
    plain_class: str
    sealed_corners: bool
    player: PlayerRules
    squad: SquadRules
    goals: ObjectiveRules
    weapons: dict[Weapon, WeaponRules]
    classes: Annotated[dict[str, EnemyClass], Meta(max_length=100)] = {}
    gun: GunRules = GunRules()
    tools: ToolRules = ToolRules()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=100)] = ()

    @property
    def enemy_signs(self) -> dict[str, str]:
        """The class that each sign of a level's drawing stands for."""
        plain = dict.fromkeys(PLAIN_SIGNS, self.plain_class)
        return plain | {kind.sign: name for name, kind in self.classes.items() if kind.sign}


@cache
def load_ruleset(content: Content) -> Ruleset:
    """Raises BadInput."""
    classes = content.merged("assault/classes.toml", EnemyClass)
    free = set(CLASS_SIGNS)
    for name, kind in classes.items():
        if not re.fullmatch("[a-z_]{2,20}", name):
            cause = f"the name {name!r} must be one word of 2 to 20 lower-case letters"
            raise content.fault("assault/classes.toml", cause, name)
        if kind.doubles and kind.doubles.kind not in classes:
            cause = f"there is no class {kind.doubles.kind!r}"
            raise content.fault("assault/classes.toml", cause, name, "doubles")
        if kind.sign and kind.sign not in free:
            cause = f"the sign of {name} must be one of {' '.join(sorted(free))}"
            raise content.fault("assault/classes.toml", cause, name, "sign")
        free.discard(kind.sign)
    return replace(content.load("assault/rules.toml", Ruleset), classes=classes)
