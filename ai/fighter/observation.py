"""What a bot or agent is told. Lengths are in body widths, centre to centre, and times in frames."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol, runtime_checkable

from .actions import NORMALS, Action


class Stance(IntEnum):
    STANDING = 1
    JUMPING = 2
    CROUCHING = 3
    ATTACKING = 4
    JUMP_ATTACKING = 5
    CROUCH_ATTACKING = 6
    BLOCKING = 7
    STUNNED = 8
    THROWN = 9
    KNOCKED_DOWN = 10


class Window(IntEnum):
    """The kind of chance to act that this frame is."""

    GROUND = 1
    AIR = 2
    CHAIN = 3  # a fast attack has connected: a strong one can follow at once
    CANCEL = 4  # a strong attack has connected: a fireball, special or super can; or a special's follow-up
    GET_UP = 5  # an attack asked for now comes out on the first frame of standing
    ESCAPE = 6  # THROW breaks the hold
    DOWN = 7  # RISE_EARLY gets up sooner. Only a bot whose `chooses_get_up` is true is asked


class Aftermath(IntEnum):
    """What has just happened to one's own fighter, which is felt at once rather than seen late."""

    NOTHING = 0
    LANDED_A_HIT = 1
    WAS_BLOCKED = 2
    MISSED = 3
    BLOCKED = 4
    BLOCKED_AN_UNSAFE_MOVE = 5
    WAS_HIT = 6
    GOT_UP = 7


@dataclass(frozen=True, slots=True)
class MoveData:
    """An attack's frame data against this foe, as a move list would give it."""

    action: Action
    crouching: bool
    airborne: bool
    startup: int
    active: int
    recovery: int
    damage: float  # life points, over all its hits
    on_hit: int  # the frames by which the attacker then recovers first
    on_block: int
    reach: float
    bottom: float  # of its hit box, from the attacker's feet
    top: float
    advance: float  # forward speed
    mana: float  # its cost, as a share of a full bar
    low: bool  # only a crouching block stops it
    overhead: bool  # only a standing block does
    throw: bool  # no block does
    projectile: bool
    knocks_down: bool
    leaps: bool
    invulnerable: bool  # as it starts
    anti_air: bool
    launches: bool = False  # the foe can then be hit in the air
    armour: int = 0  # strikes that do not stop it
    parry: bool = False
    grab: bool = False  # a throw with no escape
    swaps_sides: bool = False
    trap: bool = False  # a projectile that stays
    dives: bool = False
    ducks: bool = False  # under a fireball
    leads_on: bool = False  # it has follow-ups
    shot_speed: float = 0.0


class Deed(IntEnum):
    """What the foe was seen to do."""

    ATTACK = 1
    JUMP = 2
    DASH = 3
    GET_UP = 4  # the frame on which it is on its feet again
    BLOCK = 5
    TAKE_A_HIT = 6


@dataclass(frozen=True, slots=True)
class Sighting:
    frame: int  # on which it began
    deed: Deed
    distance: float
    move: MoveData | None = None  # of an attack


@dataclass(slots=True)
class FighterView:
    life: float  # 0 to 100
    stance: Stance
    can_fireball: bool
    can_special: bool
    can_super: bool
    crouching: bool
    height: float  # off the floor
    rising: bool
    speed: float  # forwards, each frame
    busy: int  # frames until it can act; 0 if it can, or is in the air
    attack: Action | None  # the button of the attack under way
    winding_up: bool  # that attack has yet to strike
    fireball_out: bool  # one of its projectiles is in flight
    mana: float = 0.0  # as a share of a full bar
    move: Action | None = None  # exactly which attack or parry is under way
    strikes_in: int = 0  # frames, while winding up
    combo: int = 0  # hits that it has taken without a chance to act
    airtime: int = 0  # frames until it lands, while it is launched and can still be hit; otherwise 0


@dataclass(frozen=True, slots=True)
class Reach:
    """The greatest distance at which each attack touches this foe, if the foe stays put."""

    standing: Mapping[Action, float]  # with every other attack that starts on the ground
    crouching: Mapping[Action, float]
    air: Mapping[Action, float]
    touching: float  # the distance at which the two bodies meet
    longest: float  # of the punches and kicks on the ground


@dataclass(slots=True)
class Observation:
    """`frame`, `me`, `window`, `aftermath`, `room_behind` and `possible` are current. The rest is late."""

    frame: int
    me: FighterView
    foe: FighterView
    distance: float
    fireball_distance: float | None
    window: Window
    aftermath: Aftermath
    room_behind: float
    reach: Reach
    foe_reach: Reach
    foe_room_behind: float = 0.0
    moves: Sequence[MoveData] = ()  # its own attacks
    foe_moves: Sequence[MoveData] = ()
    sightings: Sequence[Sighting] = ()  # all that it has seen the foe do in this round, in order
    possible: frozenset[Action] = (
        frozenset()
    )  # the attacks, parry, air dash or early rise that would work now
    trap_distance: float | None = None  # to the foe's trap; below 0 if that is behind
    foe_trap_distance: float | None = None  # from the foe to its own trap, likewise

    @property
    def in_reach(self) -> frozenset[Action]:
        """The punches and kicks that would reach from the present stance."""
        me, reach = self.me, self.reach
        ranges = reach.air if me.height else reach.crouching if me.crouching else reach.standing
        return frozenset(action for action in NORMALS if self.distance < ranges[action])


class Bot(Protocol):
    """Anything that can play. An optional `reaction_frames` attribute (15) says how late it sees the foe."""

    def act(self, seen: Observation) -> Action: ...


@runtime_checkable
class Adapts(Protocol):
    """A bot that also wants to hear of every hundredth frame, and of each round's end."""

    def evaluate(self, seen: Observation) -> None: ...

    def end_round(self, my_life: float, foe_life: float) -> None: ...
