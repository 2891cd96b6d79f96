"""A mission being played."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.assault.rules.inputs import Controls
from game.assault.rules.objectives import goal_text
from game.assault.session import MissionSession
from game.engine.context import Context
from game.engine.graphics.theme import TEAL
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets import controls_card
from game.engine.widgets.menu import Item
from game.engine.widgets.pause import Pause
from game.engine.widgets.prompts import Row, prompt_row

from . import hud, layout
from .banners import Banner
from .input_mapping import MissionInputMapper
from .mission_view import MissionView

READY_FRAMES = 50  # to find oneself on the board; any control cuts it short
LINGER_FRAMES, LEAST_LINGER_FRAMES = 130, 50  # after the end
SLOW_FRAMES = 40  # of half speed, at the end
INSPECTED_FRAME = 8  # of a turn: by then its moves and any charge are known
PLANNERS = {"nash": "Nash", "greedy": "Greedy"}


@dataclass(frozen=True)
class MissionHooks:
    """One attempt at a mission, and what comes of it."""

    session: MissionSession
    kicker: str
    keep: Callable[[], object]  # saves it; called once, as soon as it ends or is left
    results: Callable[[MissionView], Scene]
    restart: Back | None
    back: Back


def _switch_planner(session: MissionSession) -> None:
    session.planner = "greedy" if session.planner == "nash" else "nash"


class MissionScreen(Scene):
    def __init__(self, context: Context, sortie: MissionHooks) -> None:
        self._context, self._sortie = context, sortie
        self.session = session = sortie.session
        self.screen = MissionView(context, session, sortie.kicker, session.locked)
        self.screen.announce(Banner("Go", goal_text(session.mission), TEAL))
        self._steering = MissionInputMapper()
        planner = Item(
            "Planner",
            hint="See what the equilibrium buys. A mission played against a switched squad sets no records.",
            value=lambda: PLANNERS[session.planner],
            change=lambda _: _switch_planner(session),
        )
        leave = Item(
            "Leave mission", sortie.back, "" if sortie.restart else "This ends the run. Its score is kept."
        )
        items = [planner, Item("Restart", sortie.restart)] if sortie.restart else [planner]
        self.pause = Pause(context, controls_card.ASSAULT, [*items, leave], "turn")
        self._ready = READY_FRAMES
        self._frames_to_run = self._age = 0
        self._kept = False
        context.audio.music("assault")

    @property
    def playing(self) -> bool:
        return not self.pause.open

    @property
    def resting(self) -> bool:
        return self.pause.resting and not self._frames_to_run

    def interrupt(self) -> None:
        self.pause.show()

    def leave(self) -> None:
        if not self._kept:
            self._kept = True
            self._sortie.keep()

    def step(self, inputs: Input) -> Scene:
        if scene := self.pause.step(inputs):
            return scene
        if Control.OVERLAY in inputs.pressed:
            self._context.toggle_overlay()
        screen = self.screen
        screen.lens.inspecting = self.pause.inspecting
        if self.pause.inspecting:
            self._inspect(inputs)
        elif not self.pause.halted:
            self._frames_to_run = 0
            self._play(inputs)
        screen.arrange()
        linger = LEAST_LINGER_FRAMES if Control.CONFIRM in inputs.pressed else LINGER_FRAMES
        return self._sortie.results(screen) if screen.over_for > linger and not self.pause.open else self

    def _play(self, inputs: Input) -> None:
        self._age += 1
        controls = self._steering.controls(inputs, self.session.mission, self.screen.picture.camera)
        self._ready = 0 if controls.buttons else max(0, self._ready - 1)
        if self._ready:
            self.screen.animate(())
        elif not 0 < self.screen.over_for < SLOW_FRAMES // 2 or self._age % 2:
            self._tick(controls)

    def _inspect(self, inputs: Input) -> None:
        mission = self.session.mission
        self.screen.lens.pick(inputs, mission, self.screen.picture.camera)
        if Control.OPTION in inputs.pressed:
            _switch_planner(self.session)
            self._context.audio.play("toggle")
        if self.pause.advance and not self._frames_to_run:
            turn = mission.book.squad.turn_frames
            self._frames_to_run = (
                turn - mission.turn_frame + INSPECTED_FRAME if mission.turn_frame else INSPECTED_FRAME
            )
        if self._frames_to_run:
            self._frames_to_run -= 1
            tactical, self.session.tactical = self.session.tactical, False
            self._tick(Controls())
            self.session.tactical = tactical
        else:
            self.screen.picture.settle(mission)

    def _tick(self, controls: Controls) -> None:
        mission = self.session.mission
        happened = self.session.step(controls)
        self.screen.sound(happened, rumble=True)
        self.screen.animate(happened)
        if mission.frame in (mission.player.dash_at, mission.player.smoke_at) and not self.session.frozen:
            self._context.audio.play("ready")
        if mission.outcome:
            self.leave()

    def draw(self, canvas: pygame.Surface) -> None:
        context, session = self._context, self.session
        self.screen.draw(canvas)
        column = layout.hud_column(self.screen.window)
        if self.pause.inspecting:
            rows: list[Row] = [
                ((Control.LEFT, Control.RIGHT), "Pick an enemy"),
                (Control.OPTION, f"Planner: {PLANNERS[session.planner]}"),
            ]
            prompt_row(canvas, context, rows, (14, hud.BAR_Y - 7))
        else:
            hud.draw_abilities(canvas, context, column, session.mission)
            hud.draw_beat(canvas, column, session.mission, session.frozen)
        self.pause.draw(canvas)
