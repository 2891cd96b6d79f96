"""A level's hints, shown one at a time. One that names a button stays until the player has used it."""

from collections.abc import Sequence

from game.assault.rules.events import Dashed, Fired, Shoved, SmokeThrown, Stepped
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
}


class LevelHints:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = tuple(lines)
        self._shown = 0
        self._answered = False

    @property
    def current(self) -> str | None:
        return self._lines[0] if self._lines else None

    def advance(self, frame: MissionFrame) -> None:
        if not self._lines:
            return
        awaited = tuple(answer for name, answer in _EVENT_FOR_KEY.items() if name in self._lines[0])
        self._answered |= any(isinstance(event, awaited) for event in frame.events)
        self._shown += 1
        if self._shown >= (READ_FRAMES if self._answered else PATIENT_FRAMES if awaited else PLAIN_FRAMES):
            self._lines = self._lines[1:]
            self._shown, self._answered = 0, False
