"""Painting one tile, in units of which a tile has 40 whatever its size on the screen."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.theme import INK, WHITE, Color, Point, mix

UNITS = 40
SHADOW: Color = (16, 12, 44)


def lighter(color: Color, share: float) -> Color:
    return mix(color, WHITE, share)


def darker(color: Color, share: float) -> Color:
    return mix(color, SHADOW, share)


@dataclass(frozen=True)
class TilePainter:
    surface: pygame.Surface
    scale: float
    headroom: float
    rng: random.Random

    def at(self, x: float, y: float) -> Point:
        return x * self.scale, (y + self.headroom) * self.scale

    def box(self, color: Color, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        pygame.draw.rect(
            self.surface, color, self._rect(x, y, width, height), border_radius=round(radius * self.scale)
        )

    def bevel(
        self, color: Color, x: float, y: float, width: float, height: float, radius: float = 1.5
    ) -> None:
        """A box that stands proud: light along its top, dark along its bottom."""
        self.box(darker(color, 0.25), x, y, width, height, radius)
        self.box(lighter(color, 0.13), x, y, width, height - 1.2, radius)
        self.box(color, x, y + 1, width, height - 2.2, radius)

    def oval(self, color: Color, x: float, y: float, across: float, down: float, width: float = 0) -> None:
        rect = self._rect(x - across, y - down, 2 * across, 2 * down)
        pygame.draw.ellipse(self.surface, color, rect, round(width * self.scale))

    def dot(self, color: Color, x: float, y: float, radius: float, width: float = 0) -> None:
        self.oval(color, x, y, radius, radius, width)

    def line(self, color: Color, points: Sequence[Point], width: float = 1) -> None:
        spots = [self.at(*point) for point in points]
        pygame.draw.lines(self.surface, color, False, spots, max(1, round(width * self.scale)))

    def shape(self, color: Color, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, color, [self.at(*point) for point in points])

    def spot(self, margin: float = 6) -> Point:
        return self.rng.uniform(margin, UNITS - margin), self.rng.uniform(margin, UNITS - margin)

    def crack(self, color: Color, width: float = 0.8) -> None:
        x, y = self.spot(10)
        way = pygame.Vector2(5, 0).rotate(self.rng.uniform(0, 360))
        points = [(x - 2 * way.x, y - 2 * way.y)]
        for _ in range(5):
            step = way.rotate(self.rng.uniform(-55, 55))
            points.append((points[-1][0] + step.x, points[-1][1] + step.y))
        self.line(color, points, width)

    def _rect(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        (left, top), (right, bottom) = self.at(x, y), self.at(x + width, y + height)
        return pygame.Rect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))


def paint_tile(
    tile: int, paint: Callable[[TilePainter], object], seed: int = 0, headroom: float = 0, rim: Color = INK
) -> pygame.Surface:
    """A sprite one tile wide, that may reach `headroom` units above its tile."""
    extra = round(headroom * tile / UNITS)
    return shapes.bake(
        (tile, tile + extra),
        lambda large, k: paint(
            TilePainter(large, tile * k / UNITS, extra * UNITS / tile, random.Random(seed))
        ),
        rim,
    )
