"""Bots that users write, named as path/to/bot.py:ClassName."""

import importlib.util
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from ai.fighter import Action, Observation
from ai.fighter.observation import Adapts
from game.errors import BadInput

from .reaction_delay import DEFAULT_REACTION_FRAMES

SLOWEST_REACTION_FRAMES = 600

_FAULTS = (Exception, SystemExit)  # a bot that exits must not pass for a finished series


class UserBot:
    """Reports the bot's faults as one line, and keeps what it prints out of the results."""

    def __init__(self, name: str) -> None:
        file, _, class_name = name.rpartition(":")
        self._path = Path(file).expanduser().absolute()
        if not self._path.is_file():
            raise BadInput(f"there is no bot file {file}")
        spec = importlib.util.spec_from_file_location(f"bot_{self._path.stem}", self._path)
        assert spec and spec.loader  # the name ends in .py
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        sys.path.append(str(self._path.parent))  # for the modules beside it
        with self._guarded():
            spec.loader.exec_module(module)
        if not callable(getattr(getattr(module, class_name, None), "act", None)):
            raise BadInput(f"{file} has no class {class_name!r} with an act method")
        with self._guarded():
            self._bot = getattr(module, class_name)()
            self.reaction_frames = getattr(self._bot, "reaction_frames", DEFAULT_REACTION_FRAMES)
            self.chooses_get_up = bool(getattr(self._bot, "chooses_get_up", False))
        if (
            not isinstance(self.reaction_frames, int)
            or not 0 <= self.reaction_frames <= SLOWEST_REACTION_FRAMES
        ):
            raise BadInput(
                f"{class_name}.reaction_frames must be a whole number from 0 to {SLOWEST_REACTION_FRAMES},"
                f" not {self.reaction_frames!r}"
            )

    def act(self, seen: Observation) -> Action:
        # Not `_guarded`, which would cost as much as the rest of the frame.
        results, sys.stdout = sys.stdout, sys.stderr
        try:
            action = self._bot.act(seen)
        except _FAULTS as error:
            raise self._fault(error) from error
        finally:
            sys.stdout = results
        if not isinstance(action, Action):
            raise BadInput(f"{self._path.name}: act returned {action!r}, which is not an ai.fighter.Action")
        return action

    def evaluate(self, seen: Observation) -> None:
        if isinstance(self._bot, Adapts):
            with self._guarded():
                self._bot.evaluate(seen)

    def end_round(self, my_life: float, foe_life: float) -> None:
        if isinstance(self._bot, Adapts):
            with self._guarded():
                self._bot.end_round(my_life, foe_life)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with redirect_stdout(sys.stderr):
                yield
        except _FAULTS as error:
            raise self._fault(error) from error

    def _fault(self, error: BaseException) -> BadInput:
        lines = [
            call.lineno
            for call in traceback.extract_tb(error.__traceback__)
            if Path(call.filename) == self._path
        ]
        where = f", line {lines[-1]}" if lines else ""
        cause = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
        return BadInput(f"{self._path.name}{where}: {cause}")
