"""Draws a level before it is played, for the menus and the editor. It may be an unplayable draft."""

import math

import pygame

from game.assault.rules.level import Level, Objective, Sign
from game.assault.rules.state import Door
from game.assault.view.scenery import tiles
from game.assault.view.scenery.terrain import Terrain
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import EDGE, EMBER, GOLD, TEAL

from . import icons, minimap, objective_sprites, tool_marks, unit_sprites
from .camera import BoardCamera, fitting_tile
from .field_of_view import LitFloor
from .unit_animation import FEET_DROP, draw_figure

THREE_QUARTERS = math.pi / 4  # the heading that shows a figure best
SMALLEST_DETAILED_TILE = 12  # px
PREVIEW_TILES = (12, 18, 22, 28)  # few sizes, so that few sets of sprites are baked


class LevelPreview:
    def __init__(self, art: Art, level: Level) -> None:
        self._art = art
        self.level = level
        self._terrain = Terrain(self._art, level)
        self._floor = LitFloor(self._art, level, self._terrain)
        self._players = level.find(Sign.PLAYER)
        middle = self._players[0][0] if self._players else level.width / 2
        units = [(tile, "player", THREE_QUARTERS) for tile in self._players]
        for tile, kind in level.enemies:
            units.append(
                (
                    tile,
                    unit_sprites.figure_for(self._art, kind),
                    THREE_QUARTERS * (3 if tile[0] > middle else 1),
                )
            )
        self._units = sorted(units, key=lambda unit: unit[0][1])

    def draw(self, canvas: pygame.Surface, camera: BoardCamera) -> None:
        level, terrain = self.level, self._terrain
        terrain.draw_rim(canvas, camera)
        if self._players:
            self._floor.draw(canvas, camera, level.clear, self._players[0])
        else:
            terrain.draw_floor(canvas, camera)
        if level.objective is Objective.HOLD:
            objective_sprites.draw_relay_zone(canvas, camera, level, level.ruleset.goals.relay_radius, GOLD)
        for door in level.doors:
            tool_marks.draw_door(self._art, canvas, camera, Door(door))
        terrain.draw_walls(canvas, camera)
        tool_marks.draw_pieces(self._art, canvas, camera, level)
        objective_sprites.draw_pieces(self._art, canvas, camera, level, level.cores)
        for (x, y), figure, angle in self._units:
            feet = camera.centre((x, y + FEET_DROP))
            text.place(
                canvas,
                icons.ground_shadow(self._art, camera.tile, TEAL if figure == "player" else EMBER),
                feet,
            )
            draw_figure(self._art, canvas, figure, unit_sprites.UnitPose.STAND, angle, feet, camera.tile)


@baked
def preview(art: Art, level: Level, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Rect((0, 0), size)
    sky = tiles.sky(art, level.setting)
    picture = pygame.transform.scale(sky.subsurface(whole.fit(sky.get_rect())), size)
    room = whole.inflate(-24, -30)
    if (largest := fitting_tile(level, room)) < SMALLEST_DETAILED_TILE:
        text.place(picture, minimap.flat_map(art, level, room.size), room.center)
    else:
        camera = BoardCamera(level, max(tile for tile in PREVIEW_TILES if tile <= largest), room)
        LevelPreview(art, level).draw(picture, camera)
    shapes.box(picture, whole, EDGE, 2, 0, EDGE)
    return picture
