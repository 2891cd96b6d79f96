"""The glacier: ice, drifts, pines and crystals, under mountains."""

import random

import pygame

from game.engine.graphics.theme import HEIGHT, WIDTH, Color, mix

from .palette import Palette
from .station import stars
from .tile_painter import TilePainter, darker, lighter

PINE: Color = (30, 84, 96)
ROCK: Color = (92, 104, 140)


def floor(pen: TilePainter, colors: Palette, variant: int) -> None:
    ice = darker(colors.floor, pen.rng.uniform(0, 0.08))
    pen.box(ice, 0, 0, 40, 40)
    start = pen.rng.uniform(2, 16)
    for x, width in ((start, 5), (start + 8, 1.6))[: variant % 3]:
        pen.shape(lighter(ice, 0.08), [(x, 32), (x + 13, 8), (x + 13 + width, 8), (x + width, 32)])
    if variant % 2:
        pen.crack(lighter(ice, 0.3), 0.7)
    for _ in range(3):
        pen.dot(lighter(ice, 0.2), *pen.spot(3), 0.7)


def prop(pen: TilePainter, colors: Palette, variant: int) -> None:
    if variant < 2:  # stones
        for _ in range(2 + variant):
            (x, y), size = pen.spot(9), pen.rng.uniform(2, 4)
            pen.oval(ROCK, x, y, size * 1.3, size)
            pen.oval(lighter(colors.cover, 0.3), x - 0.3, y - size / 2, size, size / 2)
    elif variant == 2:  # tracks
        for step in range(5):
            pen.oval(darker(colors.cover, 0.22), 6 + step * 7, 28 - step * 4 + step % 2 * 5, 2, 1.2)
    else:
        for _ in range(3):
            x, y = pen.spot(7)
            pen.line(lighter(colors.cover, 0.5), [(x - 2, y), (x + 2, y)], 0.7)
            pen.line(lighter(colors.cover, 0.5), [(x, y - 2), (x, y + 2)], 0.7)


def wall(pen: TilePainter, colors: Palette, variant: int, has_side: bool) -> None:
    x: float
    snow, ice = colors.wall_top, colors.wall_side
    if has_side:
        for x in range(2, 34, 9):
            facet = lighter(ice, pen.rng.uniform(0.08, 0.3))
            pen.shape(facet, [(x, 27), (x + 7, 27), (x + pen.rng.uniform(3, 7), 38.5), (x + 1, 38.5)])
        for x in range(4, 38, 5):
            pen.oval(snow, x, 25.5, 3.2, pen.rng.uniform(1.5, 3))
            pen.shape(lighter(ice, 0.7), [(x - 1.2, 27), (x + 1.2, 27), (x, pen.rng.uniform(29, 36))])
    hollow = mix(snow, ice, 0.25)
    if variant in (1, 5):  # a pine
        x = pen.rng.uniform(17, 23)
        pen.oval(hollow, x + 2, 20, 12, 4)
        for base, half in ((20, 12), (12, 9.5), (4, 7)):
            pen.shape(PINE, [(x - half, base), (x, base + 2), (x + half, base), (x, base - 14)])
            cap = [(x - half / 2, base - 6), (x - 1, base - 7.5), (x + half / 3, base - 8.5), (x, base - 14)]
            pen.shape(snow, cap)
    elif variant == 3 and has_side:  # crystals
        pen.oval(hollow, 20, 18, 12, 4)
        for x, lean, height in ((14, -5, 15), (26, 5, 17), (20, 0, 25)):
            tip, neck = (x + lean, 19 - height), 24 - height
            pen.shape(
                darker(colors.lamp, 0.42),
                [(x - 3, 19), (x + lean - 4, neck), tip, (x + lean + 4, neck), (x + 3, 19)],
            )
            pen.shape(colors.lamp, [(x - 3, 19), (x + lean - 4, neck), tip, (x, 19)])
    else:
        for _ in range(2):
            x, y = pen.rng.uniform(13, 27), pen.rng.uniform(4, 18)
            pen.oval(hollow, x, y, 8, 3)
            pen.oval(lighter(snow, 0.2), x - 0.6, y - 1.4, 8, 3)


def sky(surface: pygame.Surface, colors: Palette, rng: random.Random) -> None:
    stars(surface, rng, 260)
    for base, rise, shade in ((400, 170, 0.2), (520, 150, 0.5), (650, 120, 0.8)):
        rock = mix((34, 58, 108), (6, 10, 30), shade)
        for x in rng.sample(range(-40, WIDTH + 80, 110), 13):
            peak, half = base - rng.uniform(0.45, 1) * rise, rng.uniform(110, 170)
            left, right = (x - half, base), (x + half, base)
            pygame.draw.polygon(
                surface, rock, [(left[0], HEIGHT), left, (x, peak), right, (right[0], HEIGHT)]
            )
            pygame.draw.aalines(surface, rock, False, [left, (x, peak), right])
            drop = (base - peak) * 0.4
            cap = [
                (x, peak),
                (x - half * 0.4, peak + drop),
                (x - 16, peak + drop * 0.7),
                (x + 8, peak + drop * 1.2),
            ]
            pygame.draw.polygon(surface, mix(rock, colors.wall_top, 0.22 * (1 - shade)), cap)
