"""How many steps are due. The rules keep their own time, whatever the screen's rate."""

# Lateness that is carried instead of caught up, in steps. It keeps a screen near 60 Hz from
# jittering between no step and two.
SLACK = 0.5
LONGEST_CATCH_UP = 0.25  # seconds; any more is a stall, and is forgotten


class Pacer:
    def __init__(self, now: float) -> None:
        self.deadline = now  # of the next step

    def due(self, now: float, period: float) -> int:
        """The steps to take at `now`, each of `period` seconds."""
        late = now - self.deadline
        if late < 0:
            return 0
        if late > LONGEST_CATCH_UP:
            self.deadline, late = now, 0
        steps = 1 + max(0, int(late / period - SLACK))
        self.deadline += steps * period
        return steps
