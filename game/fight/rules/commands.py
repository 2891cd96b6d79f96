"""The buttons that start each move."""

from typing import NamedTuple

from . import buttons as b
from .frame_data import MANA_MOVES, NORMAL_NAMES, POSTURES


class MoveCommand(NamedTuple):
    button: str
    way: str = ""  # "forward", "back" or "down"
    block: bool = False  # whether block is held too

    def buttons(self, facing: int) -> b.Buttons:
        held = b.BY_NAME[self.button] | b.BLOCK * self.block
        held |= {"": 0, "down": b.DOWN, "forward": b.RIGHT, "back": b.LEFT}[self.way]
        return held if facing > 0 else b.mirrored(held)

    def __str__(self) -> str:
        """As a word of an input script."""
        return "+".join(filter(None, ("block" * self.block, self.way, self.button)))


# The moves that a direction makes of a button, for a fighter who has them.
DIRECTED = {
    "lunge": MoveCommand("strong_punch", "forward"),
    "overhead": MoveCommand("strong_kick", "forward"),
    "back_throw": MoveCommand("throw", "back"),
    "parry": MoveCommand("throw", "down"),
    "forward_special": MoveCommand("special", "forward"),
    "down_special": MoveCommand("special", "down"),
}
COMMANDS = {
    **{
        f"{posture}_{name}": MoveCommand(name, "down" * (posture == "crouch"))
        for posture in POSTURES
        for name in NORMAL_NAMES
    },
    **{key: MoveCommand(key) for key in ("throw", *MANA_MOVES)},
    **DIRECTED,
    "special_ex": MoveCommand("special", block=True),
    "forward_special_ex": MoveCommand("special", "forward", block=True),
    "down_special_ex": MoveCommand("special", "down", block=True),
    "charged_fireball": MoveCommand("fireball"),  # held
    "air_special": MoveCommand("special"),
    "follow_up": MoveCommand("special"),
    "high_finish": MoveCommand("special"),
    "low_finish": MoveCommand("special", "down"),
}
