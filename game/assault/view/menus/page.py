"""A menu page under the sky of one of the settings."""

from functools import lru_cache

import pygame

from game.assault.rules.level import Setting
from game.shell import shapes
from game.shell.input.controls import Input
from game.shell.keeping import while_in_mode
from game.shell.scene import Scene
from game.shell.widgets.page import Page

from ..board import air
from ..scenery import tiles

SKY_DIMMING = 0.35


@while_in_mode
@lru_cache(maxsize=1)
def _dim_sky(setting: Setting) -> pygame.Surface:
    sky = tiles.sky(setting).copy()
    shapes.dim(sky, SKY_DIMMING)
    return sky


def draw_sky(canvas: pygame.Surface, setting: Setting, age: int) -> None:
    canvas.blit(_dim_sky(setting))
    air.draw_motes(canvas, setting, age)


class SkyPage(Page):
    age = 0

    @property
    def setting(self) -> Setting:
        return Setting.STATION

    def step(self, inputs: Input) -> Scene:
        self.age += 1
        self.context.audio.music("menu")
        return super().step(inputs)

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        draw_sky(canvas, self.setting, self.age)
