"""Which actions are worth asking for, from what a bot is told."""

from ai.fighter import Action, Observation, Window
from ai.fighter.actions import NORMALS

_POSTURES = {Action.STAND, Action.CROUCH, Action.BLOCK}  # held on into whatever follows
_FOOTWORK = {
    *(Action.APPROACH, Action.RETREAT, Action.DASH_IN, Action.DASH_BACK),
    *(Action.JUMP, Action.JUMP_IN, Action.JUMP_AWAY),
}


def workable(seen: Observation) -> set[Action]:
    """In this window, any other action is ignored."""
    me = seen.me
    costly = {Action.FIREBALL: me.can_fireball, Action.SPECIAL: me.can_special, Action.SUPER: me.can_super}
    affordable = {action for action, can in costly.items() if can}
    attacks = {*NORMALS, Action.THROW, *affordable}
    by_window = {
        Window.GROUND: attacks | _FOOTWORK,
        Window.AIR: set(NORMALS),
        Window.CHAIN: {Action.STRONG_PUNCH, Action.STRONG_KICK},
        Window.CANCEL: affordable,
        Window.GET_UP: attacks,
        Window.ESCAPE: {Action.THROW},
    }
    return _POSTURES | by_window[seen.window]
