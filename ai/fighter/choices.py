"""The things that a person decides to do, each of which is one action or a few."""

from dataclasses import dataclass

from .actions import Action
from .observation import MoveData, Observation, Window

WALK_FRAMES = 8
BLOCK_FRAMES = 12
WAIT_FRAMES = 6


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    label: str
    action: Action
    low: bool | None = None  # whether it needs a crouch, or must not be crouching; None if either will do
    frames: int = 1  # how long it is kept up: choosing afresh on every frame makes a fighter vibrate


FAST_PUNCH = Choice("Fast punch", Action.FAST_PUNCH, low=False)
STRONG_PUNCH = Choice("Strong punch", Action.STRONG_PUNCH, low=False)
FAST_KICK = Choice("Fast kick", Action.FAST_KICK, low=False)
STRONG_KICK = Choice("Strong kick", Action.STRONG_KICK, low=False)
LOW_PUNCH = Choice("Low punch", Action.FAST_PUNCH, low=True)
UPPERCUT = Choice("Uppercut", Action.STRONG_PUNCH, low=True)
LOW_KICK = Choice("Low kick", Action.FAST_KICK, low=True)
SWEEP = Choice("Sweep", Action.STRONG_KICK, low=True)
THROW = Choice("Throw", Action.THROW)
FIREBALL = Choice("Fireball", Action.FIREBALL)
SPECIAL = Choice("Special", Action.SPECIAL)
SUPER = Choice("Super", Action.SUPER)
APPROACH = Choice("Approach", Action.APPROACH, frames=WALK_FRAMES)
DASH_IN = Choice("Dash in", Action.DASH_IN)
JUMP_IN = Choice("Jump in", Action.JUMP_IN)
RETREAT = Choice("Retreat", Action.RETREAT, frames=WALK_FRAMES)
DASH_BACK = Choice("Dash back", Action.DASH_BACK)
JUMP_AWAY = Choice("Jump away", Action.JUMP_AWAY)
JUMP = Choice("Jump", Action.JUMP)
BLOCK = Choice("Block high", Action.BLOCK, low=False, frames=BLOCK_FRAMES)
BLOCK_LOW = Choice("Block low", Action.BLOCK, low=True, frames=BLOCK_FRAMES)
CROUCH = Choice("Crouch", Action.CROUCH, frames=BLOCK_FRAMES)
WAIT = Choice("Wait", Action.STAND, frames=WAIT_FRAMES)
EXPECT_THROW = Choice("Expect a throw", Action.STAND, frames=BLOCK_FRAMES)
OVERHEAD = Choice("Overhead", Action.OVERHEAD)
LUNGE = Choice("Lunge", Action.LUNGE)
BACK_THROW = Choice("Back throw", Action.BACK_THROW)
CHARGED_FIREBALL = Choice("Charged fireball", Action.CHARGED_FIREBALL)
FORWARD_SPECIAL = Choice("Forward special", Action.FORWARD_SPECIAL)
DOWN_SPECIAL = Choice("Down special", Action.DOWN_SPECIAL)
SPECIAL_EX = Choice("Special EX", Action.SPECIAL_EX)
FORWARD_SPECIAL_EX = Choice("Forward special EX", Action.FORWARD_SPECIAL_EX)
DOWN_SPECIAL_EX = Choice("Down special EX", Action.DOWN_SPECIAL_EX)
PARRY = Choice("Parry", Action.PARRY)
AIR_SPECIAL = Choice("Air special", Action.AIR_SPECIAL)
FOLLOW_UP = Choice("Follow up", Action.FOLLOW_UP)
HIGH_FINISH = Choice("High finish", Action.HIGH_FINISH)
LOW_FINISH = Choice("Low finish", Action.LOW_FINISH)
AIR_DASH = Choice("Air dash", Action.AIR_DASH)
RISE_EARLY = Choice("Rise early", Action.RISE_EARLY)
RISE_LATE = Choice("Rise late", Action.STAND, frames=BLOCK_FRAMES)

