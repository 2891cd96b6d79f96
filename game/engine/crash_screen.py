"""The last screen after an unexpected error, for players who have no terminal to read."""

import pygame

from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import INK
from game.engine.input.controls import Control, Input
from game.engine.scene import Quit, Scene
from game.engine.widgets.page import MARGIN, MENU_TOP, draw_heading
from game.engine.widgets.prompts import prompt_row
from game.frame_rate import STEPS_PER_SECOND

IGNORE_INPUT_FRAMES = STEPS_PER_SECOND  # the player was pressing buttons a moment ago
SHOWN_FRAMES = 20 * STEPS_PER_SECOND


class CrashNotice(Scene):
    def __init__(self, context: Context, words: str) -> None:
        self._context, self._words = context, words
        self._age = 0

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        dismissed = self._age > IGNORE_INPUT_FRAMES and {Control.CONFIRM, Control.BACK} & inputs.pressed
        return Quit() if dismissed or self._age > SHOWN_FRAMES else self

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "The game has to stop", "Sorry")
        text.paragraph(canvas, self._words, (MARGIN, MENU_TOP), 1100, 28)
        prompt_row(canvas, self._context, [(Control.CONFIRM, "Close")])
