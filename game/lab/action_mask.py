"""Which actions are worth asking for, from what a bot is told."""

from ai.fighter import Action, Observation, Window

_POSTURES = {Action.STAND, Action.CROUCH, Action.BLOCK}  # held on into whatever follows
_FOOTWORK = {
    *(Action.APPROACH, Action.RETREAT, Action.DASH_IN, Action.DASH_BACK),
    *(Action.JUMP, Action.JUMP_IN, Action.JUMP_AWAY),
}


def workable(seen: Observation) -> set[Action]:
    """In this window, any other action is ignored."""
    return _POSTURES | seen.possible | (_FOOTWORK if seen.window is Window.GROUND else set())
