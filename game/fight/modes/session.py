"""A match as it is fought: who presses the buttons, and who listens to what happens."""

from typing import Protocol

from game.fight.cpu.decision_log import DecisionLog
from game.fight.replay import MatchReplay
from game.fight.rules.buttons import Buttons
from game.fight.rules.events import Event
from game.fight.rules.match import Match, Phase, Setup
from game.timeline import Frame

from .match_stats import StatsCounter


class Controller(Protocol):
    """Whatever plays a side in place of a person."""

    log: DecisionLog | None

    def begin_round(self, match: Match) -> None: ...

    def buttons(self, match: Match) -> Buttons: ...

    def end_round(self, match: Match) -> None: ...


class MatchSession:
    def __init__(
        self,
        setup: Setup,
        controllers: tuple[Controller | None, Controller | None],
        tags: tuple[str, str],
        seed: int,
        rollback_frames: int = 0,
    ) -> None:
        """A side with no controller is a person's."""
        self.controllers = controllers
        first, second = (controller.log if controller else None for controller in controllers)
        self.replay = MatchReplay(setup, str(seed), tags, (first, second))
        self.timeline = self.replay.timeline(rollback_frames)
        counter = StatsCounter()
        self.local_side: int | None = None  # online: that of the player at this machine
        self.stats, self.life_gaps = counter.stats, counter.life_gaps
        self.timeline.confirmed_listeners += [counter.on_frame, self._follow_rounds]
        for controller in filter(None, controllers):
            controller.begin_round(self.match)

    @property
    def match(self) -> Match:
        return self.timeline.state

    @property
    def over(self) -> bool:
        return self.match.phase is Phase.OVER

    @property
    def people(self) -> int:
        return self.controllers.count(None)

    @property
    def blow_landed(self) -> bool:
        """Whether either side has done any damage yet."""
        return any(side.damage for side in self.stats)

    def tick(self, held: tuple[Buttons, Buttons] = (0, 0)) -> list[Event]:
        """Give the timeline both sides' buttons for one tick. `held` is what the people hold."""
        match = self.match
        first, second = (
            controller.buttons(match) if controller and match.phase is Phase.FIGHT else buttons
            for controller, buttons in zip(self.controllers, held, strict=True)
        )
        return self.timeline.record((first, second))

    def abandon(self) -> None:
        """End a round that is under way, so that leaving it hides nothing from the rating."""
        fight = self.match.fight
        if self.match.phase is Phase.FIGHT and (fight.p1.life, fight.p2.life) != self.match.setup.life:
            for controller in filter(None, self.controllers):
                controller.end_round(self.match)

    def _follow_rounds(self, frame: Frame[Match, Event]) -> None:
        for controller in filter(None, self.controllers):
            follow_rounds(controller, frame.state)


def follow_rounds(controller: Controller, match: Match) -> None:
    """Call with each confirmed frame, to tell the controller when a round begins or ends."""
    if not match.clock and match.phase is Phase.CALL:
        controller.begin_round(match)
    elif not match.clock and match.phase is Phase.FINISH:
        controller.end_round(match)
