"""A replay being watched."""

import pygame

from game.assault.replay import MissionPlayback, MissionReplay
from game.assault.seeking import Bookmarks
from game.assault.view.board import icons
from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import PAPER
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.prompts import prompt
from game.engine.widgets.replay_controls import SPEEDS, ReplayControls

from . import hud, layout
from .mission_view import MissionView


class MissionReplayViewer(Scene):
    def __init__(self, context: Context, replay: MissionReplay, back: Back) -> None:
        self._context, self._back = context, back
        self.playback = MissionPlayback(replay)
        self._bookmarks = Bookmarks(self.playback)
        self._transport = ReplayControls(context, self.playback.frames)
        self.screen = MissionView(context, self.playback, "Replay", None, layout.REPLAY_WINDOW)
        self._seeking = self._warned = False
        context.audio.music("assault")

    @property
    def resting(self) -> bool:
        return self._transport.paused and not self._seeking

    def interrupt(self) -> None:
        self._transport.paused = True

    def step(self, inputs: Input) -> Scene:
        if Control.BACK in inputs.pressed:
            self._context.audio.play("back")
            return self._back()
        if Control.OVERLAY in inputs.pressed:
            self._context.toggle_overlay()
        wanted, screen = self._transport.step(inputs), self.screen
        ahead = wanted - self.playback.mission.frame
        if self._seeking or not 0 <= ahead <= max(SPEEDS):
            self._seek(wanted)
        else:
            self._play(ahead)
        screen.lens.inspecting = self._transport.paused and not self.playback.finished
        if self._transport.paused:
            screen.picture.settle(self.playback.mission)
            screen.lens.point(inputs, self.playback.mission, screen.picture.camera)
        if Control.OPTION in inputs.pressed:
            screen.lens.cycle(1, self.playback.mission)
        screen.arrange()
        if self.playback.diverged_at is not None and not self._warned:
            self._warned = True
            self._context.toast("From here this replay differs from what was recorded")
        return self

    def _play(self, frames: int) -> None:
        for _ in range(frames):
            happened = self.playback.step()
            self._bookmarks.keep(self.playback)
            self.screen.animate(happened)
            if frames == 1:
                self.screen.sound(happened)

    def _seek(self, wanted: int) -> None:
        self.playback = self._bookmarks.nearest(wanted, self.playback)
        for _ in self._bookmarks.slice_towards(wanted, self.playback):
            self.screen.lens.note(self.playback.report)
        self._seeking = self.playback.mission.frame < wanted
        self.screen.cut_to(self.playback)

    def draw(self, canvas: pygame.Surface) -> None:
        self.screen.draw(canvas)
        if self._seeking:
            text.place(canvas, icons.label("SEEKING", 40, PAPER), self.screen.window.center)
        self._transport.draw(canvas)
        if self._context.settings.overlay:
            prompt(canvas, self._context, Control.OPTION, "Next enemy", (14, hud.BAR_Y))
            self.screen.lens.draw_panel(canvas)  # the transport's corner reaches under it
