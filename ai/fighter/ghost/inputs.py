"""What a ghost decides from. Stored ghosts know each input by name: if its meaning changes, rename it."""

from functools import cache
from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...adaptive.network import Floats
from .. import choices as c
from ..actions import Action
from ..choices import Choice
from ..observation import Aftermath, Observation, Stance, Window
from ..situation import Phase, phase_of

SIGHT_FRAMES = 15  # how late a ghost sees its foe. It learns how much later than that its player reacts
PATIENCE_FRAMES = 240

CARRY_ON = Choice("Carry on", c.WAIT.action)  # with what is being held; in the air or a combo, do nothing
HELD = (c.APPROACH, c.RETREAT, c.BLOCK, c.BLOCK_LOW, c.CROUCH, c.WAIT)
_FOOTWORK = (c.DASH_IN, c.DASH_BACK, c.JUMP_IN, c.JUMP, c.JUMP_AWAY)
STARTED = (*c.MOVES, c.AIR_DASH, *_FOOTWORK, c.RISE_EARLY)
OPTIONS = (*STARTED, *HELD, CARRY_ON)
INDEX = {choice: index for index, choice in enumerate(OPTIONS)}
COMBO_WINDOWS = (Window.CHAIN, Window.CANCEL)
ASKED_ONCE = (*COMBO_WINDOWS, Window.DOWN)
BLOCKS = (Aftermath.BLOCKED, Aftermath.BLOCKED_AN_UNSAFE_MOVE)


class Column(NamedTuple):
    """One number. It is spread over the two nearest knots, or is one of a `range` of kinds, or is nan."""

    knots: tuple[float, ...] | range
    spread: float = 0.12  # the standard deviation between players of its effect on an option's log odds
    of_options: bool = False  # whether its kinds are places in OPTIONS


_FLAG = Column(range(1, 2))
_ATTACK = Column(range(len(c.MOVES)), 1.0, of_options=True)
_HOLD = Column(range(len(STARTED), len(OPTIONS) - 1), of_options=True)
COLUMNS = {
    "window": Column(range(1, len(Window) + 1), 0.5),
    "lying down": Column(range(1, 2), 1.5),
    "getting up": Column(range(1, 2), 3.0),
    "after a hit": Column(range(Window.CHAIN, Window.CANCEL + 1), 2.5),  # the window that it opened
    "after a block": Column(range(Window.CHAIN, Window.CANCEL + 1), 2.0),
    "hit with": _ATTACK,
    "was blocked with": _ATTACK,
    "aftermath": Column(range(1, len(Aftermath))),
    "first chance": Column(range(len(Aftermath)), 2.5),  # the aftermath, on the first frame of being free
    "first chance after blocking": Column(range(1, 2), 4.5),  # a safe move or not
    "free for": Column((0, 1, 3, 8, 20, 60)),
    "holding": _HOLD,
    "held for": Column((1, 2, 4, 5, 6, 7, 8, 9, 11, 12, 13, 16, 24, 48, 120)),
    "held before": _HOLD,
    "started": Column(range(len(STARTED)), of_options=True),
    "since": Column((10, 20, 30, 45, 60, 90, 150, 300)),
    "phase": Column(range(1, len(Phase) + 1)),
    "their attack": Column(range(1, len(Action) + 1)),
    "since their deed": Column((15, 18, 21, 24, 28, 34, 44, 60, 100)),
    "their wait": Column((0, 8, 15, 20, 25, 30, 40, 50)),
    "until they strike": Column((1, 15, 19, 23, 27)),
    "until they land": Column((15, 19, 23, 27, 31, 36, 45), 0.5),
    "until they rise": Column((10, 16, 20, 23, 26, 30, 35, 45), 0.5),
    "their height": Column((0, 0.7, 1.3, 1.8, 2.4)),
    "their speed": Column((-0.08, 0, 0.04, 0.1)),
    "they crouch": _FLAG,
    "beyond reach": Column((-1.4, -1, -0.6, -0.3, 0, 0.2, 0.3, 0.6, 1, 1.6, 2.5, 4, 7)),
    "beyond theirs": Column((-1, -0.3, 0.15, 0.35, 1, 2)),
    "distance": Column((1, 1.5, 2, 2.5, 3, 3.7, 4.1, 6)),
    "far": Column(range(2), 1.8),
    "fireball": Column((1, 2.5, 3.5, 4.2, 5, 7)),
    "trap": Column((-1, 0, 1.5, 2)),
    "height": Column((0.5, 1.2, 1.7, 1.95, 2.3)),
    "rising": _FLAG,
    "speed": Column((-0.04, 0, 0.04)),
    "crouching": _FLAG,
    "room": Column((0, 1, 3)),
    "mana": Column((0, 0.35, 0.7, 1)),
    **{f"{choice.label} reaches": _FLAG for choice in c.ATTACKS},
}
FAR_MARGIN = 0.25  # body widths beyond its longest reach


def _slopes(column: Column) -> NDArray[np.float64]:
    """Of each knot's rise and fall. A number beyond the last knot counts as that knot."""
    end = float(isinstance(column.knots, range))
    between = 1 / np.diff(column.knots)
    return np.array([[end, *between], [*between, end]])


