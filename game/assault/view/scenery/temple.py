"""The temple: flagstones, moss and torches, in a lily pool."""

import math
import random

import pygame

from game.engine.graphics.theme import HEIGHT, WIDTH, Color, Point, mix

from .palette import Palette
from .tile_painter import TilePainter, darker, lighter

LEAF: Color = (62, 122, 72)
PETALS: tuple[Color, ...] = ((226, 220, 240), (176, 150, 224))
FLAGSTONES = (  # x, y, width, height
    ((0, 0, 40, 40),),
    ((0, 0, 40, 22), (0, 22, 40, 18)),
    ((0, 0, 24, 40), (24, 0, 16, 18), (24, 18, 16, 22)),
    ((0, 0, 40, 40),),
    ((0, 0, 17, 24), (17, 0, 23, 24), (0, 24, 40, 16)),
)


def floor(pen: TilePainter, colors: Palette, variant: int) -> None:
    pen.box(darker(colors.floor, 0.3), 0, 0, 40, 40)
    for x, y, width, height in FLAGSTONES[variant % len(FLAGSTONES)]:
        stone = darker(colors.floor, pen.rng.uniform(0, 0.12))
        pen.bevel(stone, x + 0.5, y + 0.5, width - 1, height - 1, 3.5)
    for _ in range(7):
        pen.dot(darker(colors.floor, 0.17), *pen.spot(3), pen.rng.uniform(0.4, 0.9))
    if variant % 4 == 3:
        pen.crack(darker(colors.floor, 0.35))


def prop(pen: TilePainter, colors: Palette, variant: int) -> None:
    if variant == 5:  # rubble
        for _ in range(4):
            (x, y), size = pen.spot(9), pen.rng.uniform(3, 6)
            pen.bevel(darker(colors.wall_top, 0.15), x, y, size * 1.3, size, 2)
        return
    for _ in range(3):
        x, y = pen.spot(9)
        for lean in (-3.5, 0, 3.5):
            blade = lighter(LEAF, 0.2) if lean else darker(LEAF, 0.1)
            pen.shape(
                blade, [(x + lean / 3 - 1, y), (x + lean / 3 + 1, y), (x + lean, y - 7 + abs(lean) / 2)]
            )
        if variant < len(PETALS):
            pen.dot(PETALS[variant], x, y - 6, 1.7)
            pen.dot(colors.lamp, x, y - 6, 0.7)


def wall(pen: TilePainter, colors: Palette, variant: int, has_side: bool) -> None:
    top, side = colors.wall_top, colors.wall_side
    carved = darker(top, 0.3)
    if has_side:
        for x, y, width in ((1, 27.5, 18), (20, 27.5, 19), (1, 33.5, 9), (11, 33.5, 19), (31, 33.5, 8)):
            pen.bevel(lighter(side, pen.rng.uniform(0.04, 0.16)), x, y, width, 5.4, 1)
    if variant in (1, 4):  # a bush has taken root
        for shade, spread, rise in ((darker(LEAF, 0.55), 9, 0), (LEAF, 7.5, 2), (lighter(LEAF, 0.2), 3.6, 5)):
            for x, y in ((12, 13), (28, 12), (20, 6), (20, 16)):
                pen.dot(shade, x + pen.rng.uniform(-1.5, 1.5), y - rise, spread)
        for x in (11, 19, 27) if has_side else ():
            for y in range(22, pen.rng.randrange(29, 39), 3):
                pen.oval(LEAF, x + y % 2 * 1.6, y, 2, 1.6)
    elif variant == 3 and has_side:  # a brazier
        pen.oval(carved, 20, 17, 10, 5)
        pen.shape(darker(side, 0.3), [(11, 9), (29, 9), (24, 18), (16, 18)])
        pen.oval(darker(colors.lamp, 0.35), 20, 9, 9, 3.5)
        pen.shape(colors.lamp, [(14, 9), (15, 1), (18, 3), (20, -7), (24, 1), (26, -1), (26, 9), (20, 11)])
        pen.shape(lighter(colors.lamp, 0.7), [(17, 9), (20, 1), (23, 9)])
    elif variant == 2:
        pen.line(
            carved, [(9, 20), (9, 1), (31, 1), (31, 20), (15, 20), (15, 7), (25, 7), (25, 14), (20, 14)], 1.6
        )
    else:
        pen.bevel(lighter(top, 0.06), 4, -1.5, 19, 24, 2.5)
        pen.bevel(darker(top, 0.06), 24, -1.5, 12, 24, 2.5)
        pen.oval(mix(top, LEAF, 0.7), pen.rng.uniform(11, 28), pen.rng.uniform(3, 18), 6, 3.2)


def sky(surface: pygame.Surface, colors: Palette, rng: random.Random) -> None:
    for _ in range(150):
        x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
        pygame.draw.line(surface, (18, 58, 68), (x, y), (x + rng.randrange(10, 44), y))
    for _ in range(110):
        x, y, size = rng.randrange(WIDTH), rng.randrange(90, HEIGHT - 70), rng.uniform(9, 22)
        notch = rng.uniform(0, math.tau)
        rim = [
            (x + size * math.cos(notch + n * 0.3), y + size * 0.62 * math.sin(notch + n * 0.3))
            for n in range(20)
        ]
        _smooth(surface, mix((12, 48, 46), (26, 78, 58), rng.random()), [(x, y), *rim])
        if rng.random() < 0.15:
            pygame.draw.aacircle(surface, (150, 116, 160), (x, y - 3), 3.5)
    for root in ((-10, 250), (-20, 640), (WIDTH + 10, 190), (WIDTH + 15, 560)):
        for turn in range(0, 360, 24):
            _frond(surface, root, turn + rng.uniform(-8, 8), rng.uniform(100, 170), rng)


def _frond(surface: pygame.Surface, root: Point, turn: float, length: float, rng: random.Random) -> None:
    outline = [(0, 0), (0.3, 0.09), (0.6, 0.12), (0.85, 0.08), (1, 0.04), (0.8, -0.04), (0.5, -0.08)]
    points = [pygame.Vector2(point).rotate(turn) * length + root for point in outline]
    _smooth(surface, mix((6, 26, 28), (18, 62, 48), rng.random()), [(p.x, p.y) for p in points])


def _smooth(surface: pygame.Surface, color: Color, points: list[Point]) -> None:
    pygame.draw.polygon(surface, color, points)
    pygame.draw.aalines(surface, color, True, points)
