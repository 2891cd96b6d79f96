"""One side of an online match: predict the other's buttons, run on, and rerun when the real ones differ."""

import msgspec

from game.fight.modes.session import Controller, MatchSession, follow_rounds
from game.fight.replay import SIMULATION, MatchReplay
from game.fight.rules.buttons import Buttons
from game.fight.rules.events import Event
from game.fight.rules.match import Match, Phase, Setup
from game.timeline import Desync, Frame

from .messages import MOST_INPUTS, Inputs
from .view_feed import ViewFeed

MOST_PREDICTED = 16  # frames; beyond that the game waits


class RollbackMatch:
    """Both sides' inputs are lists with an entry for each frame of the timeline."""

    def __init__(
        self, number: int, setup: Setup, names: tuple[str, str], side: int, bot: Controller | None = None
    ) -> None:
        self.number, self.side, self._bot = number, side, bot
        self.session = MatchSession(setup, (None, None), names, 0, MOST_PREDICTED)
        self.timeline, self.session.local_side = self.session.timeline, side
        self.confirmed: Frame[Match, Event] = Frame(0, self.timeline.state.copy(), [])
        self.feed = ViewFeed(self.timeline)
        self.delay = 0  # frames between a press and its effect
        self.rollbacks = self.last_rollback = 0  # how many, and the frames that the latest reran
        self.waiting = 0  # ticks on end for which it has not been able to run a frame
        self._mine: list[Buttons] = []
        self._theirs: list[Buttons] = []
        self._guess: Buttons = 0  # of their buttons, in every frame that is not confirmed
        self._acknowledged = 0  # of mine
        self._checks = 0  # of the replay's checksums, those that are confirmed
        self._their_check = (0, 0)  # such a count, and the last checksum
        self.timeline.confirmed_listeners.append(self._on_confirmed)
        if bot:
            bot.begin_round(self.timeline.state)

    @property
    def over(self) -> bool:
        return self.confirmed.state.phase is Phase.OVER

    @property
    def checksum(self) -> int:
        """The last confirmed one."""
        return self.session.replay.checksums[self._checks - 1] if self._checks else 0

    def receive(self, inputs: Inputs) -> None:
        self._acknowledged = max(self._acknowledged, min(inputs.received, len(self._mine)))
        if inputs.first <= len(self._theirs) < self.timeline.frame + MOST_INPUTS:
            self._theirs += inputs.buttons[len(self._theirs) - inputs.first :]
        self._their_check = max(self._their_check, (inputs.checks, inputs.checksum))

    def outgoing(self, stamps: tuple[int, int], lead: float) -> Inputs:
        """Every input that the other side has not acknowledged, so that a lost datagram needs no reply."""
        first = self._acknowledged
        return Inputs(
            *stamps,
            match=self.number,
            frame=self.timeline.frame,
            lead=round(100 * lead),
            received=len(self._theirs),
            first=first,
            buttons=self._mine[first : first + MOST_INPUTS],
            checks=self._checks,
            checksum=self.checksum,
        )

    def tick(self, held: Buttons, delay: int) -> None:
        """Correct the past, then run a frame if one may be. `delay` is taken up between rounds.

        Raises Desync if the two games' checksums differ.
        """
        self._correct()
        timeline, match = self.timeline, self.timeline.state
        if match.phase is Phase.OVER or timeline.frame - len(self._theirs) >= MOST_PREDICTED:
            self.waiting += 1
        else:
            self.waiting = 0
            if match.phase is Phase.CALL:
                self.delay = delay
            if self._bot:
                held = self._bot.buttons(match) if match.phase is Phase.FIGHT else 0
            self._mine += [held] * (timeline.frame + 1 + self.delay - len(self._mine))
            timeline.record(self._inputs(timeline.frame))
            timeline.confirm(len(self._theirs))
        count, theirs = self._their_check
        if 0 < count <= self._checks and self.session.replay.checksums[count - 1] != theirs:
            raise Desync(f"checksum {count} differs")

    def run_out(self) -> None:
        """The other side has gone. If the result is settled, finish the win pose, which needs no buttons."""
        self._correct()
        if self.confirmed.state.decided:
            while not self.session.over:
                self.timeline.record((0, 0))
            self.timeline.confirm(self.timeline.frame)

    def replay(self) -> MatchReplay:
        """Of the confirmed frames."""
        whole, match = self.session.replay, self.confirmed.state
        return msgspec.structs.replace(
            whole,
            buttons=whole.buttons[: match.fought],
            checksums=whole.checksums[: self._checks],
            stopped_at=None if match.decided else self.confirmed.number,
        )

    def _inputs(self, index: int) -> tuple[Buttons, Buttons]:
        theirs = self._theirs[index] if index < len(self._theirs) else self._guess
        return (theirs, self._mine[index]) if self.side else (self._mine[index], theirs)

    def _correct(self) -> None:
        frame, guessed = self.timeline.frame, self._guess
        arrived = range(self.confirmed.number, min(frame, len(self._theirs)))
        wrong = next((index for index in arrived if self._theirs[index] != guessed), None)
        self._guess = self._theirs[-1] if self._theirs else 0
        if wrong is not None:
            self.rollbacks, self.last_rollback = self.rollbacks + 1, frame - wrong
            self.feed.cancel(self.timeline.roll_back([self._inputs(index) for index in range(wrong, frame)]))
        self.timeline.confirm(len(self._theirs))

    def _on_confirmed(self, frame: Frame[Match, Event]) -> None:
        self.confirmed = frame  # a timeline that can roll back never changes a state that it has confirmed
        self._checks += SIMULATION.is_checkpoint(frame.state)
        if self._bot:
            follow_rounds(self._bot, frame.state)
