"""A level at rest, as the menus and the editor show it. It may be an unplayable draft."""

import math
from functools import lru_cache

import pygame

from game.assault.rules.book import shipped_book
from game.assault.rules.level import Level, Objective, Sign
from game.shell import shapes, text
from game.shell.keeping import while_in_mode
from game.shell.theme import EDGE, EMBER, GOLD, TEAL

from ..scenery import tiles
from ..scenery.terrain import Terrain
from . import figures, fixtures, glyphs, minimap
from .actors import FEET_DROP, draw_figure
from .camera import Camera, fitting_tile
from .light import Light

THREE_QUARTERS = math.pi / 4  # the heading that shows a figure best
SMALLEST_DETAILED_TILE = 12  # px
PREVIEW_TILES = (12, 18, 22, 28)  # few sizes, so that few sets of sprites are baked


class Still:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._terrain, self._light = Terrain(level), Light(level.setting)
        self._players = level.find(Sign.PLAYER)
        middle = self._players[0][0] if self._players else level.width / 2
        units = [(tile, "player", THREE_QUARTERS) for tile in self._players]
        for tile, kind in level.enemies:
            units.append((tile, figures.figure_for(kind), THREE_QUARTERS * (3 if tile[0] > middle else 1)))
        self._units = sorted(units, key=lambda unit: unit[0][1])

    def draw(self, canvas: pygame.Surface, camera: Camera) -> None:
        level, terrain = self.level, self._terrain
        terrain.draw_rim(canvas, camera)
        terrain.draw_floor(canvas, camera)
        if self._players:
            self._light.draw(canvas, camera, level.clear, self._players[0])
        if level.objective is Objective.HOLD:
            fixtures.draw_relay_zone(canvas, camera, level, shipped_book().goals.relay_radius, GOLD)
        terrain.draw_walls(canvas, camera)
        fixtures.draw_pieces(canvas, camera, level, level.cores)
        for (x, y), figure, angle in self._units:
            feet = camera.centre((x, y + FEET_DROP))
            text.place(canvas, glyphs.footing(camera.tile, TEAL if figure == "player" else EMBER), feet)
            draw_figure(canvas, figure, figures.Pose.STAND, angle, feet, camera.tile)


@while_in_mode
@lru_cache(maxsize=12)
def preview(level: Level, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Rect((0, 0), size)
    sky = tiles.sky(level.setting)
    picture = pygame.transform.scale(sky.subsurface(whole.fit(sky.get_rect())), size)
    room = whole.inflate(-24, -30)
    if (largest := fitting_tile(level, room)) < SMALLEST_DETAILED_TILE:
        text.place(picture, minimap.plan(level, room.size), room.center)
    else:
        camera = Camera(level, max(tile for tile in PREVIEW_TILES if tile <= largest), room)
        Still(level).draw(picture, camera)
    shapes.box(picture, whole, EDGE, 2, 0, EDGE)
    return picture
