"""A learning fighter's ranks and decisions in a match. The overlay reads them, live and in a replay."""

from bisect import bisect_right
from typing import Annotated

from msgspec import Meta, Struct, field

from ai.adaptive.rank import RANKS
from ai.fighter import Decision, FighterView, RankedFighter, Stance
from ai.fighter.choices import CHOICES
from game.fight.rules.match import Match
from game.fight.rules.ruleset import MOST_FRAMES
from game.fight.rules.state import LIFE_POINT

MOST_RULED_OUT = 7  # of a decision's, which is all that the overlay has room for
DOINGS = {
    Stance.STANDING: "standing or walking",
    Stance.JUMPING: "jumping",
    Stance.JUMP_ATTACKING: "jumping",
    Stance.CROUCHING: "crouching",
    Stance.ATTACKING: "attacking high",
    Stance.CROUCH_ATTACKING: "attacking low",
    Stance.BLOCKING: "blocking",
}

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
    habit: Words = ""  # the plainest that it had noticed, with the count


class LoggedDecision(Struct, array_like=True, frozen=True):
    """One decision. Its options run from the best to the worst."""

    frame: Frame
    options: Annotated[tuple[tuple[Words, Points], ...], Meta(min_length=1, max_length=_MOST_OPTIONS)]
    chosen: Annotated[int, Meta(ge=0)]
    ruled_out: Annotated[tuple[tuple[Words, Words], ...], Meta(max_length=_MOST_OPTIONS)]  # with the reason
    foe: Words  # what it saw its foe doing; empty if that was not of the foe's choosing
    answering: Words = ""  # the habit against which it played its best, whatever its rank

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

    @property
    def last_habit(self) -> str:
        return next((sample.habit for sample in reversed(self.samples) if sample.habit), "")

    def samples_by(self, frame: int, most: int) -> list[RankSample]:
        """The last `most` samples taken by then."""
        end = bisect_right(self.samples, frame, key=lambda sample: sample.frame)
        return self.samples[max(0, end - most) : end]

    def decision_at(self, frame: int) -> LoggedDecision | None:
        end = bisect_right(self.decisions, frame, key=lambda decision: decision.frame)
        return self.decisions[end - 1] if end else None


class DecisionLogger:
    """Fills a log as an agent plays."""

    def __init__(self, agent: RankedFighter) -> None:
        self.log = DecisionLog(agent.controller.band)
        self._agent = agent
        self._noted: Decision | None = None

    def note_rank(self, match: Match, side: int, opening: bool = False) -> None:
        gap = (match.fight.fighters[1 - side].life - match.fight.fighters[side].life) / LIFE_POINT
        moment = match.moment if opening else match.moment + 1  # it shows once the coming frame has run
        habit = self._agent.plainest_habit
        self.log.samples.append(
            RankSample(moment, self._agent.controller.rank, gap, opening, str(habit or ""))
        )

    def note_decision(self, match: Match, foe: FighterView) -> None:
        """Log its last decision, if that is new. `foe` is as it then saw it."""
        decision = self._agent.decision
        if decision and decision is not self._noted:
            self._noted = decision
            options = tuple((choice.label, round(value, 2)) for choice, value in decision.options)
            ruled_out = tuple((choice.label, why) for choice, why in decision.ruled_out[:MOST_RULED_OUT])
            doing, answering = DOINGS.get(foe.stance, ""), str(decision.answering or "")
            self.log.decisions.append(
                LoggedDecision(match.moment + 1, options, decision.place, ruled_out, doing, answering)
            )
