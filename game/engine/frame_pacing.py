"""Decides when to step and when to present. The rules keep their own time, whatever the screen's rate."""

import math

from game.engine.graphics.easing import clamp
from game.frame_rate import STEPS_PER_SECOND

SLACK = 0.5  # steps of lateness that are carried, so that jitter does not alternate no step with two
LONGEST_CATCH_UP = 0.25  # seconds; any more is a stall, and is forgotten
LOCK_RANGE = 0.01  # the share by which the game may run fast or slow to stay in step with the screen
PRESENT_MARGIN = 0.004  # seconds before a refresh at which to present, since a sleep can overrun
RATE_ERROR = 0.04  # the share by which the real time between refreshes may exceed the predicted one
PREDICTION_SECONDS = 1.0  # for which one observed refresh predicts the following ones


class Pacer:
    """Counts the steps that are due."""

    def __init__(self, now: float) -> None:
        self.deadline = now  # of the next step

    def due(self, now: float, period: float) -> int:
        """Return how many steps to take at `now`, each of `period` seconds."""
        late = now - self.deadline
        if late < 0:
            return 0
        if late > LONGEST_CATCH_UP:
            self.deadline, late = now, 0
        steps = 1 + max(0, int(late / period - SLACK))
        self.deadline += steps * period
        return steps

    def lock_to(self, refresh: float, period: float) -> None:
        """Move the deadline a little, towards where exactly one step is due at each such refresh."""
        late = (refresh - self.deadline) / period
        late -= max(0, int(late - SLACK))  # whole steps are for `due` to catch up
        self.deadline += period * clamp(late - (1 + SLACK) / 2, -LOCK_RANGE, LOCK_RANGE)


class Vsync:
    """Predicts the screen's refreshes, so that the loop can sleep until just before one.

    pygame holds the GIL while a present waits for the refresh, which starves the audio threads.
    """

    def __init__(self) -> None:
        self.locked = False  # whether each step gets the same whole number of refreshes
        self._last_refresh = -math.inf
        self._refresh = self._period = self._margin = 0.0  # seconds

    def set_rate(self, hertz: int) -> None:
        """Give the refresh rate as SDL reports it: in whole hertz, so 59.94 may be 59."""
        multiple = max(1, round(hertz / STEPS_PER_SECOND))
        exact = multiple * STEPS_PER_SECOND
        self.locked = math.floor(exact * (1 - LOCK_RANGE)) <= hertz <= exact * (1 + LOCK_RANGE)
        self._refresh = 1 / (hertz + 1)  # never too long: being early costs a moment, and being late a frame
        self._period = self._refresh * (multiple if self.locked else 1)
        self._margin = min(PRESENT_MARGIN, self._refresh / 2)

    def wait(self, now: float) -> float:
        """Return the seconds to sleep before presenting."""
        since = now - self._last_refresh
        if since > PREDICTION_SECONDS:
            return 0
        return max(0, self._period - since % self._period - self._margin)

    def presented(self, began: float, ended: float) -> bool:
        """Note a present, and return whether it waited for a refresh. With variable refresh, none does."""
        if ended - began < self._margin / 3:
            return False
        since = ended - self._last_refresh
        if since < PREDICTION_SECONDS:  # a busy machine returns late, so distrust a time later than predicted
            ended -= max(0, math.remainder(since, self._refresh) - since * RATE_ERROR)
        self._last_refresh = ended
        return True
