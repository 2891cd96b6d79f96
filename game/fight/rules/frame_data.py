"""A fighter's frame data.

Lengths are in pixels, speeds in hundredths of a pixel a frame, and damage in hundredths of a life point.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

LONGEST_NAME = 40  # characters
WIDEST_BODY = 400  # pixels: two of them fit at their starting places

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Positive = Annotated[int, Meta(ge=1, le=10_000)]
Signed = Annotated[int, Meta(ge=-10_000, le=10_000)]

POSTURES = ("stand", "crouch", "air")
NORMAL_NAMES = ("fast_punch", "strong_punch", "fast_kick", "strong_kick")
MANA_MOVES = ("fireball", "special", "super")
MOVE_KEYS = (*(f"{posture}_{name}" for posture in POSTURES for name in NORMAL_NAMES), "throw", *MANA_MOVES)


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


class Move(Struct, forbid_unknown_fields=True):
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
    key: str = ""  # its entry in the kit, which fills this in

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

    def __post_init__(self) -> None:
        if odd := set(MOVE_KEYS) ^ set(self.moves):
            raise ValueError(f"missing or unknown moves: {', '.join(sorted(odd))}")
        for key, move in self.moves.items():
            move.key = key
            if fault := _fault_in(move):
                raise ValueError(f"moves.{key}: {fault}")


def _fault_in(move: Move) -> str | None:
    """What the rules could not carry out."""
    if move.box.near >= move.box.far or move.box.bottom >= move.box.top:
        return "a box is [near, far, bottom, top], with near less than far and bottom less than top"
    if move.hits > move.active:
        return "it has more hits than active frames"
    if move.mana and move.key not in MANA_MOVES:
        return "only the fireball, the special and the super can cost mana"
    if sum(map(bool, (move.key.startswith("air"), move.leap, move.shot_speed, move.guard in HOLDS))) > 1:
        return "a move can be only one of: made in the air, a leap, a shot, and a throw or grab"
    return None
