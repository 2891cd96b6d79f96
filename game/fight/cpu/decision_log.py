"""A learning fighter's ranks and decisions in a match. The overlay reads them, live and in a replay."""

from bisect import bisect_right
from typing import Annotated

from msgspec import Meta, Struct, field

from ai.adaptive.rank import RANKS
from ai.fighter.choices import CHOICES
from game.fight.rules.rule_set import MOST_FRAMES

_MOST_OPTIONS = len(CHOICES)
_EACH_FRAME = Meta(max_length=MOST_FRAMES)

Words = Annotated[str, Meta(max_length=60, pattern=r"^[^\x00-\x1f]*\Z")]
Rank = Annotated[float, Meta(ge=1, le=RANKS)]
Points = Annotated[float, Meta(ge=-1000, le=1000)]  # of life, of which a fighter has 100
Frame = Annotated[int, Meta(ge=0, le=10**6)]  # a `Match.moment`


class RankSample(Struct, array_like=True, frozen=True):
    """The rank as a round began, or after an evaluation."""

    frame: Frame
    rank: Rank
    gap: Points  # by which its foe led
    opening: bool = False  # of a round


class LoggedDecision(Struct, array_like=True, frozen=True):
    """One decision. Its options run from the best to the worst."""

    frame: Frame
    options: Annotated[tuple[tuple[Words, Points], ...], Meta(min_length=1, max_length=_MOST_OPTIONS)]
    chosen: Annotated[int, Meta(ge=0)]
    ruled_out: Annotated[tuple[tuple[Words, Words], ...], Meta(max_length=_MOST_OPTIONS)]  # with the reason
    foe: Words  # what it saw its foe doing; empty if that was not of the foe's choosing

    def __post_init__(self) -> None:
        if self.chosen >= len(self.options):
            raise ValueError("a decision chose what it had not weighed")


class DecisionLog(Struct):
    band: tuple[Rank, Rank] = (1, RANKS)
    samples: Annotated[list[RankSample], _EACH_FRAME] = field(default_factory=list, name="readings")
    decisions: Annotated[list[LoggedDecision], _EACH_FRAME] = field(default_factory=list, name="thoughts")

    @property
    def locked(self) -> bool:
        return self.band[0] == self.band[1]

    @property
    def mean_rank(self) -> float:
        return sum(sample.rank for sample in self.samples) / len(self.samples)

    def samples_by(self, frame: int, most: int) -> list[RankSample]:
        """The last `most` samples taken by then."""
        end = bisect_right(self.samples, frame, key=lambda sample: sample.frame)
        return self.samples[max(0, end - most) : end]

    def decision_at(self, frame: int) -> LoggedDecision | None:
        end = bisect_right(self.decisions, frame, key=lambda decision: decision.frame)
        return self.decisions[end - 1] if end else None
