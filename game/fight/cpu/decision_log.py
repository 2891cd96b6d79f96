"""What a learning fighter thought during a match: the overlay reads it, live and in a replay."""

from bisect import bisect_right
from typing import Annotated

from msgspec import Meta, Struct

from ai.adaptive.rank import RANKS
from ai.fighter.choices import CHOICES
from game.fight.rules.match import MOST_FRAMES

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
    readings: Annotated[list[RankSample], _EACH_FRAME] = []
    thoughts: Annotated[list[LoggedDecision], _EACH_FRAME] = []

    @property
    def locked(self) -> bool:
        return self.band[0] == self.band[1]

    @property
    def mean_rank(self) -> float:
        return sum(reading.rank for reading in self.readings) / len(self.readings)

    def readings_by(self, frame: int, most: int) -> list[RankSample]:
        """The last `most` readings taken by then."""
        end = bisect_right(self.readings, frame, key=lambda reading: reading.frame)
        return self.readings[max(0, end - most) : end]

    def thought_at(self, frame: int) -> LoggedDecision | None:
        end = bisect_right(self.thoughts, frame, key=lambda thought: thought.frame)
        return self.thoughts[end - 1] if end else None
