"""A small map of a board that is too large for the screen."""

from collections.abc import Iterable

import numpy as np
import pygame

from game.assault.rules.grid import Tile
from game.assault.rules.level import Level
from game.assault.view.scenery.tile_painter import darker
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import to_opaque
from game.engine.graphics.theme import EDGE, EMBER, GOLD, INK, PAPER, TEAL, Point

from ..scenery.palette import palette
from . import icons
from .camera import BoardCamera

SIDE = 136  # px


@baked
def flat_map(art: Art, level: Level, room: tuple[int, int]) -> pygame.Surface:
    """Floor, walls and pits as flat colours, as large as fits in `room`."""
    colors = palette(art, level.setting)
    shades = np.array([colors.wall_top, colors.pit, darker(colors.floor, 0.55)], np.uint8)
    small = pygame.surfarray.make_surface(shades[(level.clear.astype(int) + level.walkable).T])
    fitted = small.get_rect().fit((0, 0, *room))
    return to_opaque(pygame.transform.scale(small, (max(2, fitted.width), max(2, fitted.height))))


def minimap_rect(art: Art, level: Level) -> pygame.Rect:
    return flat_map(art, level, (SIDE, SIDE)).get_rect()


def draw_minimap(
    art: Art,
    canvas: pygame.Surface,
    rect: pygame.Rect,
    camera: BoardCamera,
    level: Level,
    player: Point,
    enemies: Iterable[Tile],
    goals: Iterable[Tile],
) -> None:
    (left, top), across, down = rect.topleft, rect.width / level.width, rect.height / level.height

    def spot(place: Point) -> Point:
        return left + (place[0] + 0.5) * across, top + (place[1] + 0.5) * down

    shapes.box(canvas, rect.inflate(8, 8), INK, outline=EDGE)
    canvas.blit(flat_map(art, level, (SIDE, SIDE)), rect)
    corner, far = (
        pygame.Vector2(spot(camera.place_at(at))) for at in (camera.window.topleft, camera.window.bottomright)
    )
    pygame.draw.rect(canvas, PAPER, pygame.Rect(corner, far - corner).clip(rect), 1)
    for tile in goals:
        text.place(canvas, icons.star(art, 11, GOLD, 4), spot(tile))
    for x, y in map(spot, enemies):
        canvas.fill(EMBER, (x - 1, y - 1, 3, 3))
    text.place(canvas, shapes.disc(5, TEAL, 2), spot(player))
