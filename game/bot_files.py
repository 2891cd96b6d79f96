"""Loads a bot that a user wrote, named as path/to/bot.py:ClassName, and reports its faults in one line."""

import importlib.util
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from game.errors import BadInput

T = TypeVar("T")

DEFAULT_REACTION_FRAMES = 15
SLOWEST_REACTION_FRAMES = 600


class BotFile:
    def __init__(self, name: str) -> None:
        file, _, class_name = name.rpartition(":")
        self.path = Path(file).expanduser().absolute()
        if not self.path.is_file():
            raise BadInput(f"there is no bot file {file}")
        spec = importlib.util.spec_from_file_location(f"bot_{self.path.stem}", self.path)
        assert spec and spec.loader  # the name ends in .py
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        if str(self.path.parent) not in sys.path:
            sys.path.append(str(self.path.parent))  # for the modules beside it
        self.call(spec.loader.exec_module, module)
        if not callable(getattr(getattr(module, class_name, None), "act", None)):
            raise BadInput(f"{file} has no class {class_name!r} with an act method")
        self.bot: Any = self.call(getattr(module, class_name))
        frames = self.call(getattr, self.bot, "reaction_frames", DEFAULT_REACTION_FRAMES)
        if not isinstance(frames, int) or not 0 <= frames <= SLOWEST_REACTION_FRAMES:
            raise BadInput(
                f"{class_name}.reaction_frames must be a whole number from 0 to {SLOWEST_REACTION_FRAMES},"
                f" not {frames!r}"
            )
        self.reaction_frames = frames

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        """Run the user's code. What it prints is kept out of the results, and a fault raises BadInput."""
        results, sys.stdout = sys.stdout, sys.stderr
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:  # a bot that exits must not pass for a finished series
            calls = traceback.extract_tb(error.__traceback__)
            lines = [call.lineno for call in calls if Path(call.filename) == self.path]
            where = f", line {lines[-1]}" if lines else ""
            cause = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
            raise BadInput(f"{self.path.name}{where}: {cause}") from error
        finally:
            sys.stdout = results
