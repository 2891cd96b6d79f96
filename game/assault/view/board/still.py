"""A level at rest, as the menus and the editor show it. It may be an unplayable draft."""

import math
from functools import lru_cache

import pygame

from game.assault.rules.book import shipped_book
from game.assault.rules.grid import Tile
from game.assault.rules.level import Level, Objective, Sign
from game.shell import shapes, text
from game.shell.theme import EDGE, EMBER, GOLD, TEAL

from ..scenery import tiles
from ..scenery.terrain import Terrain
from . import figures, fixtures, glyphs, minimap
from .actors import FEET_DROP, draw_figure
from .camera import Camera, fitting_tile

THREE_QUARTERS = math.pi / 4  # the heading that shows a figure best
SMALLEST_DETAILED_TILE = 12  # px
PREVIEW_TILES = (12, 18, 22, 28)  # few sizes, so that few sets of sprites are baked


def draw_still(canvas: pygame.Surface, camera: Camera, level: Level, terrain: Terrain, age: int = 0) -> None:
    terrain.draw_rim(canvas, camera)
    terrain.draw_floor(canvas, camera)
    if level.objective is Objective.HOLD:
        fixtures.draw_relay_zone(canvas, camera, level, shipped_book().goals.relay_radius, GOLD)
    terrain.draw_walls(canvas, camera, age)
    fixtures.draw_pieces(canvas, camera, level, level.cores, age)


def draw_unit(
    canvas: pygame.Surface, camera: Camera, figure: str, place: tuple[float, float], angle: float
) -> None:
    feet = camera.centre((place[0], place[1] + FEET_DROP))
    text.place(canvas, glyphs.footing(camera.tile, TEAL if figure == "player" else EMBER), feet)
    draw_figure(canvas, figure, figures.Pose.STAND, angle, feet, camera.tile)


@lru_cache(maxsize=4)
def units(level: Level) -> list[tuple[Tile, str, float]]:
    """Each unit's tile, figure and heading, from the back of the board to the front."""
    players = level.find(Sign.PLAYER)
    middle = players[0][0] if players else level.width / 2
    found = [(tile, "player", THREE_QUARTERS) for tile in players]
    for tile, kind in level.enemies:
        found.append((tile, figures.figure_for(kind), THREE_QUARTERS * (3 if tile[0] > middle else 1)))
    return sorted(found, key=lambda unit: unit[0][1])


@lru_cache(maxsize=20)
def preview(level: Level, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Rect((0, 0), size)
    sky = tiles.sky(level.setting)
    picture = pygame.transform.scale(sky.subsurface(whole.fit(sky.get_rect())), size)
    room = whole.inflate(-24, -30)
    if (largest := fitting_tile(level, room)) < SMALLEST_DETAILED_TILE:
        text.place(picture, minimap.plan(level, room.size), room.center)
    else:
        camera = Camera(level, max(tile for tile in PREVIEW_TILES if tile <= largest), room)
        draw_still(picture, camera, level, Terrain(level))
        for tile, figure, angle in units(level):
            draw_unit(picture, camera, figure, tile, angle)
    shapes.box(picture, whole, EDGE, 2, 0, EDGE)
    return picture
