"""What to show of a match that is partly predicted: each event once, and no round's end until it is sure."""

from collections import deque
from typing import NamedTuple

from game.fight.replay import MatchTimeline
from game.fight.rules.events import Event
from game.fight.rules.match import Match
from game.timeline import Frame

STALE_FRAMES = 40  # an event that nobody has shown by then is dropped


class Update(NamedTuple):
    match: Match | None  # None holds the picture still
    events: list[Event]
    cancelled: list[Event]  # shown earlier, and did not happen
    confirmed: list[Frame[Match, Event]]


class ViewFeed:
    def __init__(self, timeline: MatchTimeline) -> None:
        self._timeline = timeline
        self._new: list[tuple[int, Event]] = []  # each with its frame
        self._cancelled: deque[Event] = deque(maxlen=STALE_FRAMES)
        self._confirmed: deque[Frame[Match, Event]] = deque(maxlen=STALE_FRAMES)
        self._rounds_confirmed = self._frame_shown = 0
        timeline.listeners.append(self._on_events)
        timeline.confirmed_listeners.append(self._on_confirmed)

    def cancel(self, events: list[tuple[int, Event]]) -> None:
        """Take what a rollback returns."""
        for timed in events:
            if timed in self._new:
                self._new.remove(timed)
            else:
                self._cancelled.append(timed[1])

    def take(self) -> Update:
        """All that has changed since the last call."""
        match, confirmed = self._timeline.state, [*self._confirmed]
        self._confirmed.clear()
        if len(match.rounds) > self._rounds_confirmed or self._timeline.frame == self._frame_shown:
            return Update(None, [], [], confirmed)
        events, cancelled = [], [*self._cancelled]
        for _, event in self._new:
            # A rerun often moves an event by a frame or a pixel. That is still the one that was shown.
            if shown := next((other for other in cancelled if event.is_like(other)), None):
                cancelled.remove(shown)
            else:
                events.append(event)
        self._new.clear()
        self._cancelled.clear()
        self._frame_shown = self._timeline.frame
        return Update(match.copy(), events, cancelled, confirmed)

    def _on_events(self, frame: Frame[Match, Event]) -> None:
        self._new += [(frame.number, event) for event in frame.events]

    def _on_confirmed(self, frame: Frame[Match, Event]) -> None:
        self._rounds_confirmed = len(frame.state.rounds)
        self._confirmed.append(frame)
        while self._new and self._new[0][0] < frame.number - STALE_FRAMES:
            del self._new[0]
