"""The screen on which a mission is played."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.assault.rules.events import Ended
from game.assault.rules.inputs import Controls
from game.assault.rules.objectives import goal_text
from game.assault.rules.state import MissionOutcome
from game.assault.session import MissionSession
from game.assault.simulation import MissionFrame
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
from .chase_comparison import ChaseComparison
from .defeat_recap import DefeatRecap
from .hints import LevelHints, tool_hints
from .input_mapping import MissionInputMapper
from .mission_view import MissionView
from .sounds import play_sounds

READY_FRAMES = 50  # to find oneself on the board; any control cuts it short
LINGER_FRAMES, LEAST_LINGER_FRAMES = 130, 50  # after the end
MOST_TOOL_HINTS = 3  # in one mission
RECAP_DELAY = 80  # frames after a defeat
SLOW_FRAMES = 40  # of half speed, at the end
INSPECTED_FRAME = 8  # of a turn: by then its moves and any charge are known
PLANNERS = {"nash": "Nash", "greedy": "Greedy"}


@dataclass(frozen=True)
class MissionHooks:
    """A session, and what the screen calls when it ends."""

    session: MissionSession
    kicker: Callable[[], str]
    save: Callable[[], object]  # called once, as soon as it ends or is left
    results: Callable[[MissionView], Scene]
    restart: Back | None  # None in a run
    back: Back
    recorded: bool = True


def _switch_planner(session: MissionSession) -> None:
    session.planner = "greedy" if session.planner == "nash" else "nash"


class MissionScreen(Scene):
    def __init__(self, context: Context, hooks: MissionHooks) -> None:
        self._context, self._hooks = context, hooks
        self.session = session = hooks.session
        self.view = MissionView(context, session.timeline, hooks.kicker, session.locked)
        self.hints = LevelHints(session.mission.level.hints or self._unseen_tool_hints())
        session.timeline.listeners.append(partial(play_sounds, context, self.view.board.camera, rumble=True))
        session.timeline.confirmed_listeners += [self.hints.advance, self._save_at_the_end]
        self.view.announce(Banner("Go", goal_text(session.mission), TEAL))
        self._input_mapper = MissionInputMapper()
        planner = Item(
            "Planner",
            hint="See what the equilibrium buys. A mission played against a switched squad sets no records.",
            value=lambda: PLANNERS[session.planner],
            change=lambda _: _switch_planner(session),
        )
        compare = Item(
            "Compare with a chase",
            self._compare,
            "See the last few seconds again, beside enemies that only walk at you.",
        )
        if hooks.restart:
            warning = "Once a blow has landed, this counts as a loss." if hooks.recorded else ""
            exits = [
                Item("Restart", partial(self._leave_for, hooks.restart), warning),
                Item("Leave mission", partial(self._leave_for, hooks.back), warning),
            ]
        else:
            warning = "This stage will begin again, with the health that you have now."
            exits = [Item("Save and leave", partial(self._leave_for, hooks.back), warning)]
        self.pause = Pause(context, controls_card.ASSAULT, [planner, compare, *exits], "turn")
        self._comparison: ChaseComparison | None = None
        self.recap: DefeatRecap | None = None
        self._ready = READY_FRAMES
        self._frames_to_run = self._age = 0
        self._saved = False
        context.audio.music("assault")

    def _unseen_tool_hints(self) -> list[str]:
        shown = self._context.hints_shown
        unseen = [hint for hint in tool_hints(self.session.mission.level) if hint not in shown][
            :MOST_TOOL_HINTS
        ]
        shown.update(unseen)
        return unseen

    @property
    def playing(self) -> bool:
        return not self.pause.open

    @property
    def resting(self) -> bool:
        return self.pause.resting and not (self._frames_to_run or self._comparison)

    def interrupt(self) -> None:
        if not self.recap:
            self.pause.show()

    def leave(self) -> None:
        if not self._saved:
            self._saved = True
            self.session.abandon()
            self._hooks.save()

    def _save_at_the_end(self, frame: MissionFrame) -> None:
        if any(isinstance(event, Ended) for event in frame.events):
            self.leave()

    def _leave_for(self, following: Back) -> Scene:
        """Save first, so that the next screen shows this result."""
        self.leave()
        return following()

    def _compare(self) -> None:
        self._comparison = ChaseComparison(self._context, self.session.timeline)

    def step(self, inputs: Input) -> Scene:
        if self.recap:
            self.recap.step(inputs)
            return self if self.recap.open else self._hooks.results(self.view)
        if self._comparison:
            self._comparison.step(inputs)
            self._comparison = self._comparison if self._comparison.open else None
            return self
        if scene := self.pause.step(inputs):
            return scene
        if Control.OVERLAY in inputs.pressed:
            self._context.toggle_overlay()
        view = self.view
        view.overlay.inspecting = self.pause.inspecting
        if self.pause.inspecting:
            self._inspect(inputs)
        elif not self.pause.halted:
            self._frames_to_run = 0
            self._play(inputs)
        view.arrange()
        if (
            view.over_for > RECAP_DELAY
            and self.session.mission.outcome is MissionOutcome.LOST
            and not self.pause.open
        ):
            self.recap = DefeatRecap(self._context, self.session.timeline, view)
        linger = LEAST_LINGER_FRAMES if Control.CONFIRM in inputs.pressed else LINGER_FRAMES
        return self._hooks.results(view) if view.over_for > linger and not self.pause.open else self

    def _play(self, inputs: Input) -> None:
        self._age += 1
        controls = self._input_mapper.controls(inputs, self.session.mission, self.view.board.camera)
        self._ready = 0 if controls.buttons else max(0, self._ready - 1)
        if self._ready:
            self._animate()
        elif not 0 < self.view.over_for < SLOW_FRAMES // 2 or self._age % 2:
            self._tick(controls)

    def _inspect(self, inputs: Input) -> None:
        mission = self.session.mission
        self.view.overlay.pick(inputs, mission, self.view.board.camera)
        if Control.OPTION in inputs.pressed:
            _switch_planner(self.session)
            self._context.audio.play("toggle")
        if self.pause.advance and not self._frames_to_run:
            turn = mission.ruleset.squad.turn_frames
            self._frames_to_run = (
                turn - mission.turn_frame + INSPECTED_FRAME if mission.turn_frame else INSPECTED_FRAME
            )
        if self._frames_to_run:
            self._frames_to_run -= 1
            tactical, self.session.tactical = self.session.tactical, False
            self._tick(Controls())
            self.session.tactical = tactical
        else:
            self.view.board.settle(mission)

    def _tick(self, controls: Controls) -> None:
        self.session.step(controls)
        self._animate()

    def _animate(self) -> None:
        self.view.animate(self.session.report, self.hints.current)

    def draw(self, canvas: pygame.Surface) -> None:
        if cover := self.recap or self._comparison:
            cover.draw(canvas)
            return
        context, session = self._context, self.session
        self.view.draw(canvas)
        column = layout.hud_column(self.view.window)
        if self.pause.inspecting:
            rows: list[Row] = [
                ((Control.LEFT, Control.RIGHT), "Pick an enemy"),
                (Control.OPTION, f"Planner: {PLANNERS[session.planner]}"),
            ]
            prompt_row(canvas, context, rows, (14, hud.BAR_Y - 7))
        else:
            hud.draw_abilities(canvas, context, column, session.mission)
            hud.draw_turn_timer(canvas, column, session.mission, session.frozen)
        self.pause.draw(canvas)
