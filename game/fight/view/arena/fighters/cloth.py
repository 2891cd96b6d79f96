"""Hair, sashes and coat tails: chains of points that trail behind a fighter."""

import cmath
import math
from itertools import pairwise

import pygame
from pygame import Surface

from game.engine.graphics.theme import Color
from game.fight.view.arena.camera import View, fill_polygon
from game.fight.view.arena.shape_parser import heading, unit

from .costume import Ribbon
from .skeleton import Skeleton

KEPT = 0.8  # of a point's speed, from one frame to the next
CARRIED = 0.45  # of the root's movement goes straight to the cloth, or a change of pose would whip it
GRAVITY = -0.8j  # px a frame, each frame
BREEZE = 0.3  # backwards, likewise
GUST = 0.4j  # the flutter, likewise
ROOT_BEND = 1.7  # radians that the first link may swing
FLOOR_PX = 3
CLOSE_UP = 2.2  # the zoom from which cloth needs a bolder outline
FACET_PX = 30  # a link drawn longer than this would show its corners, so it is rounded twice
TELEPORT_PX = 260  # a root that moves further than this in a frame takes its cloth with it


class Cloth:
    def __init__(self, ribbon: Ribbon, colours: tuple[Color, ...]) -> None:
        """`colours` are the lit side, the shaded side and the outline."""
        self.ribbon = ribbon
        self._colours = colours
        self._link = ribbon.length / (len(ribbon.widths) - 1)
        # Any more, and its inner edge would fold.
        self._bend = min(0.6, 0.75 * self._link / max(ribbon.widths))
        self._widths = _rounded([*map(complex, ribbon.widths)])
        self._points: list[complex] = []
        self._speeds: list[complex] = []
        self._facing = 1

    def reset(self) -> None:
        self._points = []

    def step(self, bones: Skeleton, at: complex, facing: int, frame: int) -> None:
        bone = bones[self.ribbon.on]
        root, way = bone.place(complex(*self.ribbon.at)), unit(bone.x) * heading(self.ribbon.angle)
        if facing < 0:
            root, way = -root.conjugate(), -way.conjugate()
        root += at
        self._facing = facing
        if not self._points or abs(root - self._points[0]) > TELEPORT_PX:
            self._points = [root + way * self._link * index for index in range(len(self.ribbon.widths))]
            self._speeds = [0j] * len(self._points)
            for earlier in range(frame - 30, frame):
                self._advance(root, way, earlier)
        self._advance(root, way, frame)

    def _advance(self, root: complex, way: complex, frame: int) -> None:
        """Each link leans towards the line of the one before, and bends from it only so far."""
        points, speeds, ribbon, link = self._points, self._speeds, self.ribbon, self._link
        carried, before = (root - points[0]) * CARRIED, root
        points[0] = root
        steady, limit = GRAVITY - BREEZE * self._facing * ribbon.flutter, ROOT_BEND
        for index in range(1, len(points)):
            points[index] += carried
            gust = GUST * ribbon.flutter * math.sin(frame * 0.15 - index * 0.9 + link)
            loose = points[index] + speeds[index] * KEPT + steady + gust - before
            bend = cmath.phase(loose / way) * (1 - ribbon.stiffness / index**1.5)
            way *= cmath.rect(1, -limit if bend < -limit else limit if bend > limit else bend)
            point = before + way * link
            if point.imag < FLOOR_PX:
                point = complex(point.real, FLOOR_PX)
            speeds[index] = (point - points[index]) * 0.5 + speeds[index] * 0.3
            points[index] = before = point
            limit = self._bend

    def draw(self, surface: Surface, view: View, colour: Color | None = None) -> None:
        origin, zoom = view.origin, view.zoom
        spine, widths = _rounded([origin + point.conjugate() * zoom for point in self._points]), self._widths
        if self._link * zoom > FACET_PX:
            spine, widths = _rounded(spine), _rounded(widths)
        turn, floor = zoom * self._facing * 0.5j, origin.imag + FLOOR_PX
        ahead = [spine[1] - spine[0], *map(complex.__sub__, spine[2:], spine), spine[-1] - spine[-2]]
        across = [way * turn * width / (abs(way) or 1) for way, width in zip(ahead, widths, strict=True)]
        lit, fold, shaded = (
            [
                (int((at := point + side * share).real), int(at.imag if at.imag < floor else floor))
                for point, side in zip(spine, across, strict=True)
            ]
            for share in (1, -0.25, -1)
        )
        fold.reverse()
        base, shade, ink = (colour,) * 3 if colour else self._colours
        fill_polygon(surface, base, lit + fold)
        fill_polygon(surface, shade, shaded + fold)
        pygame.draw.aalines(surface, ink if self.ribbon.lining else shade, False, fold)
        edge = lit + shaded[::-1]
        if zoom > CLOSE_UP:
            pygame.draw.lines(surface, ink, True, edge, round(zoom * 0.7))
        pygame.draw.aalines(surface, ink, True, edge)


def _rounded(points: list[complex]) -> list[complex]:
    """Cut each corner off."""
    cut = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
    return [points[0], *cut[1:-1], points[-1]]
