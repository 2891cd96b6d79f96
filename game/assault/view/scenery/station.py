"""The station: steel plates, machines and neon, above a planet."""

import random

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.theme import HEIGHT, WIDTH, Color, mix

from .palette import Palette
from .tile_painter import TilePainter, darker, lighter

HAZARD: Color = (190, 170, 96)


def floor(pen: TilePainter, colors: Palette, variant: int) -> None:
    plate = darker(colors.floor, pen.rng.uniform(0, 0.1))
    seam = darker(plate, 0.3)
    pen.box(darker(colors.floor, 0.42), 0, 0, 40, 40)
    pen.bevel(plate, 0.7, 0.7, 38.6, 38.6, 2.5)
    if variant < 2:
        for x in range(8, 36, 6):
            for y in range(8, 36, 6):
                slant = 1.4 if (x + y) % 12 == 4 else -1.4
                pen.line(lighter(plate, 0.09), [(x - 1.4, y - slant), (x + 1.4, y + slant)], 1.1)
    elif variant == 2:
        pen.line(darker(plate, 0.14), [(1, 20), (39, 20)], 0.8)
    for rivet in ((4.5, 5), (35.5, 5), (4.5, 35), (35.5, 35)):
        pen.dot(seam, *rivet, 0.9)


def prop(pen: TilePainter, colors: Palette, variant: int) -> None:
    deep, pale = darker(colors.floor, 0.42), lighter(colors.floor, 0.14)
    if variant < 2:  # a grating
        pen.box(darker(colors.floor, 0.2), 7, 8, 26, 24, 2)
        for y in range(11, 30, 4):
            pen.box(deep, 10, y, 20, 2, 1)
    elif variant == 2:  # a hatch
        pen.dot(deep, 20, 20, 13.5)
        pen.dot(darker(colors.floor, 0.08), 20, 20, 12.3)
        pen.dot(pale, 20, 20, 8, 0.9)
        pen.box(deep, 15, 19, 10, 2, 1)
    elif variant == 3:
        for x in range(5, 33, 7):
            pen.shape(mix(colors.floor, HAZARD, 0.55), [(x, 33), (x + 3.5, 27), (x + 7, 27), (x + 3.5, 33)])
    elif variant == 4:  # a loose cable
        pen.line(deep, [(6, 12), (14, 11), (20, 15), (21, 23), (26, 28), (33, 27)], 1.8)
        pen.box(pale, 3, 10, 5, 4, 1)
        pen.box(pale, 32, 25, 5, 4, 1)
    else:
        for _ in range(3):
            start = pen.spot(9)
            pen.line(pale, [start, (start[0] + 6, start[1] - 3)], 0.6)


def wall(pen: TilePainter, colors: Palette, variant: int, has_side: bool) -> None:
    top, side = colors.wall_top, colors.wall_side
    deep = darker(top, 0.55)
    if has_side:
        pen.box(darker(side, 0.4), 4, 29.5, 32, 7, 1.5)
        if variant % 3:
            for x in range(8, 33, 5):
                pen.box(lighter(side, 0.12), x, 31, 2.2, 4)
        else:
            pen.box(colors.lamp, 7, 31.5, 26, 3, 1.5)
            pen.box(lighter(colors.lamp, 0.7), 9, 32.5, 22, 1)
    if variant == 1:  # a fan
        pen.dot(lighter(top, 0.2), 20, 10.5, 11.5)
        pen.dot(deep, 20, 10.5, 10)
        for turn in range(0, 360, 72):
            blade = [pygame.Vector2(length, 0).rotate(turn + by) for length, by in ((1, 0), (9, 0), (9, 42))]
            pen.shape(darker(top, 0.1), [(20 + tip.x, 10.5 + tip.y) for tip in blade])
        pen.dot(lighter(top, 0.3), 20, 10.5, 2.2)
    elif variant == 2:  # a console
        pen.bevel(darker(top, 0.15), 6, 0, 28, 21, 2)
        pen.box(deep, 9, 3, 22, 10, 1)
        pen.line((120, 230, 255), [(11, 9), (15, 9), (17, 5), (20, 11), (22, 8), (29, 8)], 0.9)
        for x in (11, 16, 21):
            pen.dot(colors.lamp if x == 11 else lighter(top, 0.4), x, 16.5, 1.3)
    elif variant == 4:  # pipes
        for y in (2, 12):
            pen.box(deep, 5, y + 1.5, 30, 7, 3.5)
            pen.bevel(lighter(top, 0.15), 5, y, 30, 7, 3.5)
            pen.box(darker(top, 0.3), 12 + y, y - 0.5, 3, 8, 1)
    else:
        pen.box(lighter(top, 0.12), 6, 1, 28, 21, 3)
        pen.box(darker(top, 0.16), 6, 0, 28, 21, 3)
        pen.line(darker(top, 0.32), [(10, 5), (18, 5)], 1.2)


def sky(surface: pygame.Surface, colors: Palette, rng: random.Random) -> None:
    stars(surface, rng, 420)
    centre, radius = (WIDTH - 60, HEIGHT + 330), 640
    shapes.shine(surface, (WIDTH - 260, HEIGHT - 200), 420, (40, 60, 130), 0.8)
    for inset in range(0, 90, 3):
        color = mix((96, 150, 230), (12, 14, 44), min(1, inset / 87) ** 0.35)
        pygame.draw.aacircle(surface, color, centre, radius - inset, 0 if inset == 87 else 5)


def stars(surface: pygame.Surface, rng: random.Random, count: int) -> None:
    for _ in range(count):
        at, brightness = (rng.randrange(WIDTH), rng.randrange(HEIGHT)), rng.random() ** 3
        surface.set_at(at, mix((60, 60, 100), (220, 220, 255), brightness))
        if brightness > 0.8:
            shapes.shine(surface, at, 5, (150, 160, 255))
