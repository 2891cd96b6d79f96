"""Bots that users write, named as path/to/bot.py:ClassName."""

from ai.fighter import Action, Observation
from ai.fighter.observation import Adapts
from game.bot_files import BotFile
from game.errors import BadInput


class UserBot:
    def __init__(self, name: str) -> None:
        self._file = file = BotFile(name)
        self.reaction_frames = file.reaction_frames
        self.chooses_get_up = bool(file.call(getattr, file.bot, "chooses_get_up", False))

    def act(self, seen: Observation) -> Action:
        action = self._file.call(self._file.bot.act, seen)
        if not isinstance(action, Action):
            raise BadInput(
                f"{self._file.path.name}: act returned {action!r}, which is not an ai.fighter.Action"
            )
        return action

    def evaluate(self, seen: Observation) -> None:
        if isinstance(self._file.bot, Adapts):
            self._file.call(self._file.bot.evaluate, seen)

    def end_round(self, my_life: float, foe_life: float) -> None:
        if isinstance(self._file.bot, Adapts):
            self._file.call(self._file.bot.end_round, my_life, foe_life)
