"""Turns a pose into a shaded, outlined, rim-lit sprite."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.shell.theme import Color

from .look import load_look
from .mesh import compile_mesh, showing
from .pose import Pose
from .skeleton import Skeleton, solve

FAR_SIDE = 0.84  # brightness of the limbs on the far side of the body
RIM_PX = 2  # how far the rim light reaches in from behind and above, at scale 1
LOW_LIGHT_PX = 170  # below this height the figure fades from the key light into the floor's


@dataclass(frozen=True)
class Lighting:
    key: str = "#ffffff"
    low: str = "#c9c0dc"
    rim: str = "#ffe9c0"


@dataclass(frozen=True, slots=True)
class Sprite:
    """A premultiplied picture that faces right, and where in it the figure's origin is."""

    image: Surface
    origin: tuple[int, int]
    bones: Skeleton


class Painter:
    """Paints one fighter, in one palette and light, at one scale."""

    def __init__(
        self, fighter: str, palette: int, scale: float, lighting: Lighting, window: Rect | None = None
    ) -> None:
        """With a `window` (pixels from the figure's origin, y down), only what falls in it is painted."""
        self._window = window
        self.look = load_look(fighter)
        self.palette = palette
        self.scale = scale
        self.lighting = lighting
        self._mesh = compile_mesh(fighter, 2 * scale)
        self._colours = {
            (paint, far): _quartered(self.colour(paint), FAR_SIDE if far else 1.0)
            for paint, far in {(polygon.paint, polygon.far) for polygon in self._mesh.polygons}
        }
        self._strokes: dict[frozenset[str], list[tuple[tuple[int, ...], slice]]] = {}
        self._low_light = _low_light(lighting.low, round(LOW_LIGHT_PX * scale), round(520 * scale))

    def colour(self, paint: str) -> Color:
        """`paint` under the key light."""
        lit = [
            a * b // 255
            for a, b in zip(
                self.look.colour(paint, self.palette), pygame.Color(self.lighting.key)[:3], strict=True
            )
        ]
        return lit[0], lit[1], lit[2]

    def paint(self, pose: Pose) -> Sprite:
        bones = solve(pose, self.look.build)
        corners = self._mesh.corners(bones, pose)
        corners[:, 0] *= 2 * self.scale
        corners[:, 1] *= -2 * self.scale
        if (window := self._window) is None:
            xs, ys = corners.T
            left, top = int(xs.min() // 2) - 2, int(ys.min() // 2) - 2
            window = Rect(left, top, int(xs.max() // 2) + 3 - left, int(ys.max() // 2) + 3 - top)
        corners -= np.array(window.topleft, np.float32) * 2
        points = list(zip(*corners.T.astype(np.int32).tolist(), strict=True))
        canvas = Surface((2 * window.w + 1, 2 * window.h + 1), pygame.SRCALPHA)
        for colour, rows in self._visible(showing(pose)):
            pygame.draw.polygon(canvas, colour, points[rows])
        image = _halved(canvas, window.size)
        image.blit(self._low_light, (0, -window.top - self._low_light.height), None, pygame.BLEND_RGB_MULT)
        self._add_rim(image)
        return Sprite(image, (-window.left, -window.top), bones)

    def _visible(self, conditions: frozenset[str]) -> list[tuple[tuple[int, ...], slice]]:
        if conditions not in self._strokes:
            self._strokes[conditions] = [
                (self._colours[polygon.paint, polygon.far], polygon.rows)
                for polygon in self._mesh.polygons
                if not polygon.when or polygon.when & conditions
            ]
        return self._strokes[conditions]

    def _add_rim(self, image: Surface) -> None:
        """Light the edge that a shifted copy of the silhouette leaves uncovered."""
        edge = image.copy()
        reach = round(RIM_PX * self.scale**0.7)
        edge.blit(image, (reach, reach), None, pygame.BLEND_RGBA_SUB)
        edge.fill(self.lighting.rim, special_flags=pygame.BLEND_RGB_MAX)
        image.blit(edge, (0, 0), None, pygame.BLEND_ALPHA_SDL2)


def silhouette(image: Surface, colour: Color, alpha: int = 255) -> Surface:
    """The shape of `image` in one colour, with ordinary alpha."""
    shape = image.copy()
    shape.fill((0, 0, 0, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
    return shape


def _quartered(colour: Color, brightness: float) -> tuple[int, ...]:
    return (*(min(63, round(channel * brightness / 4)) for channel in colour), 64)


def _halved(canvas: Surface, size: tuple[int, int]) -> Surface:
    """Average each 2×2 block. The paints are at quarter strength, so four cheap samples add up to it."""
    double = (2 * size[0], 2 * size[1])
    image = pygame.transform.scale(canvas.subsurface((0, 0), double), size)
    for offset in ((1, 0), (0, 1), (1, 1)):
        sample = pygame.transform.scale(canvas.subsurface(offset, double), size)
        image.blit(sample, (0, 0), None, pygame.BLEND_RGBA_ADD)
    return image


@cache
def _low_light(colour: str, height: int, width: int) -> Surface:
    ramp = Surface((1, 2), pygame.SRCALPHA)
    ramp.fill("white")
    ramp.set_at((0, 1), colour)
    return pygame.transform.smoothscale(ramp, (width, height))
