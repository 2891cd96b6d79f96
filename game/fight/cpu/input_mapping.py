"""From actions to the buttons that a player would press for them."""

from ai.fighter import Action, Window
from ai.fighter.actions import BASIC_ACTIONS, NORMALS
from game.fight.rules import buttons as b
from game.fight.rules.buttons import Buttons
from game.fight.rules.commands import COMMANDS
from game.fight.rules.state import Fighter

from .observation import ACTION_OF

_COMMANDS = {action: COMMANDS[key] for key, action in ACTION_OF.items() if not key.startswith("crouch")}
_WALKS = {Action.APPROACH: 1, Action.RETREAT: -1}
_JUMPS = {Action.JUMP: 0, Action.JUMP_IN: 1, Action.JUMP_AWAY: -1}
_DASHES = {Action.DASH_IN: 1, Action.DASH_BACK: -1, Action.AIR_DASH: 1}
_SIDEWAYS = {0: 0, 1: b.RIGHT, -1: b.LEFT}
_CROUCH, _STAND, _BLOCK = Action.CROUCH, Action.STAND, Action.BLOCK
_CHARGED_FIREBALL, _LAST_BASIC = Action.CHARGED_FIREBALL, BASIC_ACTIONS[-1]
_GROUND = Window.GROUND
_ONE_WAY = (b.LEFT, b.RIGHT)


class ActionMapper:
    def __init__(self) -> None:
        self.queued: list[Buttons] = []  # the rest of a double tap, last first
        self._down = 0
        self._held = 0
        self._charging = False

    def idle(self, fighter: Fighter, frozen: bool) -> Buttons:
        """For a frame in which nothing is asked."""
        if self.queued:
            if not frozen:
                self._held = self.queued.pop()
            return self._held
        charging = self._charging and fighter.move and fighter.move.charge
        return self._hold(self._down | b.FIREBALL if charging else self._down)

    def press(self, action: Action, window: Window, possible: frozenset[Action], fighter: Fighter) -> Buttons:
        self._charging = action is _CHARGED_FIREBALL
        if action > _LAST_BASIC or action in _COMMANDS:
            return self._move(action, fighter.facing) if action in possible else self._hold(self._down)
        if action is _CROUCH or action is _STAND:
            self._down = b.DOWN if action is _CROUCH else 0
        elif action is _BLOCK:
            return self._hold(self._down | b.BLOCK)
        elif window is _GROUND:
            return self._footwork(action, fighter.facing)
        return self._hold(self._down)

    def _move(self, action: Action, facing: int) -> Buttons:
        if action is Action.RISE_EARLY:
            return self._hold(b.UP)
        if action is Action.AIR_DASH:
            return self._footwork(action, facing)
        held = _COMMANDS[action].buttons(facing)
        if held & b.ATTACKS & self._held:  # it must come up before it can go down again
            return self._hold(self._down)
        # A crouch picks among punches and kicks alone. With any other button, down is another move.
        return self._hold(held | self._down if action in NORMALS else held)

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
