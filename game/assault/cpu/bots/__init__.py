"""Bots that play the player's side, through the same buttons as a person."""

from random import Random
from typing import Protocol

from game.errors import BadInput

from ...rules.inputs import Controls
from ...rules.state import Mission
from .exploits import TRICKS, ExploitBot
from .skilled import SKILLS, SkilledBot
from .user_bot import UserMissionBot

BOTS = (*SKILLS, *TRICKS)


class Bot(Protocol):
    def act(self, mission: Mission) -> Controls: ...


def make_bot(name: str, seed: int = 0) -> Bot:
    if name in SKILLS:
        return SkilledBot(SKILLS[name], Random(seed))
    if name in TRICKS:
        return ExploitBot(TRICKS[name](Random(seed)))
    if ".py:" in name:
        return UserMissionBot(name)
    raise BadInput(f"unknown bot {name!r}; choose from {', '.join(BOTS)}, or path/to/bot.py:ClassName")
