"""A level's hints, shown one at a time. One that names a button stays until the player has used it.

One that names the level's boss waits for it.
"""

from collections.abc import Sequence

from game.assault.rules.bosses import living_boss
from game.assault.rules.events import Dashed, Fired, GadgetPlaced, Shoved, SmokeThrown, Stepped
from game.assault.rules.level import Level
from game.assault.rules.ruleset import GadgetKind
from game.assault.simulation import MissionFrame
from game.frame_rate import STEPS_PER_SECOND

READ_FRAMES = 3 * STEPS_PER_SECOND
PLAIN_FRAMES = 7 * STEPS_PER_SECOND
PATIENT_FRAMES = 16 * STEPS_PER_SECOND

_EVENT_FOR_KEY = {
    "{move}": Stepped,
    "{fire}": Fired,
    "{dash}": Dashed,
    "{shove}": Shoved,
    "{smoke}": SmokeThrown,
    "{gadget}": GadgetPlaced,
}
_GADGET_HINTS = {
    GadgetKind.DECOY: "{gadget} throws a decoy. Whoever is nearer to it than to you goes for it.",
    GadgetKind.JAMMER: "{gadget} throws a jammer. Those in its field lose the plan, and their crossfire.",
    GadgetKind.MINES: "{gadget} throws a mine. Put it where they are about to step.",
}
_BARREL_HINT = "Shoot an enemy near a red barrel, and the barrel goes too."
_CRATE_HINT = "Shoot an enemy beside a crate, and the splinters wound and stun everyone round it."
_DOOR_HINT = "A door slams behind you, and stuns those near it. Walk into it to open it."
_FRIENDLY_FIRE_HINT = "Their attacks hurt their own here. Shove one onto the red tiles."


def tool_hints(level: Level) -> list[str]:
    """A line for each tool that a level has."""
    pieces = {
        _BARREL_HINT: level.barrels,
        _DOOR_HINT: level.doors,
        _CRATE_HINT: level.crates,
        _FRIENDLY_FIRE_HINT: level.has_friendly_fire,
    }
    return list(filter(None, [_GADGET_HINTS.get(level.carried), *filter(pieces.get, pieces)]))


class LevelHints:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = tuple(lines)
        self._shown = 0
        self._answered = self._is_early = False

    @property
    def current(self) -> str | None:
        return self._lines[0] if self._lines and not self._is_early else None

    def advance(self, frame: MissionFrame) -> None:
        if not self._lines:
            return
        boss = frame.state.level.boss
        self._is_early = bool(boss and boss in self._lines[0].lower() and not living_boss(frame.state))
        if self._is_early:
            return
        awaited = tuple(answer for name, answer in _EVENT_FOR_KEY.items() if name in self._lines[0])
        self._answered |= any(isinstance(event, awaited) for event in frame.events)
        self._shown += 1
        if self._shown >= (READ_FRAMES if self._answered else PATIENT_FRAMES if awaited else PLAIN_FRAMES):
            self._lines = self._lines[1:]
            self._shown, self._answered = 0, False
