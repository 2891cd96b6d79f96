"""What part of the ring is on screen. The world is in pixels, y up; the screen shows it a little enlarged."""

from dataclasses import dataclass
from operator import mul

import pygame

from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import WIDTH, Color, Point

ZOOM = 1.12  # screen pixels for each of the world's
CLOSE_UP = 1.5  # times nearer, on a fighter who starts a super
FLOOR_Y = 652  # the screen row on which the fighters stand
PAN_PX = 430  # the furthest that the view moves from the middle of the ring, on screen
EDGE_PX = (PAN_PX + WIDTH / 2) / ZOOM  # the furthest point of the world that it ever shows
LIFT_PX = 32  # the furthest that it rises with a jump
FOLLOW = 0.16  # of the way to its goal, each frame
MARGIN_PX = 80  # a fighter's centre stays this far inside the screen


@dataclass(frozen=True, slots=True)
class View:
    """Where the world's origin falls on a surface, and how large the world is drawn."""

    origin: complex
    zoom: float

    @property
    def displacement(self) -> tuple[float, float]:
        """How far the view has panned right and risen, in screen pixels."""
        return WIDTH // 2 - self.origin.real, self.origin.imag - FLOOR_Y

    def point(self, world: complex) -> Point:
        return self.origin.real + world.real * self.zoom, self.origin.imag - world.imag * self.zoom

    def polygon(self, surface: pygame.Surface, colour: Color, corners: list[complex]) -> None:
        """Fill a polygon of the world, with a smooth edge."""
        x, y, zoom = self.origin.real, self.origin.imag, self.zoom
        smooth_polygon(surface, colour, [(x + at.real * zoom, y - at.imag * zoom) for at in corners])


def smooth_polygon(surface: pygame.Surface, colour: Color, points: list[Point]) -> None:
    fill_polygon(surface, colour, points)
    smooth_edge(surface, colour, points)


def fill_polygon(surface: pygame.Surface, colour: Color, points: list[Point]) -> None:
    """pygame keeps within the edge only if it goes clockwise from the top. Otherwise it leaves steps."""
    xs, ys = zip(*points, strict=True)
    top = ys.index(min(ys))
    clockwise = sum(map(mul, xs, ys[1:] + ys[:1])) > sum(map(mul, ys, xs[1:] + xs[:1]))
    others = points[top + 1 :] + points[:top]
    pygame.draw.polygon(surface, colour, [*(others if clockwise else others[::-1]), points[top]])


def smooth_edge(surface: pygame.Surface, colour: Color, points: list[Point], closed: bool = True) -> None:
    """A filled polygon's corners are rounded down, so the line that smooths it must go through the same."""
    pygame.draw.aalines(surface, colour, closed, [(int(x), int(y)) for x, y in points])


@dataclass
class ArenaCamera:
    pan: float = 0.0
    lift: float = 0.0

    def follow(self, first: complex, second: complex, snap: bool) -> None:
        """Move towards framing two fighters, and further if one would leave the screen."""
        share = 1 if snap else FOLLOW
        left, right = sorted((first.real * ZOOM, second.real * ZOOM))
        self.pan += (clamp((left + right) / 2, -PAN_PX, PAN_PX) - self.pan) * share
        self.pan = clamp(self.pan, right + MARGIN_PX - WIDTH / 2, left - MARGIN_PX + WIDTH / 2)
        self.lift += (clamp(max(first.imag, second.imag) * 0.24 - 16, 0, LIFT_PX) - self.lift) * share

    def view(self, shake: tuple[int, int] = (0, 0)) -> View:
        return View(
            complex(WIDTH // 2 - round(self.pan) + shake[0], FLOOR_Y + round(self.lift) + shake[1]), ZOOM
        )
