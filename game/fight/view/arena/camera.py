"""What part of the ring is on screen. The world is in pixels, y up; the screen shows it a little enlarged."""

from dataclasses import dataclass
from operator import itemgetter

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

Pixel = tuple[int, int]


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
        smooth_polygon(
            surface, colour, [(int(x + at.real * zoom), int(y - at.imag * zoom)) for at in corners]
        )


def smooth_polygon(surface: pygame.Surface, colour: Color, points: list[Pixel]) -> None:
    """A fill's corners are whole pixels, so the line that smooths it must go through the same."""
    fill_polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def fill_polygon(surface: pygame.Surface, colour: Color, points: list[Pixel]) -> None:
    """pygame keeps within the edge only if it goes clockwise from the top. Otherwise it leaves steps."""
    x, y = top = min(points, key=itemgetter(1))
    place = points.index(top)
    others = points[place + 1 :] + points[:place]
    (first_x, first_y), (last_x, last_y) = others[0], others[-1]
    if ((first_x - x) * (last_y - y) - (first_y - y) * (last_x - x) or first_x - last_x) < 0:
        others.reverse()
    pygame.draw.polygon(surface, colour, [*others, top])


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
