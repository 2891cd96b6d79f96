"""Fights that are only watched: a replay, and the one behind an idle title screen."""

import pygame
from msgspec.structs import replace

from game.engine.context import Context
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene, behind_wipe
from game.engine.widgets.replay_controls import ReplayControls
from game.errors import BadInput
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback, MatchReplay
from game.fight.roster import drawing_fault
from game.fight.rules.match import Phase, Setup
from game.fight.view.arena import Arena, stage_names
from game.fight.view.match_view import MatchView

MOST_TICKS_PLAYED = 8  # in one step; anything further is a cut
MOST_TICKS_HEARD = 2
CONTROLS_TICKS = 180  # that the controls stay up after a touch


@behind_wipe
def rerun(context: Context, replay: MatchReplay, back: Back) -> Scene:
    return MatchReplayViewer(context, MatchPlayback(replay), back)


class MatchReplayViewer(Scene):
    def __init__(self, context: Context, playback: MatchPlayback, back: Back) -> None:
        replay = playback.replay
        self._context, self.playback, self._back = context, playback, back
        self._view = MatchView(context, _drawable(context, replay.setup), replay.tags, replay.logs, players=0)
        self._view.cut_to_match(playback.timeline.state)
        playback.timeline.listeners += [self._view.on_events, self._view.on_confirmed]
        self._controls = ReplayControls(context, playback.length)
        self._untouched = 0

    def step(self, inputs: Input) -> Scene:
        if inputs.cancelled:
            self._context.audio.play("back")
            return self._back()
        if Control.OVERLAY in inputs.pressed:
            self._view.toggle_overlay()
        timeline, paused = self.playback.timeline, self._controls.paused
        self._untouched = 0 if inputs.active or paused else self._untouched + 1
        ticks = (wanted := self._controls.step(inputs)) - timeline.frame
        if 0 <= ticks <= MOST_TICKS_PLAYED:
            self._view.muted = ticks > MOST_TICKS_HEARD
            for left in reversed(range(ticks)):
                timeline.play()
                match = timeline.state
                slow = match.phase is Phase.FINISH and left < match.rules.slowdown
                self._view.step(match, seen=not left or slow)
        else:
            timeline.seek(wanted)
            self._view.cut_to_match(timeline.state)
        if paused:
            self._context.audio.crowd(0)
        self._view.step_overlays(timeline.state.moment, self._controls.paused)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas)
        if self._untouched < CONTROLS_TICKS:
            self._controls.draw(canvas)

    def interrupt(self) -> None:
        self._controls.paused = True

    def leave(self) -> None:
        self._context.audio.crowd(0)

    @property
    def resting(self) -> bool:
        return self._controls.paused


def _drawable(context: Context, setup: Setup) -> Setup:
    """The first stage stands in for one whose mod has gone. Such a fighter borrows its art by itself."""
    for move in (move for kit in setup.kits for move in kit.moves.values()):
        if fault := drawing_fault(move):
            raise BadInput(f"this replay has a move, {move.name!r}, {fault}")
    stages = stage_names(context.content)
    return setup if setup.stage in stages else replace(setup, stage=stages[0])


class Attract(Scene):
    """A silent match, with no HUD."""

    def __init__(self, context: Context, session: MatchSession, after: Back) -> None:
        self._session, self._after = session, after
        setup = session.match.setup
        self._arena = Arena(
            context.art("fight"), setup.stage, (setup.kits[0].key, setup.kits[1].key), context.settings
        )
        self._arena.step(session.match.fight, [])

    def step(self, inputs: Input) -> Scene:
        events = self._session.tick()
        if not self._session.match.stood_still:
            self._arena.step(self._session.match.fight, events)
        return self._after() if self._session.over else self

    def draw(self, canvas: pygame.Surface) -> None:
        self._arena.draw(canvas, self._session.match.between)
