"""Turns a pose into a shaded, outlined, rim-lit sprite."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.engine.graphics import shapes
from game.engine.graphics.theme import WHITE, Color

from .costume import load_look, rgb
from .mesh import compile_mesh, showing
from .pose import Pose
from .skeleton import Skeleton, solve

FAR_SIDE = 0.86  # brightness of the limbs on the far side of the body
RIM_PX = 2  # how far the rim light reaches in from behind and above, at scale 1
LOW_LIGHT_PX = (520, 170)  # within this height the figure fades from the key light into the floor's
SCRATCH_BITS = 19  # pixels to this power of two hold any of the game's figures
TAKE_ROWS = 64  # at a time, since `take` first widens all of its indices to eight bytes


@dataclass(frozen=True)
class Lighting:
    key: str = "#ffffff"
    low: str = "#c9c0dc"
    rim: str = "#ffe9c0"


@dataclass(frozen=True, slots=True)
class Sprite:
    """A picture of a figure, and where in it the floor under the figure is."""

    image: Surface
    origin: tuple[int, int]
    bones: Skeleton  # as for a figure that faces right
    facing: int

    def mirrored(self) -> "Sprite":
        image = pygame.transform.flip(self.image, True, False)
        return Sprite(image, (image.width - self.origin[0], self.origin[1]), self.bones, -self.facing)


class SpritePainter:
    """Paints one fighter, in one palette and light, at one scale.

    Polygons go on a canvas twice the size, at one byte a pixel; a table of every pair of paints then
    averages it down. That is several times faster than smooth-scaling a full-colour canvas.
    """

    def __init__(
        self, fighter: str, palette: int, scale: float, lighting: Lighting, window: Rect | None = None
    ) -> None:
        """With a `window` (pixels from the figure's origin, y down), only what falls in it is painted."""
        self.look = load_look(fighter)
        self.palette = palette
        self.scale = scale
        self.lighting = lighting
        self._window = window
        self._mesh = compile_mesh(fighter, 2 * scale)
        paints = sorted({(polygon.paint, polygon.far) for polygon in self._mesh.polygons})
        self._numbers = {paint: number for number, paint in enumerate(paints, 1)}
        self._showing: dict[frozenset[str], list[tuple[int, slice]]] = {}
        self._pairs = _pair_table(
            [np.multiply(self.colour(paint), FAR_SIDE if far else 1) for paint, far in paints]
        )

    def colour(self, paint: str) -> Color:
        """`paint` under the key light."""
        lit = zip(self.look.colour(paint, self.palette), rgb(self.lighting.key), strict=True)
        red, green, blue = (own * light // 255 for own, light in lit)
        return red, green, blue

    def paint(self, pose: Pose, facing: int = 1) -> Sprite:
        bones = solve(pose, self.look.build)
        xs, ys = self._mesh.corners(bones, pose, 2 * self.scale)
        xs *= facing
        if (window := self._window) is None:
            left, top = int(xs.min() // 2) - 1, int(ys.min() // 2) - 1
            window = Rect(left, top, int(xs.max() // 2) + 2 - left, int(ys.max() // 2) + 2 - top)
        columns, rows = (xs - 2 * window.x).astype(int).tolist(), (ys - 2 * window.y).astype(int).tolist()
        points = list(zip(columns, rows, strict=True))
        large = _scratch("large", window.w * window.h)
        large.fill(0)
        canvas = pygame.image.frombuffer(large.data, (2 * window.w, 2 * window.h), "P")
        for number, corners in self._polygons(showing(pose)):
            pygame.draw.polygon(canvas, number, points[corners])
        image = _halved(large, window.size, self._pairs)
        if (ramp_top := -window.top - round(LOW_LIGHT_PX[1] * self.scale)) < window.h:
            image.blit(self._low_light, (0, ramp_top), None, pygame.BLEND_RGB_MULT)
        self._add_rim(image, facing)
        return Sprite(image, (-window.left, -window.top), bones, facing)

    def _polygons(self, conditions: frozenset[str]) -> list[tuple[int, slice]]:
        """The paint's number and the corners of each polygon that shows under these conditions."""
        if conditions not in self._showing:
            self._showing[conditions] = [
                (self._numbers[paint, far], corners)
                for paint, far, when, corners in self._mesh.polygons
                if not when or when & conditions
            ]
        return self._showing[conditions]

    @cached_property
    def _low_light(self) -> Surface:
        """Made only when needed: at a portrait's scale it would be huge, and out of the picture."""
        width, height = (round(side * self.scale) for side in LOW_LIGHT_PX)
        return shapes.gradient((width, height), [(0, WHITE), (1, rgb(self.lighting.low))])

    def _add_rim(self, image: Surface, facing: int) -> None:
        """Light the edge that a shifted copy of the silhouette leaves uncovered."""
        shape, light = (
            pygame.image.frombuffer(_scratch(use, image.width * image.height).data, image.size, "BGRA")
            for use in ("large", "spare")
        )
        shape.fill((*WHITE, 0))
        shape.blit(image, (0, 0), None, pygame.BLEND_RGBA_MAX)
        reach = round(RIM_PX * self.scale**0.7)
        light.fill("black")
        light.blit(image, (reach * facing, reach), None, pygame.BLEND_RGBA_SUB)
        light.fill(self.lighting.rim, special_flags=pygame.BLEND_RGB_MAX)
        image.blit(light, (0, 0), None, pygame.BLEND_ALPHA_SDL2)
        image.blit(shape, (0, 0), None, pygame.BLEND_RGBA_MIN)


def silhouette(image: Surface, colour: Color) -> Surface:
    """The shape of `image` in one colour."""
    shape = Surface(image.size, pygame.SRCALPHA)
    shape.fill((*WHITE, 0))
    shape.blit(image, (0, 0), None, pygame.BLEND_RGBA_MAX)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return shape


def _pair_table(colours: list[NDArray[np.float64]]) -> NDArray[np.uint32]:
    """For an upper and a lower row, and any two paints side by side, their share of the final pixel."""
    paints = np.zeros((256, 4), np.uint32)
    paints[1 : len(colours) + 1] = [(*colour[::-1], 255) for colour in colours]
    # Four quarters, each rounded differently, add up to exactly the whole.
    first, second, third, fourth = (
        ((paints + part) // 4).astype(np.uint8).view(np.uint32) for part in range(4)
    )
    return np.stack([(first + second.T).ravel(), (third + fourth.T).ravel()])


def _halved(large: NDArray[np.uint32], size: tuple[int, int], table: NDArray[np.uint32]) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    pairs, pixels = large.view(np.uint16).reshape(-1, image.width), pygame.surfarray.pixels2d(image).T
    lower = _scratch("spare", pixels.size).reshape(pixels.shape)
    for row, share in enumerate((pixels, lower)):
        for top in range(0, image.height, TAKE_ROWS):
            rows = slice(top, top + TAKE_ROWS)
            table[row].take(pairs[row::2][rows], out=share[rows], mode="wrap")
    pixels += lower
    return image


def _scratch(use: str, pixels: int) -> NDArray[np.uint32]:
    """Memory that every painting uses again. Fresh pages are slow to touch."""
    return _block(use, max(pixels.bit_length(), SCRATCH_BITS))[:pixels]


@lru_cache(maxsize=4)
def _block(use: str, bits: int) -> NDArray[np.uint32]:
    return np.empty(2**bits, np.uint32)
