"""Turns a pose into a shaded, outlined, rim-lit sprite."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.graphics import shapes
from game.engine.graphics.art import Art
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import WHITE, Color

from .costume import load_look, rgb
from .mesh import compile_mesh, showing
from .pose import Pose
from .skeleton import Skeleton, solve

SAMPLES = 3  # painted across each pixel, and down it: two leave steps, and four take too long
DRAFT_SAMPLES = 2  # for a frame that has no time for more
FAR_SIDE = 0.86  # brightness of the limbs on the far side of the body
RIM_PX = 2  # how far the rim light reaches in from behind and above, at scale 1
LOW_LIGHT_PX = (520, 170)  # within this height the figure fades from the key light into the floor's


@dataclass(frozen=True)
class Lighting:
    key: str = "#ffffff"
    low: str = "#c9c0dc"
    rim: str = "#ffe9c0"


class Sprite(NamedTuple):
    """A picture of a figure, and where in it the floor under the figure is."""

    image: Surface
    origin: tuple[int, int]
    bones: Skeleton  # as for a figure that faces right


class SpritePainter:
    """Paints one fighter, in one palette and light, at one scale."""

    def __init__(
        self,
        art: Art,
        fighter: str,
        palette: int,
        scale: float,
        lighting: Lighting,
        window: Rect | None = None,
    ) -> None:
        """With a `window` (pixels from the figure's origin, y down), only what falls in it is painted."""
        self.look = load_look(art, fighter)
        self.palette = palette
        self.scale = scale
        self.lighting = lighting
        self._window = window
        self._mesh = compile_mesh(art, fighter, SAMPLES * scale)
        paints = {paint: self.colour(paint) for paint in {polygon.paint for polygon in self._mesh.polygons}}
        self._colours = [
            tuple(int(part * (FAR_SIDE if polygon.far else 1)) for part in paints[polygon.paint])
            for polygon in self._mesh.polygons
        ]

    def colour(self, paint: str) -> Color:
        """`paint` under the key light."""
        lit = zip(self.look.colour(paint, self.palette), rgb(self.lighting.key), strict=True)
        red, green, blue = (own * light // 255 for own, light in lit)
        return red, green, blue

    def paint(self, pose: Pose, facing: int = 1, samples: int = SAMPLES) -> Sprite:
        bones = solve(pose, self.look.build)
        xs, ys = self._mesh.corners(bones, pose, samples * self.scale)
        xs *= facing
        if (window := self._window) is None:
            left, top = int(xs.min() // samples) - 1, int(ys.min() // samples) - 1
            right, bottom = int(xs.max() // samples) + 2, int(ys.max() // samples) + 2
            window = Rect(left, top, right - left, bottom - top)
        columns = (xs - samples * window.x).astype(int).tolist()
        rows = (ys - samples * window.y).astype(int).tolist()
        points = list(zip(columns, rows, strict=True))
        large, conditions = transparent((samples * window.w, samples * window.h)), showing(pose)
        for colour, (_, _, when, corners) in zip(self._colours, self._mesh.polygons, strict=True):
            if not when or when & conditions:
                pygame.draw.polygon(large, colour, points[corners])
        image = shapes.shrunk(large, samples)
        if (ramp_top := -window.top - round(LOW_LIGHT_PX[1] * self.scale)) < window.h:
            image.blit(self._low_light, (0, ramp_top), None, pygame.BLEND_RGB_MULT)
        self._add_rim(image, facing)
        return Sprite(image, (-window.left, -window.top), bones)

    @cached_property
    def _low_light(self) -> Surface:
        """Made only when needed: at a portrait's scale it would be huge, and out of the picture."""
        width, height = (round(side * self.scale) for side in LOW_LIGHT_PX)
        return shapes.gradient((width, height), [(0, WHITE), (1, rgb(self.lighting.low))])

    def _add_rim(self, image: Surface, facing: int) -> None:
        """Light the edge that a shifted copy of the silhouette leaves uncovered."""
        shape, light = silhouette(image, WHITE), transparent(image.size)
        reach = round(RIM_PX * self.scale**0.7)
        light.fill("black")
        light.blit(image, (reach * facing, reach), None, pygame.BLEND_RGBA_SUB)
        light.fill(self.lighting.rim, special_flags=pygame.BLEND_RGB_MAX)
        image.blit(light, (0, 0), None, pygame.BLEND_ALPHA_SDL2)
        image.blit(shape, (0, 0), None, pygame.BLEND_RGBA_MIN)


def silhouette(image: Surface, colour: Color) -> Surface:
    """The shape of `image` in one colour."""
    shape = transparent(image.size)
    shape.fill((*WHITE, 0))
    shape.blit(image, (0, 0), None, pygame.BLEND_RGBA_MAX)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return shape
