"""From a player's controls to the rules' buttons."""

from game.engine.input.controls import Control, PlayerInput
from game.fight.rules.buttons import BY_NAME, Buttons

MENU_CONTROLS = frozenset({Control.CONFIRM, Control.BACK, Control.NEXT})


class FightInputMapper:
    """A pad's A both confirms and kicks: a press that worked a menu does not count until it is let go."""

    def __init__(self) -> None:
        self._spent: frozenset[Control] = frozenset()

    def buttons(self, player: PlayerInput, in_menu: bool) -> Buttons:
        self._spent &= player.held
        if in_menu and player.pressed & MENU_CONTROLS:
            self._spent |= player.pressed
        return sum(BY_NAME.get(control, 0) for control in player.held - self._spent)
