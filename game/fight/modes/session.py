"""A match as it is fought: who presses the buttons, and the records that are kept of it."""

from typing import Protocol

from game.fight.cpu.decision_log import DecisionLog
from game.fight.replay import MatchReplay
from game.fight.rules.buttons import Buttons
from game.fight.rules.events import Event
from game.fight.rules.match import Match, Phase, Setup
from game.fight.rules.state import LIFE_POINT

from .match_stats import StatsCounter

GAP_FRAMES = 50  # between samples of the life gap


class Controller(Protocol):
    """Whatever plays a side in place of a person."""

    diary: DecisionLog | None

    def begin_round(self, match: Match) -> None: ...

    def buttons(self, match: Match) -> Buttons: ...

    def end_round(self, match: Match) -> None: ...

    def save(self) -> None:
        """Keep whatever it has learned so far."""


class MatchSession:
    def __init__(
        self,
        setup: Setup,
        corners: tuple[Controller | None, Controller | None],
        tags: tuple[str, str],
        seed: int,
    ) -> None:
        """A side with no corner is a person's."""
        self.match = Match.start(setup)
        self.corners = corners
        first, second = (corner.diary if corner else None for corner in corners)
        self.replay = MatchReplay(setup, str(seed), tags, (first, second))
        self.gaps: list[float] = []  # life points by which the first side led
        self._scorer = StatsCounter()
        self.tallies = self._scorer.tallies
        for corner in filter(None, corners):
            corner.begin_round(self.match)

    @property
    def over(self) -> bool:
        return self.match.phase is Phase.OVER

    @property
    def people(self) -> int:
        return self.corners.count(None)

    def tick(self, held: tuple[Buttons, Buttons] = (0, 0)) -> list[Event] | None:
        """As `Match.tick`. `held` is what the people hold."""
        match, fight = self.match, self.match.fight
        if match.phase is Phase.FIGHT:
            return self._fight(held)
        events = match.tick()
        if match.fight is not fight:
            for corner in filter(None, self.corners):
                corner.begin_round(match)
        return events

    def save(self) -> None:
        for corner in filter(None, self.corners):
            corner.save()

    def _fight(self, held: tuple[Buttons, Buttons]) -> list[Event]:
        match, fight = self.match, self.match.fight
        first, second = (
            corner.buttons(match) if corner else buttons
            for corner, buttons in zip(self.corners, held, strict=True)
        )
        events = match.tick((first, second)) or []
        self.replay.record(match, (first, second))
        self._scorer.watch(fight, events)
        if match.fought % GAP_FRAMES == 0:
            self.gaps.append((fight.p1.life - fight.p2.life) / LIFE_POINT)
        if fight.outcome:
            for corner in filter(None, self.corners):
                corner.end_round(match)
            self.save()
        return events
