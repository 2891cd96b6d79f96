"""A fighter's frame data.

Lengths are in pixels, speeds in hundredths of a pixel a frame, and damage in hundredths of a life point.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.errors import did_you_mean

LONGEST_NAME = 40  # characters
WIDEST_BODY = 400  # pixels: two of them fit at their starting places

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Brief = Annotated[int, Meta(ge=0, le=600)]
Signed = Annotated[int, Meta(ge=-10_000, le=10_000)]

POSTURES = ("stand", "crouch", "air")
NORMAL_NAMES = ("fast_punch", "strong_punch", "fast_kick", "strong_kick")
MANA_MOVES = ("fireball", "special", "super")
MOVE_KEYS = (*(f"{posture}_{name}" for posture in POSTURES for name in NORMAL_NAMES), "throw", *MANA_MOVES)

# A fighter must have all of MOVE_KEYS, and may have any of EXTRA_KEYS.
SPECIAL_KEYS = ("special", "forward_special", "down_special")
FOLLOW_UP_KEYS = ("follow_up", "high_finish", "low_finish")
EXTRA_KEYS = (
    *("overhead", "lunge", "back_throw", "parry", "charged_fireball", *SPECIAL_KEYS[1:]),
    *(f"{key}_ex" for key in SPECIAL_KEYS),
    *("air_special", *FOLLOW_UP_KEYS),
)


class Guard(StrEnum):
    """What stops a move."""

    MID = "mid"  # either block
    LOW = "low"  # a crouching block
    HIGH = "high"  # a standing block
    THROW = "throw"  # no block, but an escape
    GRAB = "grab"  # nothing but being elsewhere


HOLDS = (Guard.THROW, Guard.GRAB)


class Box(Struct, array_like=True, frozen=True):
    """Measured forwards from its owner's centre line, and up from its owner's feet."""

    near: Signed
    far: Signed
    bottom: Signed
    top: Signed


class Move(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    startup: Positive
    active: Positive
    recovery: Positive
    damage: Count
    box: Box
    hit_stop: Count = 12
    hit_stun: Count = 0
    block_stun: Count = 0
    push: Count = 0
    guard: Guard = Guard.MID
    knocks_down: bool = False
    hits: Positive = 1  # spread evenly over the active frames; only the last knocks down
    advance: Signed = 0  # forward speed, until the active frames end or the move connects
    leap: Count = 0  # upward speed on the first active frame; the recovery then starts on landing
    invulnerable: Count = 0  # frames from the start
    anti_air: bool = False  # cannot be hit from the air until its recovery
    mana: Count = 0
    shot_speed: Count = 0  # above 0, each hit is a projectile that carries the box away
    launch: tuple[Count, Positive] | None = None  # the foe's speed away and up; it can then be juggled
    armour: Count = 0  # strikes that do not stop it, until its recovery
    breaks_armour: bool | None = None  # if left out, the kit fills it in: a low and the super do
    earns_mana: bool = True  # a move that costs mana never does
    parry: bool = False  # it catches strikes until its recovery, and stuns the striker for `hit_stun`
    height: Count = 0  # above 0, the body's height until its recovery
    disjointed: bool = False  # its box is no limb, and cannot be hit
    dive: tuple[Signed, Positive] | None = None  # speed forwards and down; the recovery starts on landing
    charge: Brief = 0  # frames for which holding the button delays it, before it is the charged fireball
    travel_frames: Brief = 0  # for which a trap slides, harmless
    trap_frames: Brief = 0  # above 0, its projectile is a trap that then stays for this long
    hold_frames: Brief = 0  # above 0, from the grab to the slam, in place of the rules' `slam_frame`
    swaps_sides: bool = False  # a throw that puts the foe behind
    follow_ups: tuple[str, ...] = ()  # the keys of the moves that Special starts, once it connects
    key: str = ""  # its entry in the kit, which fills this in

    @property
    def ex(self) -> bool:
        """Whether it is the stronger version of a special."""
        return self.key.endswith("_ex")

    @property
    def lands(self) -> bool:
        """Whether it lasts until its owner is on the floor again."""
        return bool(self.leap or self.dive)

    @property
    def frames(self) -> int:
        return self.startup + self.active + self.recovery

    def hits_due(self, active_frame: int) -> int:
        """How many of its hits have come by that one of its active frames, from 0."""
        return active_frame * self.hits // self.active + 1


class Kit(Struct, forbid_unknown_fields=True):
    key: str
    name: Name
    blurb: str
    order: int  # place in the roster
    width: Annotated[int, Meta(ge=1, le=WIDEST_BODY)]
    height: Positive
    crouch_height: Positive
    walk_speed: Positive
    back_speed: Positive
    jump_speed: Positive  # sideways
    dash_speed: Positive
    moves: dict[str, Move]
    air_dash_speed: Count = 0  # 0 for no air dash

    def __post_init__(self) -> None:
        for key in self.moves:
            if key not in (known := (*MOVE_KEYS, *EXTRA_KEYS)):
                raise ValueError(f"moves.{key}: there is no such move{did_you_mean(key, known)}")
        if missing := [key for key in MOVE_KEYS if key not in self.moves]:
            raise ValueError(f"missing moves: {', '.join(missing)}")
        for key, move in self.moves.items():
            move.key = key
            if move.breaks_armour is None:
                move.breaks_armour = move.guard is Guard.LOW or key == "super"
            if fault := _fault_in(move) or _fault_among(move, self.moves):
                raise ValueError(f"moves.{key}: {fault}")


def _fault_in(move: Move) -> str | None:
    """What the rules could not carry out."""
    if move.box.near >= move.box.far or move.box.bottom >= move.box.top:
        return "a box is [near, far, bottom, top], with near less than far and bottom less than top"
    if move.hits > move.active:
        return "it has more hits than active frames"
    if move.mana and move.key not in MANA_MOVES and "special" not in move.key:
        return "only the fireball, the specials and the super can cost mana"
    in_the_air, holds = move.key.startswith("air"), move.guard in HOLDS
    if sum(map(bool, (in_the_air, move.leap, move.shot_speed, holds, move.parry))) > 1:
        return "a move can be only one of: made in the air, a leap, a shot, a throw or grab, and a parry"
    if move.dive and not in_the_air:
        return "only a move made in the air can dive"
    if (move.trap_frames or move.travel_frames) and not (move.shot_speed and move.trap_frames):
        return "a trap needs both shot_speed and trap_frames"
    if (move.swaps_sides or move.hold_frames) and not holds:
        return "only a throw or grab can have swaps_sides or hold_frames"
    return None


def _fault_among(move: Move, moves: dict[str, Move]) -> str | None:
    """What a move needs of the fighter's others."""
    if move.charge and not (move.key == "fireball" and "charged_fireball" in moves):
        return "only the fireball can have a charge, and it needs moves.charged_fireball"
    if move.ex and move.key.removesuffix("_ex") not in moves:
        return f"it needs moves.{move.key.removesuffix('_ex')}"
    if move.follow_ups and move.key.removesuffix("_ex") not in (*SPECIAL_KEYS, "follow_up"):
        return "only a special on the ground, or follow_up, can have follow_ups"
    if missing := set(move.follow_ups) - (set(FOLLOW_UP_KEYS) & set(moves) - {move.key}):
        return f"{min(missing)!r} cannot follow it; give the fighter one of {', '.join(FOLLOW_UP_KEYS)}"
    if {"follow_up", "high_finish"} <= set(move.follow_ups):
        return "follow_up and high_finish have the same button, so only one of them can follow it"
    return None
