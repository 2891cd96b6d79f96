"""An observation as a flat row of numbers from -1 to 1, for learners that want one."""

import numpy as np
from numpy.typing import NDArray

from ai.fighter import Action, Aftermath, FighterView, Observation, Stance, Window
from ai.fighter.actions import BASIC_ACTIONS, NORMALS
from ai.fighter.agent import FULL_LIFE
from game.fight.cpu.observation import BODY_WIDTH, nearest_fireball, view_of
from game.fight.rules.ruleset import Rules
from game.fight.rules.state import Fight

BUSY_FRAMES = 120  # the wait that reads as 1
LONG_COMBO = 12  # the hits that do

_ATTACKS = (*NORMALS, Action.FIREBALL, Action.THROW, Action.SPECIAL, Action.SUPER)
_WINDOWS = tuple(window for window in Window if window is not Window.DOWN)
_FLAGS = ("can_fireball", "can_special", "can_super", "crouching", "rising", "winding_up", "fireball_out")
_OF_A_FIGHTER = (
    *("life", "height", "speed", "busy", *_FLAGS),
    *(f"stance.{stance.name}" for stance in Stance),
    *(f"attack.{attack.name}" for attack in _ATTACKS),
)
FEATURES = (
    *("frame", "distance", "fireball_coming", "fireball_distance", "room_behind"),
    *(f"window.{window.name}" for window in _WINDOWS),
    *(f"aftermath.{aftermath.name}" for aftermath in Aftermath),
    *(f"in_reach.{attack.name}" for attack in NORMALS),
    *(f"{who}.{name}" for who in ("me", "foe") for name in _OF_A_FIGHTER),
)
_EXTRA_ACTIONS = tuple(Action)[len(BASIC_ACTIONS) :]
_EXTRA_MOVES = _EXTRA_ACTIONS[:-2]  # an air dash and an early rise have no frame data
_MORE_OF_A_FIGHTER = (
    "mana",
    "strikes_in",
    "combo",
    "airtime",
    *(f"move.{move.name}" for move in _EXTRA_MOVES),
)
ALL_FEATURES = (
    *(*FEATURES, "window.DOWN", "trap_out", "trap_distance", "own_trap_out", "foe_trap_distance"),
    *(f"possible.{action.name}" for action in _EXTRA_ACTIONS),
    *(f"{who}.{name}" for who in ("me", "foe") for name in _MORE_OF_A_FIGHTER),
)
_OF_A_SIDE = ("x", "mana", "fireball_coming", "fireball_x", *_OF_A_FIGHTER)
STATE_FEATURES = ("frame", *(f"player_{side}.{name}" for side in (0, 1) for name in _OF_A_SIDE))


def features_of(
    seen: Observation, can_act: bool, rules: Rules, all_moves: bool = False
) -> NDArray[np.float32]:
    """In the order of FEATURES, or of ALL_FEATURES. A fighter that cannot act is in no window."""
    fireball, in_reach = seen.fireball_distance, seen.in_reach
    ring = 2 * rules.wall / BODY_WIDTH  # every length is a share of this
    row = [
        seen.frame / rules.round_frames,
        seen.distance / ring,
        fireball is not None,
        1 if fireball is None else fireball / ring,
        seen.room_behind / ring,
        *(can_act and seen.window is window for window in _WINDOWS),
        *(seen.aftermath is aftermath for aftermath in Aftermath),
        *(attack in in_reach for attack in NORMALS),
        *_of_fighter(seen.me, ring),
        *_of_fighter(seen.foe, ring),
    ]
    if all_moves:
        row.append(can_act and seen.window is Window.DOWN)
        for trap in (seen.trap_distance, seen.foe_trap_distance):
            row += (trap is not None, (trap or 0) / ring)
        row += (can_act and action in seen.possible for action in _EXTRA_ACTIONS)
        for view in (seen.me, seen.foe):
            row += (
                view.mana,
                view.strikes_in / BUSY_FRAMES,
                view.combo / LONG_COMBO,
                view.airtime / BUSY_FRAMES,
            )
            row += (view.move is move for move in _EXTRA_MOVES)
    return np.array(row, np.float32).clip(-1, 1)


def state_of(fight: Fight) -> NDArray[np.float32]:
    """Both fighters as they are now, with no delay, in the order of STATE_FEATURES."""
    wall, row = fight.rules.wall, [fight.frame / fight.rules.round_frames]
    for fighter in fight.fighters:
        view, fireball = view_of(fight, fighter), nearest_fireball(fight, fighter)
        row += [fighter.x / wall, view.mana, fireball is not None, (fireball or 0) / wall]
        row += _of_fighter(view, 2 * wall / BODY_WIDTH)
    return np.array(row, np.float32).clip(-1, 1)


def _of_fighter(view: FighterView, ring: float) -> list[float]:
    return [
        view.life / FULL_LIFE,
        view.height / ring,
        view.speed,
        view.busy / BUSY_FRAMES,
        *(getattr(view, flag) for flag in _FLAGS),
        *(view.stance is stance for stance in Stance),
        *(view.attack is attack for attack in _ATTACKS),
    ]
