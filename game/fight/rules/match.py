"""A match: rounds, with the calls before them and the slow motion after."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct

from .buttons import Buttons
from .events import Event
from .frame_data import Kit
from .ruleset import Rules
from .state import FULL_LIFE, Fight, new_fight
from .step import step

Life = Annotated[int, Meta(ge=1, le=FULL_LIFE)]
RoundsToWin = Annotated[int, Meta(ge=1, le=3)]


class Setup(Struct, frozen=True):
    kits: tuple[Kit, Kit]
    stage: str
    rules: Rules
    rounds_to_win: RoundsToWin = 2
    life: tuple[Life, Life] = (FULL_LIFE, FULL_LIFE)  # at the start of each round
    motions: tuple[bool, bool] = (True, True)  # whether each side can start a move by its motion

    @property
    def title(self) -> str:
        return " v ".join(kit.name for kit in self.kits)

    def new_round(self) -> Fight:
        fight = new_fight(*self.kits, self.rules)
        fight.p1.life, fight.p2.life = self.life
        fight.p1.motions, fight.p2.motions = self.motions
        return fight


class Phase(Enum):
    CALL = auto()
    FIGHT = auto()
    FINISH = auto()
    OVER = auto()


@dataclass(frozen=True)
class RoundResult:
    """How a round ended."""

    winner: int | None
    timed_out: bool
    frames: int
    life: tuple[int, int]

    @property
    def perfect(self) -> bool:
        return self.winner is not None and self.life[self.winner] == FULL_LIFE


@dataclass
class Match:
    setup: Setup
    fight: Fight
    phase: Phase = Phase.CALL
    clock: int = 0  # ticks since the phase began
    fought: int = 0  # frames in which the buttons counted, over all rounds
    rounds: tuple[RoundResult, ...] = ()
    stood_still: bool = False  # the last tick fell between two frames of slow motion

    @classmethod
    def start(cls, setup: Setup) -> "Match":
        return cls(setup, setup.new_round())

    def copy(self) -> "Match":
        return replace(self, fight=self.fight.copy())

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def round_index(self) -> int:
        """Of the round on the screen, from 0."""
        return len(self.rounds) - (self.fight.outcome is not None)

    @property
    def just_fought(self) -> bool:
        """Whether the buttons counted in the last tick."""
        return self.clock > 0 if self.phase is Phase.FIGHT else self.phase is Phase.FINISH and not self.clock

    @property
    def wins(self) -> tuple[int, int]:
        winners = [ended.winner for ended in self.rounds]
        return winners.count(0), winners.count(1)

    @property
    def moment(self) -> int:
        """Frames fought, plus one for each new round: a round's end is not the next one's start."""
        return self.fought + self.round_index

    @property
    def decided(self) -> bool:
        return max(self.wins) == self.setup.rounds_to_win or len(self.rounds) == self.rules.most_rounds

    @property
    def winner(self) -> int | None:
        """The side with more rounds, or None if they have as many."""
        first, second = self.wins
        return None if first == second else int(second > first)

    @property
    def final_round(self) -> bool:
        """Whether the round about to be fought is the first that would settle a match of several."""
        if not self.rounds:
            return False
        if 0 < min(self.wins) == self.setup.rounds_to_win - 1:
            return self.rounds[-1].winner is not None
        return len(self.rounds) == self.rules.most_rounds - 1

    @property
    def slow(self) -> bool:
        finishing = (
            self.phase is Phase.FINISH and self.clock < self.rules.slow_ticks and not self.fight.hitstop
        )
        return finishing and not self.rounds[-1].timed_out

    @property
    def between(self) -> float:
        """How far the picture should be from the frame before (0) to the present one (1)."""
        return (self.clock % self.rules.slowdown + 1) / self.rules.slowdown if self.slow else 1.0

    def tick(self, buttons: tuple[Buttons, Buttons] = (0, 0)) -> list[Event]:
        """Advance a sixtieth of a second on the screen."""
        self.clock += 1
        self.stood_still = False
        if self.phase is Phase.FIGHT:
            return self._fight(buttons)
        if self.phase is Phase.CALL:
            if self.clock == self.rules.call_ticks:
                self._enter(Phase.FIGHT)
            return []
        if self.phase is Phase.FINISH and self.clock == self.rules.finish_ticks:
            self._enter(Phase.OVER if self.decided else Phase.CALL)
            if not self.decided:
                self.fight = self.setup.new_round()
                return []
        if self.slow and self.clock % self.rules.slowdown:
            self.stood_still = True
            return []
        return step(self.fight, (0, 0))

    def _fight(self, buttons: tuple[Buttons, Buttons]) -> list[Event]:
        fight = self.fight
        events = step(fight, buttons)
        self.fought += 1
        if outcome := fight.outcome:
            life = (fight.p1.life, fight.p2.life)
            self.rounds += (RoundResult(outcome.winner, outcome.timed_out, outcome.frame, life),)
            self._enter(Phase.FINISH)
        return events

    def _enter(self, phase: Phase) -> None:
        self.phase, self.clock = phase, 0
