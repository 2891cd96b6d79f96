"""Fights that are only watched: a replay, and the one behind an idle title screen."""

import pygame
from msgspec.structs import astuple

from game.engine.context import Context
from game.engine.input.controls import Click, Control, Input
from game.engine.scene import Back, Scene, behind_wipe
from game.engine.widgets.replay_controls import ReplayControls
from game.errors import BadInput
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback, MatchReplay
from game.fight.roster import roster
from game.fight.rules.match import SLOWDOWN, Phase
from game.fight.view.arena import STAGES, Arena
from game.fight.view.match_view import MatchView

MOST_TICKS_PLAYED = 8  # in one step; anything further is a cut
LONGEST_MOVE = 300  # frames
FURTHEST_BOX = 600  # px
CONTROLS_TICKS = 180  # that the controls stay up after a touch


@behind_wipe
def rerun(context: Context, replay: MatchReplay, back: Back) -> Scene:
    return MatchReplayViewer(context, MatchPlayback(replay), back)


class MatchReplayViewer(Scene):
    def __init__(self, context: Context, playback: MatchPlayback, back: Back) -> None:
        replay = playback.replay
        _check_art(playback)
        self._context, self.playback, self._back = context, playback, back
        self._ringside = MatchView(context, replay.setup, replay.tags, replay.diaries, players=0)
        self._ringside.follow(playback.match, None, audible=False)
        self._transport = ReplayControls(context, playback.length)
        self._untouched = 0

    def step(self, inputs: Input) -> Scene:
        if Control.BACK in inputs.pressed or Click.RIGHT in inputs.mouse.pressed:
            self._context.audio.play("back")
            return self._back()
        if Control.OVERLAY in inputs.pressed:
            self._ringside.toggle_overlay()
        playback, paused = self.playback, self._transport.paused
        self._untouched = 0 if inputs.active or paused else self._untouched + 1
        ticks = (wanted := self._transport.step(inputs)) - playback.position
        if 0 <= ticks <= MOST_TICKS_PLAYED:
            for left in reversed(range(ticks)):
                seen = not left or (left < SLOWDOWN and playback.match.phase is Phase.FINISH)
                self._ringside.follow(playback.match, playback.tick(), ticks <= 2, seen)
        else:
            playback.seek(wanted)
            self._ringside.follow(playback.match, None, audible=False)
        if paused:
            self._context.audio.crowd(0)
        self._ringside.step_overlays(playback.match.moment, self._transport.paused)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._ringside.draw(canvas)
        if self._untouched < CONTROLS_TICKS:
            self._transport.draw(canvas)

    def interrupt(self) -> None:
        self._transport.paused = True

    def leave(self) -> None:
        self._context.audio.crowd(0)

    @property
    def resting(self) -> bool:
        return self._transport.paused


def _check_art(playback: MatchPlayback) -> None:
    setup = playback.replay.setup
    for kit in setup.kits:
        if kit.key not in roster():
            raise BadInput(f"this replay has a fighter, {kit.key[:40]!r}, that this game cannot draw")
        for move in kit.moves.values():
            if move.frames > LONGEST_MOVE or max(map(abs, astuple(move.box))) > FURTHEST_BOX:
                raise BadInput(f"this replay has a move, {move.name!r}, too long or too large to draw")
    if setup.stage not in STAGES:
        raise BadInput(f"this replay has a stage, {setup.stage[:40]!r}, that this game cannot draw")


class Attract(Scene):
    """A silent bout, with no HUD."""

    def __init__(self, context: Context, bout: MatchSession, after: Back) -> None:
        self._bout, self._after = bout, after
        setup = bout.match.setup
        self._arena = Arena(setup.stage, (setup.kits[0].key, setup.kits[1].key), context.settings)
        self._arena.step(bout.match.fight, [])

    def step(self, inputs: Input) -> Scene:
        if (events := self._bout.tick()) is not None:
            self._arena.step(self._bout.match.fight, events)
        return self._after() if self._bout.over else self

    def draw(self, canvas: pygame.Surface) -> None:
        self._arena.draw(canvas, self._bout.match.between)
