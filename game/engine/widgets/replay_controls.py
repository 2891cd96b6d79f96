"""A replay's controls: pause, speed, single frames and seeking."""

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import GOLD, HEIGHT, MUTED, PAPER, WIDTH
from game.engine.input.controls import Click, Control, Input
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import Row, prompt_row
from game.frame_rate import STEPS_PER_SECOND

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SEEK_FRAMES = 3 * STEPS_PER_SECOND
PANEL = pygame.Rect(WIDTH // 2 - 360, HEIGHT - 66, 720, 63)  # below the fighters' feet
TRACK = pygame.Rect(PANEL.x + 96, PANEL.y + 12, PANEL.width - 216, 8)


def clock(frames: float) -> str:
    """Format a number of frames as minutes and seconds."""
    minutes, seconds = divmod(int(frames) // STEPS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class ReplayControls:
    def __init__(self, context: Context, length_frames: int) -> None:
        self._context, self._length = context, length_frames
        self._position = 0.0
        self._speed = SPEEDS.index(1)
        self.paused = False

    def step(self, inputs: Input) -> int:
        """Return how many frames of the replay should have been played by now."""
        again, mouse = inputs.repeated, inputs.mouse
        if Control.CONFIRM in inputs.pressed or (mouse.clicked and not PANEL.collidepoint(mouse.at)):
            self.paused = not self.paused
            if self._position >= self._length:
                self._position = 0
        faster = (Control.UP in inputs.pressed) - (Control.DOWN in inputs.pressed)
        self._speed = int(clamp(self._speed + faster, 0, len(SPEEDS) - 1))
        if single := (Control.NEXT in again) - (Control.PREVIOUS in again):
            self.paused = True
        self._position += single + SEEK_FRAMES * inputs.menu_step[0]
        if Click.LEFT in mouse.held and TRACK.inflate(16, 28).collidepoint(mouse.at):
            self._position = self._length * (mouse.at[0] - TRACK.x) / TRACK.width
        elif not self.paused:
            self._position += SPEEDS[self._speed]
        self._position = clamp(self._position, 0, self._length)
        self.paused |= self._position >= self._length
        return int(self._position)

    def draw(self, canvas: pygame.Surface) -> None:
        shapes.panel(canvas, PANEL, 215)
        middle = TRACK.centery
        if self.paused:
            shapes.box(canvas, (PANEL.x + 20, middle - 8, 5, 16), GOLD, 1)
            shapes.box(canvas, (PANEL.x + 29, middle - 8, 5, 16), GOLD, 1)
        else:
            text.place(canvas, shapes.arrow((1, 0), 18, GOLD), (PANEL.x + 28, middle))
        text.write(
            canvas, f"{SPEEDS[self._speed]}×", (PANEL.x + 44, middle - 1), 20, PAPER, "SemiBold", "midleft"
        )
        share = self._position / max(1, self._length)
        meter(canvas, TRACK, share, GOLD)
        text.place(canvas, shapes.disc(7, PAPER), (TRACK.x + share * TRACK.width, middle))
        times = f"{clock(self._position)} / {clock(self._length)}"
        text.write(canvas, times, (PANEL.right - 20, middle - 1), 20, MUTED, anchor="midright")
        rows: list[Row] = [
            (Control.CONFIRM, "Play" if self.paused else "Pause"),
            ((Control.LEFT, Control.RIGHT), "Seek"),
            ((Control.DOWN, Control.UP), "Speed"),
            ((Control.PREVIOUS, Control.NEXT), "Frame"),
            (Control.BACK, "Back"),
        ]
        prompt_row(canvas, self._context, rows, (PANEL.centerx, PANEL.bottom - 19), "center")
