"""Attract mode: when the title screen is idle, two computer players fight one round after another."""

from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import PAPER, WIDTH
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene, behind_wipe
from game.fight.view import entry as fight
from game.menus.logo import draw_small_logo


@behind_wipe
def demonstration(context: Context, back: Back, seed: int) -> Scene:
    return AttractMode(fight.attract(context, partial(demonstration, context, back, seed + 1), seed), back)


class AttractMode(Scene):
    def __init__(self, fight: Scene, back: Back) -> None:
        self._fight, self._back = fight, back

    def step(self, inputs: Input) -> Scene:
        if inputs.active:
            return self._back()
        following = self._fight.step(inputs)
        return self if following is self._fight else following

    def draw(self, canvas: pygame.Surface) -> None:
        self._fight.draw(canvas)
        draw_small_logo(canvas)
        text.write(canvas, "PRESS ANY BUTTON", (WIDTH / 2, 130), 24, PAPER, "SemiBold", "center", shadow=True)
