"""The buttons that start each move."""

from typing import NamedTuple

from . import buttons as b
from .frame_data import MANA_MOVES, NORMAL_NAMES, POSTURES


class Command(NamedTuple):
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
    "lunge": Command("strong_punch", "forward"),
    "overhead": Command("strong_kick", "forward"),
    "back_throw": Command("throw", "back"),
    "parry": Command("throw", "down"),
    "forward_special": Command("special", "forward"),
    "down_special": Command("special", "down"),
}
COMMANDS = {
    **{
        f"{posture}_{name}": Command(name, "down" * (posture == "crouch"))
        for posture in POSTURES
        for name in NORMAL_NAMES
    },
    **{key: Command(key) for key in ("throw", *MANA_MOVES)},
    **DIRECTED,
    "special_ex": Command("special", block=True),
    "forward_special_ex": Command("special", "forward", block=True),
    "down_special_ex": Command("special", "down", block=True),
    "charged_fireball": Command("fireball"),  # held
    "air_special": Command("special"),
    "follow_up": Command("special"),
    "high_finish": Command("special"),
    "low_finish": Command("special", "down"),
}
