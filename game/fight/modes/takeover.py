"""Playing on from a frame of a replay, in place of one side."""

from ai.fighter import Bot
from game.fight.cpu.bot_controller import BotController
from game.fight.replay import SIMULATION, MatchPlayback, MatchTimeline
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Match, Phase
from game.fight.rules.state import LIFE_POINT, Fight
from game.timeline import Timeline

LEAD_IN_TICKS = 75  # of the replay itself, for the player to get their bearings and a bot its late view
LAST_CHANCE_FRAMES = 180  # before a round's end, where a takeover begins that was asked for after it
FINISH_TICKS = 110  # shown after a knock-out
DRILL_FRAMES = (40, 90)  # before and after the moment that is being practised


def lead_of(fight: Fight, side: int) -> float:
    return (fight.fighters[side].life - fight.fighters[1 - side].life) / LIFE_POINT


def rest_of_round(playback: MatchPlayback, frame: int) -> range:
    """The frames from this one, or the nearest in which buttons count, to its round's end."""
    fought = playback.round_at(frame)
    if frame >= fought.stop:
        frame = fought.stop - LAST_CHANCE_FRAMES
    return range(max(fought.start, frame), fought.stop)


def drill_of(playback: MatchPlayback, frame: int) -> range:
    """The frames round a moment."""
    fought, (before, after) = playback.round_at(frame), DRILL_FRAMES
    return range(max(fought.start, frame - before), min(fought.stop, frame + after))


class Attempt:
    """The player has `side` from the first of `frames`.

    With no `foe`, the other side presses what it did, and the attempt ends with `frames`. A bot fights
    the round out.
    """

    def __init__(
        self, playback: MatchPlayback, frames: range, side: int, foe: Bot | None = None, motions: bool = True
    ) -> None:
        self._buttons, self._side, self._motions = playback.replay.buttons, side, motions
        first = max(playback.round_at(frames.start).start, frames.start - LEAD_IN_TICKS)
        self.timeline: MatchTimeline = Timeline(SIMULATION, playback.match_at(first))
        self._foe = BotController(foe, self.match.fight, 1 - side) if foe else None
        self._recorded_ticks, self._length = frames.start - first, len(frames)
        self.ticks = -LEAD_IN_TICKS  # for which the player has had control
        self._lead = lead_of(playback.match_at(frames.start).fight, side)
        self.recorded_gain = lead_of(playback.match_at(frames.stop).fight, side) - self._lead

    @property
    def match(self) -> Match:
        return self.timeline.state

    @property
    def gain(self) -> float:
        """Life dealt less life lost, since the player took over."""
        return lead_of(self.match.fight, self._side) - self._lead

    @property
    def over(self) -> bool:
        match = self.match
        if match.phase is Phase.FIGHT:
            return self._foe is None and self.ticks >= self._length
        return match.clock >= min(FINISH_TICKS, match.rules.finish_ticks - 1)

    def tick(self, held: Buttons) -> bool:
        """Whether the match moved. It waits if there is too little of the round to lead in with."""
        if self.over:
            return False
        moves = self.ticks >= -self._recorded_ticks
        if moves:
            self.timeline.record(self._both(held) if self.match.phase is Phase.FIGHT else (0, 0))
        self.ticks += 1
        return moves

    def _both(self, held: Buttons) -> tuple[Buttons, Buttons]:
        match = self.match
        if self.ticks < 0:
            if self._foe:
                self._foe.look()
            return self._buttons[match.fought]
        match.fight.fighters[self._side].motions = self._motions
        theirs = self._foe.buttons() if self._foe else self._buttons[match.fought][1 - self._side]
        return (theirs, held) if self._side else (held, theirs)
