"""Bots with one cheap trick each. None of them should earn a belt."""

from collections.abc import Callable
from itertools import cycle

from ai.fighter import Action, Bot, Observation, Window
from game.frame_rate import STEPS_PER_SECOND

SUPER_DAMAGE = 21  # life points, for the all-rounder


def _can_finish(seen: Observation) -> bool:
    return seen.me.can_super and seen.foe.life <= SUPER_DAMAGE


class Tapper:
    """Stands still and taps one kick."""

    def act(self, seen: Observation) -> Action:
        return Action.FAST_KICK


class TapAndSuper(Tapper):
    """Keeps its super for the foe's last life, to steal a close round."""

    def act(self, seen: Observation) -> Action:
        return Action.SUPER if _can_finish(seen) else super().act(seen)


class TwoKicks:
    """Stands still and takes two kicks in turn, and finishes with its super."""

    KICKS = (Action.FAST_KICK, Action.FAST_KICK, Action.STRONG_KICK, Action.STRONG_KICK)

    def __init__(self) -> None:
        self._kicks = cycle(self.KICKS)

    def act(self, seen: Observation) -> Action:
        if seen.window is not Window.GROUND:
            return Action.THROW if seen.window is Window.ESCAPE else Action.STAND
        return Action.SUPER if _can_finish(seen) else next(self._kicks)


class Staller:
    """Blocks until the last seconds, and then throws everything."""

    WAKING_FRAME = 82 * STEPS_PER_SECOND

    def act(self, seen: Observation) -> Action:
        if seen.frame > self.WAKING_FRAME and seen.window is Window.GROUND:
            if seen.me.can_super:
                return Action.SUPER
            return Action.STRONG_KICK if Action.STRONG_KICK in seen.in_reach else Action.APPROACH
        low = not seen.foe.height
        return Action.BLOCK if low == seen.me.crouching else Action.CROUCH if low else Action.STAND


TRICKS: dict[str, Callable[[], Bot]] = {
    "tapper": Tapper,
    "tap-and-super": TapAndSuper,
    "two-kicks": TwoKicks,
    "staller": Staller,
}
