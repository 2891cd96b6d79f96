"""A replay's controls: pause, speed, single frames and seeking."""

from collections.abc import Sequence

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, MUTED, PAPER, WIDTH
from game.engine.input.controls import Click, Control, Input
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import Row, prompt_row
from game.frame_rate import STEPS_PER_SECOND

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
PROMPT_ROOM = 160  # px
SEEK_FRAMES = 3 * STEPS_PER_SECOND
PANEL = pygame.Rect(WIDTH // 2 - 360, HEIGHT - 66, 720, 63)  # below the fighters' feet
TRACK = pygame.Rect(PANEL.x + 96, PANEL.y + 12, PANEL.width - 216, 8)


def clock(frames: float) -> str:
    """Format a number of frames as minutes and seconds."""
    minutes, seconds = divmod(int(frames) // STEPS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class ReplayControls:
    def __init__(
        self, context: Context, length_frames: int, marks: Sequence[int] = (), more: Sequence[Row] = ()
    ) -> None:
        """`marks` are frames to point out on the bar. `more` are prompts for the scene's own controls."""
        self._marks, self._more = marks, more
        self._panel, self._track = (rect.inflate(PROMPT_ROOM * len(more), 0) for rect in (PANEL, TRACK))
        self._context, self._length = context, length_frames
        self._position = 0.0
        self._speed = SPEEDS.index(1)
        self.paused = False

    def seek(self, frame: int) -> None:
        self._position = clamp(frame, 0, self._length)

    def step(self, inputs: Input) -> int:
        """Return how many frames of the replay should have been played by now."""
        again, mouse = inputs.repeated, inputs.mouse
        if Control.CONFIRM in inputs.pressed or (mouse.clicked and not self._panel.collidepoint(mouse.at)):
            self.paused = not self.paused
            if self._position >= self._length:
                self._position = 0
        faster = (Control.UP in inputs.pressed) - (Control.DOWN in inputs.pressed)
        self._speed = int(clamp(self._speed + faster, 0, len(SPEEDS) - 1))
        if single := (Control.NEXT in again) - (Control.PREVIOUS in again):
            self.paused = True
        self._position += single + SEEK_FRAMES * inputs.menu_step[0]
        if Click.LEFT in mouse.held and self._track.inflate(16, 28).collidepoint(mouse.at):
            self._position = self._length * (mouse.at[0] - self._track.x) / self._track.width
        elif not self.paused:
            self._position += SPEEDS[self._speed]
        self._position = clamp(self._position, 0, self._length)
        self.paused |= self._position >= self._length
        return int(self._position)

    def draw(self, canvas: pygame.Surface) -> None:
        shapes.panel(canvas, self._panel, 215)
        middle = self._track.centery
        if self.paused:
            shapes.box(canvas, (self._panel.x + 20, middle - 8, 5, 16), GOLD, 1)
            shapes.box(canvas, (self._panel.x + 29, middle - 8, 5, 16), GOLD, 1)
        else:
            text.place(canvas, shapes.arrow((1, 0), 18, GOLD), (self._panel.x + 28, middle))
        text.write(
            canvas,
            f"{SPEEDS[self._speed]}×",
            (self._panel.x + 44, middle - 1),
            20,
            PAPER,
            "SemiBold",
            "midleft",
        )
        share = self._position / max(1, self._length)
        meter(canvas, self._track, share, GOLD)
        for mark in self._marks:
            x = self._track.x + self._track.width * mark / max(1, self._length)
            canvas.fill(EMBER, (x - 1, self._track.y - 4, 3, self._track.height + 8))
            text.place(canvas, shapes.arrow((0, 1), 12, EMBER), (x + 1, self._track.y - 8))
        text.place(canvas, shapes.disc(7, PAPER), (self._track.x + share * self._track.width, middle))
        times = f"{clock(self._position)} / {clock(self._length)}"
        text.write(canvas, times, (self._panel.right - 20, middle - 1), 20, MUTED, anchor="midright")
        rows: list[Row] = [
            (Control.CONFIRM, "Play" if self.paused else "Pause"),
            ((Control.LEFT, Control.RIGHT), "Seek"),
            ((Control.DOWN, Control.UP), "Speed"),
            ((Control.PREVIOUS, Control.NEXT), "Frame"),
            *self._more,
            (Control.BACK, "Back"),
        ]
        prompt_row(canvas, self._context, rows, (self._panel.centerx, self._panel.bottom - 19), "center")
