"""A menu page under the sky of one of the settings."""

from functools import cached_property, lru_cache

import pygame

from game.assault.rules.level import Level, Setting
from game.assault.view.board import smoke_and_weather
from game.assault.view.board.level_preview import preview
from game.assault.view.scenery import tiles
from game.engine.debounce import Debounced
from game.engine.graphics import shapes
from game.engine.input.controls import Input
from game.engine.scene import Scene
from game.engine.widgets.page import Page

from .cards import PREVIEW

SKY_DIMMING = 0.35


@lru_cache(maxsize=2)
def _dim_sky(setting: Setting) -> pygame.Surface:
    sky = tiles.sky(setting).copy()
    shapes.dim(sky, SKY_DIMMING)
    return sky


def draw_sky(canvas: pygame.Surface, setting: Setting, age: int) -> None:
    canvas.blit(_dim_sky(setting))
    smoke_and_weather.draw_motes(canvas, setting, age)


def _prepared(level: Level | None) -> Level | None:
    if level:
        _dim_sky(level.setting)
        preview(level, PREVIEW)
    return level


class SkyPage(Page):
    age = 0

    @property
    def selected(self) -> Level | None:
        """Override to name the level that the page is about."""
        return None

    @cached_property
    def _preview(self) -> Debounced[Level | None, Level | None]:
        return Debounced(_prepared, self.selected)

    @property
    def shown(self) -> Level | None:
        """The level to draw. It follows `selected` once that has stayed the same for a moment."""
        return self._preview.value

    def step(self, inputs: Input) -> Scene:
        self.age += 1
        self.context.audio.music("menu")
        following = super().step(inputs)
        self._preview.follow(self.selected)
        return following

    def draw_backdrop(self, canvas: pygame.Surface) -> None:
        draw_sky(canvas, self.shown.setting if self.shown else Setting.STATION, self.age)
