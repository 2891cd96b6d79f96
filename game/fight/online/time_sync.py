"""Measures the round trip and which game is ahead, and from those chooses the input delay and the pace."""

from bisect import bisect
from collections import deque
from statistics import median

from game.frame_rate import STEPS_PER_SECOND

from .messages import Inputs

DELAY_STEPS = (0.04, 0.18, 0.24, 0.30)  # seconds of round trip, each of which adds a frame of input delay
LONGEST_ROUND_TRIP = 1.0  # seconds; a longer one measures an outage
PINGS_KEPT = 3 * STEPS_PER_SECOND
SMOOTHING = 0.08  # the weight of each new measurement of the lead
LEAD_ALLOWED = 0.15  # frames
SLOWING = 0.025  # of the speed, for each frame of lead beyond that
SLOWEST = 0.9
LARGEST_LEAD = 100  # frames


class Ping:
    def __init__(self) -> None:
        self._samples: deque[float] = deque(maxlen=PINGS_KEPT)
        self._began: float | None = None
        self._last: tuple[int, float] | None = None  # the other's stamp, and when it came

    @property
    def seconds(self) -> float:
        """The round trip. It is a median, so that a hitch or the backlog after an outage adds no delay."""
        return median(self._samples or [0.0])

    @property
    def input_delay(self) -> int:
        return bisect(DELAY_STEPS, self.seconds)

    def stamps(self, now: float) -> tuple[int, int]:
        """`sent_at` and `echo`, for a datagram that leaves now."""
        if self._began is None:
            self._began = now - 1
        echo = self._last[0] + round(1000 * (now - self._last[1])) if self._last else 0
        return round(1000 * (now - self._began)) % 2**32, echo % 2**32

    def receive(self, inputs: Inputs, arrived: float) -> None:
        self._last = inputs.sent_at, arrived
        if inputs.echo and self._began is not None:
            sample = max(arrived - self._began - inputs.echo / 1000, 0)
            if sample < LONGEST_ROUND_TRIP or not self._samples:
                self._samples.append(sample)


class FrameLead:
    """Each game sees the other late by the same time, so half the difference of their views is the truth."""

    def __init__(self) -> None:
        self.seen = self._seen_by_them = 0.0  # frames

    @property
    def pace(self) -> float:
        """The speed at which to run. Only the game that is ahead changes it."""
        lead = (self.seen - self._seen_by_them) / 2
        return max(SLOWEST, 1 - SLOWING * max(0, lead - LEAD_ALLOWED))

    def receive(self, inputs: Inputs, frame: int, waited: float) -> None:
        """`frame` is about to be run, and `inputs` came `waited` seconds ago."""
        sample = min(max(frame - waited * STEPS_PER_SECOND - inputs.frame, -LARGEST_LEAD), LARGEST_LEAD)
        self.seen += (sample - self.seen) * SMOOTHING
        self._seen_by_them = inputs.lead / 100
