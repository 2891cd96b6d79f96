"""A rank controller that keeps contests close, and leaves the player's own play to decide them."""

from dataclasses import dataclass, field

from .rank import RANKS, RankController

# The least share of the way to a contest's performance that each moves.
LEVEL_RATE, RATING_RATE = 0.12, 0.04


@dataclass(frozen=True)
class Adaptation:
    """How the rank answers the lead. A lead runs from -1 to 1."""

    step: float = 1.0  # the most ranks that one evaluation moves
    reach: float = 3.5  # the most ranks between the rank and the level
    gain: float = 14.0  # ranks for each unit of lead
    urgency: float = 4.0  # multiplies the gain by up to this as the end nears
    earned_share: float = 0.28  # of the lead that there would be with no adapting, which it leaves alone
    lead_per_rank: float = 0.25  # what playing a whole contest one rank stronger is worth


@dataclass
class FairController(RankController):
    """Moves by steps, near the level. It shrinks a lead, but does not try to take it away.

    The level follows the player's `performance`: the rank at which the last contest would have been even.
    The `rating` is a slower mean of the same.
    """

    adaptation: Adaptation = Adaptation()
    contests: int = 0  # finished so far. The level moves further after the first few

    _progress: float = field(default=0.0, init=False)
    _eased: float = field(default=0.0, init=False)  # ranks weaker than the level, summed over the progress

    def __post_init__(self) -> None:
        super().__post_init__()
        self.performance = self.rating = self.level
        self._begin()

    def evaluate(self, lead: float, progress: float = 0.0) -> float:
        how = self.adaptation
        self._advance(progress)
        unadapted = lead + how.lead_per_rank * self._eased
        error = self._error(lead) - how.earned_share * unadapted
        offset = _clip(how.gain * (1 + (how.urgency - 1) * progress) * error, how.reach)
        self.rank = self._within_band(self.rank + _clip(self._centre + offset - self.rank, how.step))
        return self.rank

    def finish(self, lead: float, progress: float = 1.0) -> None:
        """A contest that ended early, at that `progress`, counts for less."""
        self._error(lead)
        self._advance(progress)
        self.performance = self.level + self._eased + lead / self.adaptation.lead_per_rank
        self.rating = rating_after(self.rating, self.contests, self.performance)
        self.level = self._within_band(level_after(self.level, self.contests, self.performance))
        self.contests += 1
        self._begin()

    @property
    def _centre(self) -> float:
        """The rank that should win by the margin."""
        return self.level - self.margin / self.adaptation.lead_per_rank

    def _begin(self) -> None:
        self.rank = self._within_band(self._centre)
        self._progress = self._eased = 0.0

    def _advance(self, progress: float) -> None:
        if not 0 <= progress <= 1:
            raise ValueError(f"progress runs from 0 to 1, not {progress}")
        self._eased += (self.rank - self.level) * (progress - self._progress)
        self._progress = progress


def level_after(level: float, contests: int, performance: float) -> float:
    """After one more contest, when there have been `contests` before it."""
    return _towards(level, performance, max(LEVEL_RATE, 1 / (contests + 1.5)))


def rating_after(rating: float, contests: int, performance: float) -> float:
    """As `level_after`. The first contests count for less in the end, being played far from the level."""
    return _towards(rating, performance, max(RATING_RATE, 1.4 / (contests + 1.4)))


def _towards(rank: float, performance: float, share: float) -> float:
    return max(1.0, min(float(RANKS), rank + share * (performance - rank)))


def _clip(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
