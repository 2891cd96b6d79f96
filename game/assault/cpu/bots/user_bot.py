"""Lets a bot that a user wrote play Assault: what it is shown, and how its answer becomes buttons."""

from collections import deque
from dataclasses import dataclass

from game.assault.rules.grid import Tile
from game.assault.rules.inputs import Button, Controls
from game.assault.rules.state import Mission
from game.bot_files import BotFile
from game.errors import BadInput

from .navigation import objective_tile

_BUTTON_NAMES = ("up", "down", "left", "right", "fire", "dash", "shove", "smoke", "gadget")
BUTTONS = {name: Button[name.upper()] for name in _BUTTON_NAMES}


@dataclass(frozen=True, slots=True)
class MissionObservation:
    frame: int
    tile: Tile
    busy: bool  # it cannot step yet
    floor: frozenset[Tile]
    goal: Tile | None
    # These two are `reaction_frames` late.
    enemies: tuple[Tile, ...]
    marked: frozenset[Tile]


class UserMissionBot:
    def __init__(self, name: str) -> None:
        self._file = BotFile(name)
        self._views: deque[tuple[tuple[Tile, ...], frozenset[Tile]]] = deque(
            maxlen=self._file.reaction_frames + 1
        )

    def act(self, mission: Mission) -> Controls:
        if mission.frame == 0:  # one bot plays all the stages of a run
            self._views.clear()
        marked = frozenset(tile for attack in mission.attacks for tile in attack.tiles) | mission.burning
        self._views.append((tuple(enemy.tile for enemy in mission.enemies), marked))
        player, floor = mission.player, mission.level.floor
        busy = mission.frame < player.busy_until
        seen = MissionObservation(
            mission.frame, player.tile, busy, floor, objective_tile(mission), *self._views[0]
        )
        return Controls(self._buttons(self._file.call(self._file.bot.act, seen)))

    def _buttons(self, names: object) -> Button:
        if not isinstance(names, set | frozenset | list | tuple) or not all(
            isinstance(name, str) and name in BUTTONS for name in names
        ):
            answer = " ".join(repr(names).split())[:80]
            raise BadInput(
                f"{self._file.path.name}: act returned {answer}, not a set out of {' '.join(BUTTONS)}"
            )
        return Button(sum(BUTTONS[name] for name in set(names)))
