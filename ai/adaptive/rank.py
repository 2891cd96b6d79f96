"""The rank controller: how well to play, from who is ahead."""

from dataclasses import dataclass

RANKS = 13
EVALUATION_FRAMES = 100


def weakness_of(rank: float) -> float:
    """From the 1 to 13 that people see to the 0 to 1 scale that choices use."""
    return (rank - 1) / (RANKS - 1)


@dataclass(frozen=True)
class Gains:
    """In ranks for each whole unit of lead. A lead of 0.1 moves the rank by a tenth of `proportional`."""

    proportional: float = 14.0
    integral: float = 0.25  # added to the level at each evaluation
    final: float = 8.0  # added to the level when a contest ends
    urgency: float = 2.0  # multiplies `proportional` by up to this as the end nears
    lead_limit: float = 0.1  # the most that one evaluation's lead can count towards the level
    lateness: float = 0.0  # above 0, early leads count less towards the level, so playing dead does not pay


@dataclass
class RankController:
    """A proportional-integral controller. Rank 1 is the strongest, 13 the weakest.

    `level` is the integral: the lasting rank that this opponent deserves, worth keeping between
    contests. `rank` is the level plus a correction for the present lead.
    """

    level: float = 7.0
    margin: float = 0.0  # the lead to aim for
    band: tuple[float, float] = (1.0, RANKS)  # strongest and weakest rank allowed; equal ends lock it
    gains: Gains = Gains()

    def __post_init__(self) -> None:
        if not 1 <= self.band[0] <= self.band[1] <= RANKS:
            raise ValueError(f"a band of ranks must run upwards within 1 to {RANKS}, not {self.band}")
        self.rank = self.level = self._within_band(self.level)

    @property
    def locked(self) -> bool:
        return self.band[0] == self.band[1]

    @property
    def weakness(self) -> float:
        return weakness_of(self.rank)

    def evaluate(self, lead: float, progress: float = 0.0) -> float:
        """Set and return the rank. `lead` is the AI's, from -1 to 1; `progress` runs from 0 to 1."""
        if not 0 <= progress <= 1:
            raise ValueError(f"progress runs from 0 to 1, not {progress}")
        error = self._error(lead)
        correction = self.gains.proportional * (1 + (self.gains.urgency - 1) * progress) * error
        self._learn(error, self.gains.integral * progress**self.gains.lateness)
        self.rank = self._within_band(self.level + correction)
        return self.rank

    def finish(self, lead: float, progress: float = 1.0) -> None:
        """End a contest with this lead. The next starts at the level."""
        self._learn(self._error(lead), self.gains.final)
        self.rank = self.level

    def _error(self, lead: float) -> float:
        if not -1 <= lead <= 1:
            raise ValueError(f"a lead runs from -1 to 1, not {lead}")
        return lead - self.margin

    def _learn(self, error: float, gain: float) -> None:
        limit = self.gains.lead_limit
        self.level = self._within_band(self.level + gain * max(-limit, min(limit, error)))

    def _within_band(self, rank: float) -> float:
        return float(max(self.band[0], min(self.band[1], rank)))