STANDING_NORMALS = (FAST_PUNCH, STRONG_PUNCH, FAST_KICK, STRONG_KICK)
CROUCHING_NORMALS = (LOW_PUNCH, UPPERCUT, LOW_KICK, SWEEP)
CHAINS = (STRONG_PUNCH, STRONG_KICK, UPPERCUT, SWEEP)
CANCELS = (FIREBALL, SPECIAL, SUPER)
ADVANCES = (APPROACH, DASH_IN, JUMP_IN)
JUMPS = (JUMP, JUMP_IN, JUMP_AWAY)
FOOTWORK = (*ADVANCES, RETREAT, DASH_BACK, JUMP_AWAY, JUMP, BLOCK, BLOCK_LOW, CROUCH, WAIT, EXPECT_THROW)
# Every fighter has the basic choices, and a table holds only those.
BASIC_ATTACKS = (*STANDING_NORMALS, *CROUCHING_NORMALS, THROW, *CANCELS)
BASIC_CHOICES = (*BASIC_ATTACKS, *FOOTWORK)

EX_SPECIALS = (SPECIAL_EX, FORWARD_SPECIAL_EX, DOWN_SPECIAL_EX)
EXTRA_CANCELS = (CHARGED_FIREBALL, FORWARD_SPECIAL, DOWN_SPECIAL, *EX_SPECIALS)
EXTRA_ATTACKS = (OVERHEAD, LUNGE, BACK_THROW, *EXTRA_CANCELS)
FOLLOW_UPS = (FOLLOW_UP, HIGH_FINISH, LOW_FINISH)
RISES = (RISE_EARLY, RISE_LATE)
ATTACKS = (*BASIC_ATTACKS, *EXTRA_ATTACKS)  # that start from standing or crouching
MOVES = (*ATTACKS, PARRY, AIR_SPECIAL, *FOLLOW_UPS)  # that have frame data
# Profiles store what has been learned by place in this list, so add only to its end.
CHOICES = (*BASIC_CHOICES, *MOVES[len(BASIC_ATTACKS) :], AIR_DASH, *RISES)

_ALWAYS_THERE = frozenset((*BASIC_CHOICES, RISE_LATE))


def choice_for(move: MoveData) -> Choice:
    """The choice that makes this move."""
    return next(one for one in MOVES if one.action is move.action and one.low in (None, move.crouching))


def reach_of(choice: Choice, seen: Observation) -> float:
    """0 for a move that the fighter does not have."""
    reach = seen.reach
    ranges = reach.air if seen.me.height else reach.crouching if choice.low else reach.standing
    return ranges.get(choice.action, 0.0)


def can_pay_for(choice: Choice, seen: Observation) -> bool:
    """Whether mana allows it; and, beyond the basic choices, whether it would work now."""
    me = seen.me
    if choice not in _ALWAYS_THERE:
        return choice.action in seen.possible
    if choice is FIREBALL:
        return me.can_fireball
    return me.can_special if choice is SPECIAL else me.can_super if choice is SUPER else True


class Intent:
    """Carries one choice out over as many frames as it takes."""

    def __init__(self) -> None:
        self.choice = WAIT
        self._frames_left = 0
        self._last_frame = -1
        self._window = Window.GROUND

    def holds(self, seen: Observation) -> bool:
        """Whether the choice is still under way. Being hit, blocking, landing or attacking ends it."""
        return self._frames_left > 0 and seen.frame == self._last_frame + 1 and seen.window is self._window

    def begin(self, choice: Choice, seen: Observation, frames: int = 0) -> Action:
        self.choice, self._window = choice, seen.window
        self._frames_left = frames or choice.frames
        if choice.low is not None and not seen.me.height and choice.low != seen.me.crouching:
            self._last_frame = seen.frame
            return Action.CROUCH if choice.low else Action.STAND
        return self.carry_on(seen)

    def carry_on(self, seen: Observation) -> Action:
        self._frames_left -= 1
        self._last_frame = seen.frame
        return self.choice.action
