"""From actions to the buttons that a player would press for them."""

from ai.fighter import Action, Window
from game.fight.rules import buttons as b
from game.fight.rules.buttons import Buttons
from game.fight.rules.moves import affordable, openings
from game.fight.rules.state import Fight, Fighter

_ATTACK_BUTTONS = {action: b.BY_NAME.get(action.name.lower(), 0) & b.ATTACKS for action in Action}
_WALKS = {Action.APPROACH: 1, Action.RETREAT: -1}
_JUMPS = {Action.JUMP: 0, Action.JUMP_IN: 1, Action.JUMP_AWAY: -1}
_DASHES = {Action.DASH_IN: 1, Action.DASH_BACK: -1}
_SIDEWAYS = {0: 0, 1: b.RIGHT, -1: b.LEFT}
_CROUCH, _STAND, _BLOCK = Action.CROUCH, Action.STAND, Action.BLOCK
_GROUND = Window.GROUND
_ONE_WAY = (b.LEFT, b.RIGHT)


class ActionMapper:
    def __init__(self) -> None:
        self.queued: list[Buttons] = []  # the rest of a double tap, last first
        self._down = 0
        self._held = 0

    def idle(self, frozen: bool) -> Buttons:
        """For a frame in which nothing is asked."""
        if self.queued:
            if not frozen:
                self._held = self.queued.pop()
            return self._held
        return self._hold(self._down)

    def press(self, action: Action, window: Window, fight: Fight, fighter: Fighter) -> Buttons:
        if button := _ATTACK_BUTTONS[action]:
            chance = _chance(window, fighter) & affordable(fight, fighter)
            return self._hold(self._down | button & chance & ~self._held)
        if action is _CROUCH or action is _STAND:
            self._down = b.DOWN if action is _CROUCH else 0
        elif action is _BLOCK:
            return self._hold(self._down | b.BLOCK)
        elif window is _GROUND:
            return self._footwork(action, fighter.facing)
        return self._hold(self._down)

    def _footwork(self, action: Action, facing: int) -> Buttons:
        self._down = 0
        if action in _WALKS:
            return self._hold(_SIDEWAYS[_WALKS[action] * facing])
        if action in _JUMPS:
            return self._hold(b.UP | _SIDEWAYS[_JUMPS[action] * facing])
        way = _SIDEWAYS[_DASHES[action] * facing]
        self.queued = [way, 0, way] if self._held & way else [way, 0]
        return self._hold(0 if self._held & way else way)

    def _hold(self, buttons: Buttons) -> Buttons:
        # Left with right is neutral too, but unlike letting go it cannot make a dash out of two walks.
        if self._held & b.DIRECTIONS in _ONE_WAY and not buttons & b.DIRECTIONS:
            buttons |= b.SIDEWAYS
        self._held = buttons
        return buttons


def _chance(window: Window, fighter: Fighter) -> Buttons:
    if window is Window.GET_UP:
        return b.ATTACKS
    return b.THROW if window is Window.ESCAPE else openings(fighter)
