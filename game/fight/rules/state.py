"""The state of a round. x runs from the ring's centre and y up from the floor."""

import zlib
from dataclasses import dataclass, field, fields
from enum import IntEnum
from operator import attrgetter

from .frame_data import Kit, Move
from .ruleset import Rules

PIXEL = 100  # position units in a pixel
LIFE_POINT = 100  # life units in one of a fighter's 100 points
FULL_LIFE = 100 * LIFE_POINT


class State(IntEnum):
    """What a fighter is doing. Those up to BLOCK leave it free to act on the ground."""

    STAND = 0
    WALK = 1
    CROUCH = 2
    BLOCK = 3
    JUMP = 4
    PREJUMP = 5
    LAND = 6
    DASH = 7
    ATTACK = 8
    BLOCK_STUN = 9
    ESCAPE = 10  # both fighters, breaking out of a throw
    HIT_STUN = 11
    LAUNCHED = 12  # hit into the air; ends KNOCKED_DOWN
    THROWING = 13
    THROWN = 14
    KNOCKED_DOWN = 15
    GET_UP = 16


# Looking a member up on its enum costs as much as a whole rule, so the rules use these.
STAND, WALK, CROUCH, BLOCK, JUMP, PREJUMP, LAND, DASH, ATTACK, BLOCK_STUN, ESCAPE = list(State)[:11]
HIT_STUN, LAUNCHED, THROWING, THROWN, KNOCKED_DOWN, GET_UP = list(State)[11:]


@dataclass(slots=True)
class Fighter:
    rules: Rules
    kit: Kit
    side: int  # 0 or 1
    x: int
    facing: int  # 1 is right, -1 left
    y: int = 0
    vx: int = 0
    vy: int = 0
    slide: int = 0  # push-back still to travel
    life: int = FULL_LIFE
    mana: int = 0

    state: State = STAND
    clock: int = 0  # frames since the state began; it stands still in hit-stop
    duration: int = 0  # frames that the state lasts, or 0 if something else ends it
    crouching: bool = False
    move: Move | None = None  # while attacking or throwing
    hits_spent: int = 0  # of that move's hits
    connected: bool = False  # that move has hit or been blocked
    scored: bool = False  # it has hit
    struck_by: Move | None = None  # the last move that hit, grabbed or was blocked by this fighter
    combo: int = 0  # hits taken without a chance to act
    ungrabbable: int = 0  # frames
    juggles: int = 0  # hits that it can still take, while launched
    absorbed: int = 0  # strikes that this move's armour has taken
    charge: int = 0  # frames for which this move has been held back
    hover: int = 0  # frames left without gravity, in an air dash or a dive
    air_dashed: bool = False  # in this jump
    no_escape: bool = False  # it was thrown out of a parry

    motions: bool = True  # whether a motion and a punch start a fireball, special or super
    held: int = 0  # buttons
    heading: int = 0  # the way held: -1 left, 0 neither, 1 right
    jump_heading: int = 0  # the way held as the last jump was begun
    stick: tuple[tuple[int, int], ...] = ()  # the last few (directions held, frame they began)
    buffered: int = 0  # attack buttons waiting to come out
    buffered_with: int = 0  # the directions and block that were held as they were pressed
    buffered_dash: int = 0  # its heading
    buffer_left: int = 0  # frames

    def enter(self, state: State, duration: int = 0) -> None:
        self.state = state
        self.clock = 0
        self.duration = duration
        self.move = None
        self.connected = self.scored = self.no_escape = False
        self.juggles = self.absorbed = self.charge = self.hover = 0

    def earn(self, mana: int) -> None:
        self.mana = min(self.mana + mana, self.rules.full_mana)


@dataclass(slots=True)
class Projectile:
    side: int
    move: Move  # its box is measured from x, and from the floor
    x: int
    facing: int
    last: bool  # of its volley
    age: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None  # a side, or None for a draw
    timed_out: bool
    frame: int


@dataclass(slots=True)
class Fight:
    """One round."""

    rules: Rules
    fighters: tuple[Fighter, Fighter]
    time_limit: int  # frames, or 0 for none
    projectiles: list[Projectile] = field(default_factory=list)
    frame: int = 0
    hitstop: int = 0
    order: int = 1  # 1 while side 0 is on the left, else -1; it settles who is where when both share an x
    outcome: Outcome | None = None

    @property
    def p1(self) -> Fighter:
        return self.fighters[0]

    @property
    def p2(self) -> Fighter:
        return self.fighters[1]

    def copy(self) -> "Fight":
        twin = Fight(*_FIGHT_PARTS(self))
        twin.fighters = (Fighter(*_FIGHTER_PARTS(self.p1)), Fighter(*_FIGHTER_PARTS(self.p2)))
        twin.projectiles = [Projectile(*_PROJECTILE_PARTS(shot)) for shot in self.projectiles]
        return twin

    def checksum(self) -> int:
        values = [self.frame, self.hitstop, self.order]
        for parts in (*map(_FIGHTER_CHECKED, self.fighters), *map(_PROJECTILE_CHECKED, self.projectiles)):
            values += map(_plain, parts)
        for fighter in self.fighters:
            if any(parts := _CHECKED_WHEN_SET(fighter)):
                values += (fighter.side, *map(int, parts))
        return zlib.crc32(repr(values).encode())


# Copying through these is quicker than copy.copy, which matters to a search or a rollback.
_FIGHT_PARTS = attrgetter(*(part.name for part in fields(Fight)))
_FIGHTER_PARTS = attrgetter(*(part.name for part in fields(Fighter)))
_PROJECTILE_PARTS = attrgetter(*(part.name for part in fields(Projectile)))

# Replays store checksums of exactly these fields, in this order. Never change either list.
_FIGHTER_CHECKED = attrgetter(
    *("kit", "side", "x", "facing", "y", "vx", "vy", "slide", "life", "mana"),
    *("state", "clock", "duration", "crouching", "move", "hits_spent", "connected", "scored"),
    *("struck_by", "combo", "ungrabbable"),
    *("held", "heading", "jump_heading", "stick", "buffered", "buffered_dash", "buffer_left"),
)
_PROJECTILE_CHECKED = attrgetter("side", "move", "x", "facing", "last", "age")
# These stay 0 unless a fighter's data asks for them, so replays from before them keep their checksums.
_CHECKED_WHEN_SET = attrgetter("juggles", "absorbed", "charge", "hover", "air_dashed", "no_escape")


def _plain(value: object) -> int:
    if isinstance(value, int):
        return int(value)
    return zlib.crc32((value.key if isinstance(value, Kit | Move) else repr(value)).encode())


def new_fight(
    first: Kit, second: Kit, rules: Rules, gap: int | None = None, time_limit: int | None = None
) -> Fight:
    """The start of a round. `gap` and `time_limit` default to those of the rules."""
    x, mana = (rules.starting_gap if gap is None else gap) // 2, rules.starting_mana
    fighters = Fighter(rules, first, 0, -x, 1, mana=mana), Fighter(rules, second, 1, x, -1, mana=mana)
    return Fight(rules, fighters, rules.round_frames if time_limit is None else time_limit)
