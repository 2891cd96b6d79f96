"""A menu page under the sky of one of the settings."""

from collections.abc import Sequence
from functools import cached_property, partial

import pygame

from game.assault.rules.level import Level, Setting
from game.assault.view.board import smoke_and_weather
from game.assault.view.board.level_preview import preview
from game.assault.view.scenery import tiles
from game.engine.debounce import Debounced
from game.engine.graphics import shapes
from game.engine.graphics.art import Art, baked
from game.engine.input.controls import Input
from game.engine.scene import Scene
from game.engine.widgets.page import SIDE, Page

from .cards import PREVIEW

SKY_DIMMING = 0.35


@baked
def _dim_sky(art: Art, setting: Setting) -> pygame.Surface:
    sky = tiles.sky(art, setting).copy()
    shapes.dim(sky, SKY_DIMMING)
    return sky


def draw_sky(art: Art, canvas: pygame.Surface, setting: Setting, age: int) -> None:
    canvas.blit(_dim_sky(art, setting))
    smoke_and_weather.draw_weather(art, canvas, setting, age)


def _prepared(art: Art, level: Level | None) -> Level | None:
    if level:
        _dim_sky(art, level.setting)
        preview(art, level, PREVIEW)
    return level


class SkyPage(Page):
    age = 0
    levels: Sequence[Level | None] = ()  # by row of the menu

    @property
    def art(self) -> Art:
        return self.context.art("assault")

    @property
    def selected(self) -> Level | None:
        """The level that the selected row is about."""
        return self.levels[self.menu.index] if self.levels else None

    @cached_property
    def _preview(self) -> Debounced[Level | None, Level | None]:
        return Debounced(partial(_prepared, self.art), self.selected)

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
        draw_sky(self.art, canvas, self.shown.setting if self.shown else Setting.STATION, self.age)

    def draw_side(self, canvas: pygame.Surface) -> None:
        if self.shown:
            canvas.blit(preview(self.art, self.shown, PREVIEW), SIDE)
