"""What every learning fighter here shares: a learner, a rank, and a record of its last decision."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from ..adaptive import Learner, RankController, by_rank
from .actions import Action
from .choices import Choice, Intent
from .habits import Habit
from .observation import Observation

FULL_LIFE = 100.0


@dataclass(slots=True)
class Decision:
    """One decision, as the overlay shows it."""

    frame: int
    options: Sequence[tuple[Choice, float]]  # with their values in life points, the best first
    place: int  # of the one chosen, from 0
    objections: Mapping[Choice, str]  # a reason for each that was ruled out
    answering: Habit | None = None  # the habit that it played its best against, whatever its rank

    @property
    def choice(self) -> Choice:
        return self.options[self.place][0]

    @property
    def ruled_out(self) -> list[tuple[Choice, str]]:
        return [(choice, reason) for choice, reason in self.objections.items() if reason]


class RankedFighter(ABC):
    """Learns what its choices are worth, and plays the one that its rank points to."""

    reaction_frames: int

    def __init__(self, controller: RankController, seed: int | None = None) -> None:
        self.controller = controller
        self.exploration = 0.0  # the chance of a random choice; for training
        self.decision: Decision | None = None
        self.ranks: list[float] = []  # after each evaluation of this round, or of the last if none is on
        self._rng = Random(seed)
        self._intent = Intent()
        self._lead = 0.0  # in life points, at its last decision
        self._round_over = False

    @property
    def weakness(self) -> float:
        """How far down its list of choices it plays, from 0 to 1."""
        return self.controller.weakness

    @property
    def plainest_habit(self) -> Habit | None:
        """Of the player's habits that it has noticed, the one that it has seen most."""
        return None

    @abstractmethod
    def act(self, seen: Observation) -> Action: ...

    def evaluate(self, seen: Observation) -> None:
        self._begin_round()
        self.ranks.append(self.controller.evaluate(*_lead_and_progress(seen.me.life, seen.foe.life)))

    def end_round(self, my_life: float, foe_life: float) -> None:
        self.controller.finish(*_lead_and_progress(my_life, foe_life))
        self._lead, self._intent, self._round_over = 0.0, Intent(), True

    def _begin_round(self) -> None:
        if self._round_over:
            self.ranks, self._round_over = [], False

    def _explores(self) -> bool:
        return bool(self.exploration) and self._rng.random() < self.exploration


class TabularFighter(RankedFighter):
    """One whose values are a table."""

    choices: Sequence[Choice]

    def __init__(self, learner: Learner, controller: RankController, seed: int | None = None) -> None:
        if learner.table.actions != len(self.choices):
            raise ValueError(f"the table has {learner.table.actions} actions, not {len(self.choices)}")
        super().__init__(controller, seed)
        self.learner = learner

    def end_round(self, my_life: float, foe_life: float) -> None:
        self.learner.finish(my_life - foe_life - self._lead)
        super().end_round(my_life, foe_life)

    def _choose(
        self, seen: Observation, state: int, allowed: Sequence[int], blend: float, elapsed: float
    ) -> tuple[list[tuple[Choice, float]], int]:
        """Learn from the change in lead since the last choice, and make the next."""
        self._begin_round()
        lead = seen.me.life - seen.foe.life
        ranked = self.learner.rank(state, allowed, blend, lead - self._lead, elapsed)
        self._lead = lead
        place = self._rng.randrange(len(ranked)) if self._explores() else self._place(ranked)
        self.learner.commit(ranked[place][1])
        return [(self.choices[index], value) for value, index in ranked], place

    def _place(self, ranked: Sequence[tuple[float, int]]) -> int:
        return by_rank(len(ranked), self.weakness, self._rng)


def _lead_and_progress(my_life: float, foe_life: float) -> tuple[float, float]:
    return (my_life - foe_life) / FULL_LIFE, 1 - min(my_life, foe_life) / FULL_LIFE