_SOURCES = np.repeat(np.arange(len(COLUMNS)), [len(column.knots) for column in COLUMNS.values()])
_KNOTS = np.concatenate([column.knots for column in COLUMNS.values()], dtype=np.float32)
_RISES, _FALLS = np.hstack([_slopes(column) for column in COLUMNS.values()], dtype=np.float32)
SPREADS = np.array([column.spread for column in COLUMNS.values()], np.float32)[_SOURCES]
INPUT_NAMES = [
    f"{name}: {OPTIONS[int(knot)].label if column.of_options else knot}"
    for name, column in COLUMNS.items()
    for knot in column.knots
]
INPUT_SIZE = len(INPUT_NAMES)


def encoded(numbers: NDArray[np.floating]) -> Floats:
    """The network's inputs, for one row of numbers or for many."""
    beyond = numbers.take(_SOURCES, -1) - _KNOTS
    inputs: Floats = np.fmax(1 + np.minimum(beyond * _RISES, -beyond * _FALLS), 0)
    return inputs


def _bits(*choices: Choice) -> int:
    return sum(1 << INDEX[choice] for choice in choices)


STARTED_BITS = _bits(*STARTED)
_POSSIBLE = {
    Window.GROUND: _bits(*c.ATTACKS, c.PARRY, *_FOOTWORK, *HELD),
    Window.GET_UP: _bits(*c.ATTACKS, c.PARRY, *_FOOTWORK, *HELD),
    Window.AIR: _bits(*c.STANDING_NORMALS, c.AIR_SPECIAL, c.AIR_DASH, CARRY_ON),
    Window.CHAIN: _bits(*c.CHAINS, CARRY_ON),
    Window.CANCEL: _bits(*c.CANCELS, *c.EXTRA_CANCELS, *c.FOLLOW_UPS, CARRY_ON),
    Window.DOWN: _bits(c.RISE_EARLY, CARRY_ON),
}


@cache
def _closed(possible: frozenset[Action]) -> int:
    return _bits(*(choice for choice in (*c.MOVES, c.AIR_DASH) if choice.action not in possible))


class History:
    """What a fighter has done so far in a round. Call `look`, and then `note`, at each decision."""

    def __init__(self) -> None:
        self.holding: Choice | None = None
        self._held_before: Choice | None = None
        self._started: Choice | None = None
        self._held_at = self._free_at = self._attacked_at = 0
        self._window, self._next_frame = Window.GROUND, 0

    def look(self, seen: Observation) -> None:
        # A change of stance or a hit-stop may hide a frame, but no move or stun is as short as this.
        if seen.frame > self._next_frame + 2 or seen.window is not self._window:
            self.holding, self._held_before, self._free_at = None, None, seen.frame
        self._window, self._next_frame = seen.window, seen.frame + 1

    def note(self, choice: Choice, seen: Observation) -> None:
        if choice in HELD:
            self._held_before, self.holding, self._held_at = self.holding, choice, seen.frame
        elif choice is not CARRY_ON:
            self._started, self.holding = choice, None
            if choice in c.ATTACKS:
                self._attacked_at = seen.frame

    def possible(self, seen: Observation) -> int:
        """A bit for each of the options that can be taken."""
        bits = _POSSIBLE[seen.window]
        if self.holding:
            bits ^= _bits(self.holding, CARRY_ON)
        return bits & ~_closed(seen.possible)

    def restless(self, seen: Observation) -> bool:
        """Whether it has neither begun a move nor been touched for as long as a ghost may."""
        return seen.window is Window.GROUND and seen.frame - self._free_at > PATIENCE_FRAMES

    def numbers(self, seen: Observation) -> list[float]:
        """One for each of `COLUMNS`."""
        me, foe, frame, distance = seen.me, seen.foe, seen.frame, seen.distance
        started = INDEX[self._started] if self._started else nan
        in_combo, hit = seen.window in COMBO_WINDOWS, seen.aftermath is Aftermath.LANDED_A_HIT
        first_chance = frame == self._free_at and seen.window is Window.GROUND
        return [
            seen.window,
            seen.window is Window.DOWN,
            seen.window is Window.GET_UP,
            seen.window if hit else nan,
            nan if hit else seen.window,
            started if in_combo and hit else nan,
            started if in_combo and not hit else nan,
            seen.aftermath,
            seen.aftermath if first_chance else nan,
            first_chance and seen.aftermath in BLOCKS,
            nan if seen.window is Window.GET_UP else frame - self._free_at,
            INDEX[self.holding] if self.holding else nan,
            frame - self._held_at if self.holding else nan,
            INDEX[self._held_before] if self._held_before else nan,
            started,
            frame - self._attacked_at,
            phase_of(foe),
            foe.attack or nan,
            frame - seen.sightings[-1].frame if seen.sightings else nan,
            foe.busy or nan,
            foe.strikes_in or nan,
            foe.airtime or nan,
            foe.busy if foe.stance is Stance.KNOCKED_DOWN and not foe.height else nan,
            foe.height or nan,
            foe.speed,
            foe.crouching,
            distance - seen.reach.longest,
            distance - seen.foe_reach.longest,
            distance,
            distance > seen.reach.longest + FAR_MARGIN if seen.window is Window.GROUND else nan,
            nan if seen.fireball_distance is None else seen.fireball_distance,
            nan if seen.trap_distance is None else seen.trap_distance,
            me.height or nan,
            me.rising,
            me.speed if me.height else nan,
            me.crouching,
            seen.room_behind,
            me.mana,
            *[distance < c.reach_of(choice, seen) for choice in c.ATTACKS],
        ]
