"""A ghost's habits and choices, in words."""

from ai.fighter import choices as c
from ai.fighter.ghost.tendencies import Occasion
from game.fight.cpu.ghost_file import GhostHabit
from game.fight.rules.frame_data import Kit

from .demonstrations import CHOICE_OF

_OCCASIONS = {
    Occasion.NEAR: "Up close",
    Occasion.FAR: "From afar",
    Occasion.AIR: "In the air",
    Occasion.CHAIN: "After a fast hit",
    Occasion.CANCEL: "After a strong hit",
    Occasion.BLOCKED: "After blocking",
    Occasion.GET_UP: "Getting up",
}


def choice_words(label: str, kit: Kit, in_the_air: bool = False) -> str:
    """An attack goes by its name in that fighter's move list."""
    keys = [key for key, choice in CHOICE_OF.items() if choice.label == label and key in kit.moves]
    return next((kit.moves[key].name for key in keys if key.startswith("air") == in_the_air), label)


def habit_words(habit: GhostHabit, kit: Kit) -> tuple[str, str]:
    """When, and what it does then."""
    if habit.choice == c.WAIT.label and habit.occasion in (Occasion.CHAIN, Occasion.CANCEL):
        return _OCCASIONS[habit.occasion], "No follow-up"
    return _OCCASIONS[habit.occasion], choice_words(habit.choice, kit, habit.occasion is Occasion.AIR)
