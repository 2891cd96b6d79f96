"""What happened in a frame, for pictures, sound and statistics."""

from dataclasses import dataclass
from enum import Enum, auto

from .frame_data import Move


class Kind(Enum):
    ATTACK = auto()  # a move starts
    SWING = auto()  # its first active frame
    SHOT = auto()  # a projectile leaves
    HIT = auto()  # also the slam that ends a throw
    BLOCKED = auto()
    GRAB = auto()
    ESCAPE = auto()
    CLASH = auto()  # two projectiles meet
    JUMP = auto()
    LAND = auto()
    DASH = auto()
    FALL = auto()  # a launched fighter meets the floor
    KNOCK_OUT = auto()
    TIME_OUT = auto()
    PARRY = auto()  # by the side that parried; its move is the one that was caught
    ARMOUR = auto()  # a strike hurts, but does not stop the foe's move
    AIR_DASH = auto()
    RISE = auto()  # a fallen fighter chooses to get up early


@dataclass(slots=True)
class Event:
    kind: Kind
    side: int  # who did it: the attacker of a HIT, BLOCKED or GRAB, but who escaped, fell or was knocked out
    x: int = 0
    y: int = 0
    move: Move | None = None
    damage: int = 0
    combo: int = 0  # this hit's place in its combo, from 1
    counter: bool = False

    def is_like(self, other: "Event") -> bool:
        """Whether both could be one event, in two runs that differ a little."""
        return self.kind is other.kind and self.side == other.side and self.move is other.move
