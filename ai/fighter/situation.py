"""The adaptive fighter's state: an observation, boiled down to one integer."""

from bisect import bisect
from enum import IntEnum, auto

from .actions import Action
from .observation import Aftermath, FighterView, Observation, Stance, Window
from .plausible import SIGHT_FRAMES

PUNISH_FRAMES = 6  # enough to land a fast attack
FIREBALL_BANDS = (2.6, 3.8, 5.5)  # body widths
HEIGHT_BANDS = (1.3, 2.0)
FAR_BANDS = (0.3, 0.9, 1.7, 3.0)  # body widths beyond the longest reach
SHORT_REACH = 1.4  # body widths beyond its body. A foe with less must rush in, and wants other answers


class Phase(IntEnum):
    """What the foe was seen doing."""

    STILL = auto()
    ADVANCING = auto()
    RETREATING = auto()
    CROUCHING = auto()
    BLOCKING_HIGH = auto()
    BLOCKING_LOW = auto()
    LEAVING_THE_GROUND = auto()
    FLYING_IN = auto()
    COMING_DOWN = auto()
    JUMPING_ELSEWHERE = auto()
    AIR_ATTACK = auto()
    QUICK_ATTACK = auto()  # over by now
    WINDING_UP = auto()
    CASTING = auto()
    FINISHING = auto()
    PUNISHABLE = auto()
    STUNNED = auto()
    DOWN = auto()
    GETTING_UP = auto()


_ATTACKING = (Stance.ATTACKING, Stance.CROUCH_ATTACKING)
_QUICK = (Action.FAST_PUNCH, Action.FAST_KICK)


def phase_of(foe: FighterView) -> Phase:
    stance = foe.stance
    if stance is Stance.KNOCKED_DOWN:
        return Phase.DOWN if foe.height or foe.busy > SIGHT_FRAMES + 10 else Phase.GETTING_UP
    if foe.height:
        return _phase_in_the_air(foe)
    if stance in _ATTACKING:
        if foe.attack in _QUICK:
            return Phase.QUICK_ATTACK
        if foe.winding_up:
            return Phase.CASTING if foe.attack is Action.FIREBALL else Phase.WINDING_UP
        return Phase.PUNISHABLE if foe.busy >= SIGHT_FRAMES + PUNISH_FRAMES else Phase.FINISHING
    if stance is Stance.BLOCKING:
        return Phase.BLOCKING_LOW if foe.crouching else Phase.BLOCKING_HIGH
    if stance >= Stance.STUNNED:
        return Phase.STUNNED
    if stance is Stance.JUMPING:
        return Phase.LEAVING_THE_GROUND
    if foe.speed:
        return Phase.ADVANCING if foe.speed > 0 else Phase.RETREATING
    return Phase.CROUCHING if foe.crouching else Phase.STILL


def _phase_in_the_air(foe: FighterView) -> Phase:
    if foe.attack is Action.SPECIAL and foe.move is not Action.AIR_SPECIAL:
        return Phase.JUMPING_ELSEWHERE if foe.rising else Phase.PUNISHABLE
    if foe.attack:
        return Phase.AIR_ATTACK
    if foe.speed <= 0:
        return Phase.JUMPING_ELSEWHERE
    if not foe.rising:
        return Phase.COMING_DOWN
    return Phase.FLYING_IN if foe.height > HEIGHT_BANDS[0] else Phase.LEAVING_THE_GROUND


def situation_of(seen: Observation, distance: float) -> int:
    """Two decimal digits each for: the foe's build, own moment, the foe's phase, distance and fireballs."""
    me, reach = seen.me, seen.reach
    if seen.window is Window.CHAIN or seen.window is Window.CANCEL:
        # The late view is of the moment before contact, and says nothing that the contact does not.
        moment, phase = 20 + 2 * seen.window + (seen.aftermath is Aftermath.LANDED_A_HIT), 0
    elif seen.window is Window.AIR:
        moment = 10 + (0 if me.rising else 1 + bisect(HEIGHT_BANDS, me.height)) + 4 * (me.speed > 0)
        phase = phase_of(seen.foe)
    else:
        moment = 9 if seen.window is Window.DOWN else 8 if seen.foe.airtime else seen.aftermath
        phase = phase_of(seen.foe)
    standing = reach.standing
    if distance < reach.longest:
        band = bisect(
            (standing[Action.THROW], standing[Action.FAST_PUNCH], standing[Action.STRONG_PUNCH]), distance
        )
    else:
        band = 4 + bisect(FAR_BANDS, distance - reach.longest)
    coming = seen.fireball_distance
    fireballs = int(me.fireball_out) if coming is None else 2 + bisect(FIREBALL_BANDS, coming)
    rushes = seen.foe_reach.longest - reach.touching < SHORT_REACH
    return (((rushes * 100 + moment) * 100 + phase) * 100 + band) * 100 + fireballs
