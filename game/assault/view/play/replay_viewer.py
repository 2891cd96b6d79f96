"""The screen that plays a replay."""

import pygame

from game.assault.cpu.turn_report import TurnReport
from game.assault.replay import MissionReplay, check_end, replay_timeline, seek_steps
from game.assault.simulation import MissionFrame
from game.assault.view.board import icons
from game.assault.view.overlay.panel import CHARTED_TURNS
from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import PAPER
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.prompts import prompt
from game.engine.widgets.replay_controls import SPEEDS, ReplayControls
from game.timeline import Desync

from . import hud, layout
from .chase_comparison import ChaseComparison
from .mission_view import MissionView
from .sounds import play_sounds

COMPARE = Control.SMOKE  # a key and a pad button that a replay has no other use for


class MissionReplayViewer(Scene):
    def __init__(self, context: Context, replay: MissionReplay, back: Back) -> None:
        self._art = context.art("assault")
        self._context, self._replay, self._back = context, replay, back
        self.timeline, self._frames = replay_timeline(replay), replay.frames
        self._controls = ReplayControls(context, self._frames)
        self.view = MissionView(context, self.timeline, lambda: "Replay", None, layout.REPLAY_WINDOW)
        self.timeline.listeners.append(self._play_sounds)
        self._turn = -1
        self._report: TurnReport | None = None
        self._comparison: ChaseComparison | None = None
        self._seeking = self._warned = self._audible = False
        context.audio.music("assault")

    @property
    def resting(self) -> bool:
        return self._controls.paused and not (self._seeking or self._comparison)

    def interrupt(self) -> None:
        self._controls.paused = True

    def step(self, inputs: Input) -> Scene:
        if self._comparison:
            self._comparison.step(inputs)
            self._comparison = self._comparison if self._comparison.open else None
            return self
        if Control.BACK in inputs.pressed:
            self._context.audio.play("back")
            return self._back()
        if Control.OVERLAY in inputs.pressed:
            self._context.toggle_overlay()
        wanted, view = self._controls.step(inputs), self.view
        try:
            self._go_to(wanted)
            if COMPARE in inputs.pressed:
                self._controls.paused = True
                self._comparison = ChaseComparison(self._context, self.timeline)
        except Desync:
            if not self._warned:
                self._warned = True
                self._context.toast("From here this replay differs from what was recorded")
        mission = self.timeline.state
        view.overlay.inspecting = self._controls.paused and self.timeline.frame < self._frames
        if self._controls.paused:
            view.board.settle(mission)
            view.overlay.point(inputs, mission, view.board.camera)
        if Control.OPTION in inputs.pressed:
            view.overlay.cycle(1, mission)
        view.arrange()
        return self

    def _go_to(self, frame: int) -> None:
        """Raises Desync."""
        timeline, ahead = self.timeline, frame - self.timeline.frame
        if self._seeking or not 0 <= ahead <= max(SPEEDS):
            try:
                timeline.seek(frame, seek_steps(timeline))
            finally:
                self._seeking = timeline.frame < frame
                self.view.cut(self._current_report())
        else:
            self._audible = ahead == 1
            for _ in range(ahead):
                timeline.play()
                self.view.animate(self._current_report())
        if timeline.frame == self._frames:
            check_end(self._replay, timeline.state)

    def _current_report(self) -> TurnReport | None:
        """The overlay's chart is also given the turns that a seek has passed over."""
        turn = (self.timeline.frame - 1) // self.timeline.state.ruleset.squad.turn_frames
        if turn != self._turn:
            for passed in range(max(self._turn + 1, turn - CHARTED_TURNS), turn):
                self.view.overlay.note(self._replay.report(passed))
            self._turn, self._report = turn, self._replay.report(turn)
        return self._report

    def _play_sounds(self, frame: MissionFrame) -> None:
        if self._audible:
            play_sounds(self._context, self.view.board.camera, frame)

    def draw(self, canvas: pygame.Surface) -> None:
        if self._comparison:
            self._comparison.draw(canvas)
            return
        self.view.draw(canvas)
        if self._seeking:
            text.place(canvas, icons.label(self._art, "SEEKING", 40, PAPER), self.view.window.center)
        self._controls.draw(canvas)
        prompt(canvas, self._context, COMPARE, "Compare with a chase", (14, hud.BAR_Y - 28))
        if self._context.settings.overlay:
            prompt(canvas, self._context, Control.OPTION, "Next enemy", (14, hud.BAR_Y))
            self.view.overlay.draw_panel(canvas)  # the replay's controls reach under it
