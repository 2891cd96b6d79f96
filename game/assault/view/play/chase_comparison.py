"""Shows the last few seconds twice, side by side: as the squad played them, and as a plain chase would."""

import pygame

from game.assault.chase_rerun import rerun
from game.assault.simulation import MissionFrame, MissionTimeline
from game.assault.view.board.camera import SMALLEST_TILE, BoardCamera, fitting_tile
from game.assault.view.board.renderer import BoardRenderer
from game.assault.view.board.unit_animation import PLAYER
from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, INK, MUTED, PAPER, WIDTH, Color
from game.engine.input.controls import Control, Input
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import Row, prompt_row
from game.frame_rate import STEPS_PER_SECOND

LEFT = pygame.Rect(16, 196, WIDTH // 2 - 24, 392)
RIGHT = LEFT.move_to(right=WIDTH - LEFT.left)
SMALLEST_WHOLE_TILE = 19  # px. A board that would need smaller tiles scrolls
HOLD_FRAMES = 75  # on the last picture, before both start again


class _Side:
    def __init__(self, context: Context, timeline: MissionTimeline, window: pygame.Rect) -> None:
        self._context, self.timeline, self._window = context, timeline, window
        timeline.listeners.append(self._show_events)
        self.rewind()

    def rewind(self) -> None:
        self.timeline.seek(0)
        mission, context = self.timeline.state, self._context
        tile = fitting_tile(mission.level, self._window)
        camera = BoardCamera(
            mission.level, tile if tile >= SMALLEST_WHOLE_TILE else SMALLEST_TILE, self._window
        )
        self._board = BoardRenderer(context.art("assault"), context.settings, mission, camera)
        self._board.follow(PLAYER, self._window)

    def step(self, running: bool) -> None:
        if running:
            self.timeline.play()
        self._board.step(self.timeline.state)
        self._board.follow(PLAYER, self._window)

    def _show_events(self, frame: MissionFrame) -> None:
        for event in frame.events:
            self._board.effects.show(event, frame.state)

    def draw(self, canvas: pygame.Surface, title: str, color: Color, how: str) -> None:
        window = self._window
        self._board.draw(canvas.subsurface((0, 0), window.bottomright), self.timeline.state)
        text.write(canvas, title, (window.left, window.top - 78), 32, color, "BoldItalic")
        text.write(canvas, how, (window.left, window.top - 40), 20, MUTED)


class ChaseComparison:
    """It lies over a paused mission or a replay, and changes neither."""

    def __init__(self, context: Context, timeline: MissionTimeline) -> None:
        self._context = context
        played, chased = rerun(timeline)
        self._frames, self._age = played.frame, 0
        self.squad, self.chase = _Side(context, played, LEFT), _Side(context, chased, RIGHT)
        self._paused = False
        self.open = True

    def step(self, inputs: Input) -> None:
        if {Control.BACK, Control.PAUSE} & inputs.pressed:
            self._context.audio.play("back")
            self.open = False
        self._paused ^= Control.CONFIRM in inputs.pressed
        if self._paused:
            return
        self._age = (self._age + 1) % (self._frames + HOLD_FRAMES)
        for side in (self.squad, self.chase):
            if self._age:
                side.step(running=self._age <= self._frames)
            else:
                side.rewind()

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)
        self.squad.draw(canvas, "THE SQUAD", EMBER, "What really happened.")
        self.chase.draw(
            canvas, "A PLAIN CHASE", PAPER, "Each walks straight at you, and strikes as soon as it can."
        )
        seconds = self._frames / STEPS_PER_SECOND
        text.write(canvas, "THE SAME MOMENT, TWICE", (LEFT.left, 18), 44, PAPER, "BoldItalic")
        words = f"The last {seconds:.0f} seconds, with your same presses. Compare where the enemies stand."
        text.write(canvas, words, (LEFT.left, 70), 22, GOLD)
        meter(
            canvas,
            (LEFT.left, LEFT.bottom + 30, RIGHT.right - LEFT.left, 8),
            self._age / max(1, self._frames),
            GOLD,
        )
        rows: list[Row] = [(Control.CONFIRM, "Play" if self._paused else "Pause"), (Control.BACK, "Back")]
        prompt_row(canvas, self._context, rows, (WIDTH // 2, HEIGHT - 40), "center")
