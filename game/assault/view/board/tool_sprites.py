"""The pictures of barrels, crates, doors, mines and jammers."""

from itertools import product

import pygame

from game.assault.view.scenery.tile_painter import TilePainter, darker, lighter, paint_tile
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import GOLD, INK, PAPER, TEAL, Color

from .objective_sprites import STEEL

DRUM: Color = (214, 62, 48)
WOOD: Color = (188, 134, 76)
FIELD: Color = (110, 190, 255)  # a jammer's
DOOR_STAGES = 4  # pictures between open and shut


@baked
def barrel(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        pen.oval(INK, 20, 30, 15, 7.5)
        pen.box(INK, 5, 4, 30, 26)
        pen.oval(INK, 20, 4, 15, 7.5)
        for y, color in ((30, darker(DRUM, 0.5)), (27, DRUM), (24.5, darker(DRUM, 0.5)), (23, DRUM)):
            pen.oval(color, 20, y, 13.6, 6.2)
            pen.box(color, 6.4, 4, 27.2, y - 4)
        pen.box(lighter(DRUM, 0.35), 9, 7, 2.4, 18)
        pen.box(darker(DRUM, 0.3), 29.5, 6, 4.1, 19)
        pen.oval(darker(DRUM, 0.5), 20, 5.5, 13.6, 6.2)
        pen.oval(lighter(DRUM, 0.4), 20, 4, 13.6, 6.2)
        pen.oval(darker(DRUM, 0.15), 20, 4.2, 11.4, 4.7)
        pen.oval(INK, 25, 3.6, 2.6, 1.5)
        pen.shape(INK, [(20, 11.6), (28.4, 20), (20, 28.4), (11.6, 20)])
        pen.shape(GOLD, [(20, 13), (27, 20), (20, 27), (13, 20)])
        pen.shape(
            INK, [(20.5, 15.4), (23, 21), (21.5, 23.4), (18.5, 23.4), (17, 21), (18.4, 18.4), (19.4, 20)]
        )

    return paint_tile(tile, paint, headroom=6)


@baked
def crate(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        pen.box(INK, 0.5, -8, 39, 47.5, 2.5)
        pen.box(darker(WOOD, 0.62), 2, 17, 36, 21, 1)
        for ends in (((5, 21), (35, 35)), ((35, 21), (5, 35))):
            pen.line(darker(WOOD, 0.36), ends, 3.6)
        for x, y, width, height in ((2, 18, 36, 3.6), (2, 34.4, 36, 3.6), (2, 18, 4, 20), (34, 18, 4, 20)):
            pen.box(darker(WOOD, 0.28), x, y, width, height)
        pen.box(darker(WOOD, 0.45), 2, -6.5, 36, 24, 1)
        for plank in range(4):
            pen.bevel(lighter(WOOD, pen.rng.uniform(0, 0.14)), 2, -6.5 + 6.1 * plank, 36, 5.6, 1)
        for x in (5, 31):
            pen.bevel(darker(WOOD, 0.14), x, -6.5, 4, 24, 0.5)
            for y in (-3.5, 14.5):
                pen.dot(INK, x + 2, y, 0.8)

    return paint_tile(tile, paint, headroom=8)


@baked
def door(art: Art, tile: int, stage: int, resting: bool = False) -> pygame.Surface:
    """A shutter that rises out of the floor. Open, only its lamps show, and they are dark while it rests."""
    rise, lamp = 12 * stage / DOOR_STAGES, STEEL if resting else TEAL

    def paint(pen: TilePainter) -> None:
        if stage:
            pen.box(INK, 0, 2 - rise, 40, 37 + rise, 2)
            pen.box(darker(STEEL, 0.5), 1, 20, 38, 18, 1)
            for x in range(1, 36, 8):
                pen.shape(GOLD, [(x, 37), (x + 3.5, 37), (x + 6.5, 39 - rise), (x + 3, 39 - rise)])
            pen.bevel(lighter(STEEL, 0.4), 1, 3 - rise, 38, 35, 1.5)
            for x, y in ((5, 7), (21, 7), (5, 21), (21, 21)):
                pen.bevel(lighter(STEEL, 0.1), x, y - rise, 14, 12.5, 1)
        frame = [
            (x, y - rise) for x, y in ((7, 4), (33, 4), (37, 8), (37, 33), (33, 37), (7, 37), (3, 33), (3, 8))
        ]
        pen.line(INK, frame + frame[:2], 4)
        pen.line(darker(lamp, 0.25), frame + frame[:2], 1.6)
        for x, y in () if stage else product((14, 20, 26), repeat=2):
            pen.dot(INK, x, y + 0.5, 1.9)
            pen.dot(lamp, x, y + 0.5, 1)

    return paint_tile(tile, paint, headroom=12)


@baked
def mine(art: Art, tile: int, lit: bool) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        for x, y in ((8, 15), (32, 15), (8, 29), (32, 29)):
            pen.line(INK, [(20, 22), (x, y)], 5)
            pen.dot(INK, x, y, 3.4)
            pen.dot(TEAL, x, y, 2)
        pen.oval(INK, 20, 22.5, 12.5, 10)
        pen.oval(darker(STEEL, 0.2), 20, 23, 11.2, 8.4)
        pen.oval(lighter(STEEL, 0.5), 20, 21, 11.2, 7.2)
        pen.oval(INK, 20, 20.5, 6, 4.2)
        pen.oval(PAPER if lit else TEAL, 20, 20.2, 4.6, 3)

    return paint_tile(tile, paint)


@baked
def jammer(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        for color, width in ((INK, 4.6), (lighter(STEEL, 0.5), 2.2)):
            for foot in ((9, 33), (31, 33), (20, 36), (11, 3), (29, 3)):
                pen.line(color, [(20, 23), foot], width)
        pen.box(INK, 11, 15, 18, 15, 4)
        pen.bevel(darker(STEEL, 0.2), 12.3, 16.3, 15.4, 12.4, 3)
        pen.line(FIELD, [(14, 23), (17, 23), (18.7, 19), (21.3, 26), (23, 22), (26, 22)], 1.5)
        for x in (11, 29):
            pen.dot(INK, x, 3, 4)
            pen.dot(FIELD, x, 3, 2.8)

    return paint_tile(tile, paint, headroom=4)


@baked
def splinters(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        for _ in range(7):
            (x, y), way = (
                pen.spot(8),
                pygame.Vector2(pen.rng.uniform(3, 6), 0).rotate(pen.rng.uniform(0, 180)),
            )
            pen.line(
                darker(WOOD, pen.rng.uniform(0.2, 0.5)), [(x - way.x, y - way.y), (x + way.x, y + way.y)], 2
            )

    return paint_tile(tile, paint)
