"""Records, verifies, seeks and rolls back a deterministic simulation. It knows neither mode."""

from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

State = TypeVar("State", bound="Copyable")
Input = TypeVar("Input")
Event = TypeVar("Event")


class Copyable(Protocol):
    def copy(self) -> Self: ...


@dataclass(frozen=True)
class Simulation(Generic[State, Input, Event]):
    """All that a timeline needs of a mode's rules."""

    step: Callable[[State, Input], list[Event]]  # changes the state in place
    checksum: Callable[[State], int]
    is_checkpoint: Callable[[State], bool]  # whether a recording holds the checksum of the state just reached
    takes_input: Callable[[State], bool]  # if not, the next frame is given `idle`, and records no input
    idle: Input


@dataclass
class Recording(Generic[Input]):
    inputs: list[Input] = field(default_factory=list)
    checksums: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Frame(Generic[State, Event]):
    """What a listener is told. The state is only good during the call."""

    number: int  # from 1
    state: State  # after the frame
    events: list[Event]


class Desync(ValueError):
    """A rerun is not what was recorded."""


class _Position(NamedTuple):
    frame: int
    inputs: int  # of the recording's, used so far
    checksums: int


class Timeline(Generic[State, Input, Event]):
    """`listeners` hear each event once, as soon as it happens: they make sound and effects.
    `confirmed_listeners` hear each frame once it can no longer be rolled back: they score and save.
    """

    def __init__(
        self,
        simulation: Simulation[State, Input, Event],
        state: State,
        recording: Recording[Input] | None = None,
        snapshot_frames: int = 120,
        rollback_frames: int = 0,
    ) -> None:
        self.simulation = simulation
        self.state = state
        """A seek or a rollback replaces this object, so do not hold on to it."""
        self.recording = recording or Recording()
        self.listeners: list[Callable[[Frame[State, Event]], object]] = []
        self.confirmed_listeners: list[Callable[[Frame[State, Event]], object]] = []
        self._position = _Position(0, 0, 0)
        self._snapshot_frames, self._rollback_frames = snapshot_frames, rollback_frames
        self._snapshots = [(self._position, state.copy())]
        # The last confirmed frame, then each one after it.
        self._recent: deque[tuple[_Position, State, list[Event]]] = deque([(*self._snapshots[0], [])])

    @property
    def frame(self) -> int:
        return self._position.frame

    @property
    def inputs_left(self) -> int:
        """Of the recording's, from the present frame on."""
        return len(self.recording.inputs) - self._position.inputs

    def record(self, inputs: Input) -> list[Event]:
        """Run a new frame, in place of whatever was recorded from here on."""
        events = self._record(inputs)
        self._tell(events)
        self.confirm(self.frame - self._rollback_frames)
        return events

    def play(self) -> list[Event]:
        """Run the next recorded frame. Raises Desync."""
        events = self._play()
        self._tell(events)
        return events

    def seek(self, frame: int, most_steps: int | None = None) -> None:
        """Go to `frame`, or `most_steps` towards it, telling no listener. Raises Desync."""
        position, state = self._snapshots[min(frame // self._snapshot_frames, len(self._snapshots) - 1)]
        if not position.frame <= self.frame <= frame:
            self._position, self.state = position, state.copy()
        for _ in range(frame - self.frame)[:most_steps]:
            self._play()
        self._recent = deque([(self._position, self.state.copy(), [])])

    def state_at(self, frame: int) -> State:
        """A copy of the state after an earlier frame. The timeline stays where it is. Raises Desync."""
        rerun = copy(self)
        rerun.state = self.state.copy()
        rerun.seek(frame)
        return rerun.state

    def verify(self, is_over: Callable[[State], bool]) -> None:
        """Run on until `is_over`, telling no listener. Raises Desync unless the recording ends there too."""
        while not is_over(self.state):
            self._play()
        if self.inputs_left:
            raise Desync("it goes on after its end")

    def roll_back(self, inputs: Sequence[Input]) -> list[tuple[int, Event]]:
        """Run the last frames again, one for each of `inputs`. Listeners hear only the events that are new.

        Returns the events that turn out not to have happened, each with its frame.
        """
        if len(inputs) >= len(self._recent):
            raise ValueError(f"only {len(self._recent) - 1} frames can be rolled back")
        undone = [self._recent.pop()[2] for _ in inputs][::-1]
        self._position, state, _ = self._recent[-1]
        self.state = state.copy()
        cancelled = []
        for corrected, heard in zip(inputs, undone, strict=True):
            events = self._record(corrected)
            if new := [event for event in events if event not in heard]:
                self._tell(new)
            cancelled += [(self.frame, event) for event in heard if event not in events]
        return cancelled

    def confirm(self, frame: int) -> None:
        """Frames up to this one will not be rolled back."""
        while len(self._recent) > 1 and self._recent[1][0].frame <= frame:
            self._recent.popleft()
            position, state, events = self._recent[0]
            for listener in self.confirmed_listeners:
                listener(Frame(position.frame, state, events))

    def _record(self, inputs: Input) -> list[Event]:
        recording, position = self.recording, self._position
        del recording.inputs[position.inputs :], recording.checksums[position.checksums :]
        del self._snapshots[position.frame // self._snapshot_frames + 1 :]
        if self.simulation.takes_input(self.state):
            recording.inputs.append(inputs)
        events = self._step()
        if self._position.checksums > position.checksums:
            recording.checksums.append(self.simulation.checksum(self.state))
        self._keep_snapshot()
        self._recent.append(
            (self._position, self.state.copy() if self._rollback_frames else self.state, events)
        )
        return events

    def _play(self) -> list[Event]:
        if not self.inputs_left and self.simulation.takes_input(self.state):
            raise Desync("it is cut short")
        checked = self._position.checksums
        events = self._step()
        recorded = self.recording.checksums[checked : self._position.checksums]
        if self._position.checksums > checked and recorded != [self.simulation.checksum(self.state)]:
            raise Desync(f"by frame {self.frame} it is not what was recorded")
        self._keep_snapshot()
        return events

    def _step(self) -> list[Event]:
        simulation, (frame, used, checked) = self.simulation, self._position
        takes_input = simulation.takes_input(self.state)
        events = simulation.step(self.state, self.recording.inputs[used] if takes_input else simulation.idle)
        self._position = _Position(
            frame + 1, used + takes_input, checked + simulation.is_checkpoint(self.state)
        )
        return events

    def _keep_snapshot(self) -> None:
        if self.frame == len(self._snapshots) * self._snapshot_frames:
            self._snapshots.append((self._position, self.state.copy()))

    def _tell(self, events: list[Event]) -> None:
        frame = Frame(self.frame, self.state, events)
        for listener in self.listeners:
            listener(frame)
