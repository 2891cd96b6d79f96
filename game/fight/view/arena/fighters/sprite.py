"""A fighter on a surface: the sprite of its pose, its trailing cloth, and its shadow."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.engine.graphics import shapes
from game.engine.graphics.surface_cache import SurfaceCache
from game.engine.graphics.theme import INK, WHITE, Color
from game.fight.view.arena.camera import View

from .cloth import Cloth
from .pose import Pose
from .sprite_painter import Sprite, SpritePainter, silhouette

SHADOW_ALPHA = 110
MEGABYTES = 70  # of one fighter's sprites and shadows: enough that most frames paint none


@dataclass(frozen=True)
class Floor:
    """The light is behind the fighters, so shadows fall towards the viewer. A wet floor reflects instead."""

    shadow: Color = INK
    wet: bool = False

    @property
    def squash(self) -> float:
        return 0.4 if self.wet else 0.2

    def shadow_of(self, image: Surface) -> Surface:
        flat = pygame.transform.scale(image, (image.width, round(image.height * self.squash)))
        flat = pygame.transform.flip(flat, False, True)
        if not self.wet:
            flat.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        flat.fill((*self.shadow, SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
        return flat


class FighterSprite:
    def __init__(self, painter: SpritePainter, floor: Floor) -> None:
        self.painter = painter
        self.at = 0j
        self.facing = 1
        self.sprite: Sprite
        self._shadow: Surface
        self._floor = floor
        self._sprites = SurfaceCache(MEGABYTES)
        self._frame = 0
        self._cloths = []
        for ribbon in painter.look.ribbons:
            paints = (ribbon.paint, ribbon.lining or f"{ribbon.paint}.shade", f"{ribbon.paint}.ink")
            self._cloths.append(Cloth(ribbon, tuple(map(painter.colour, paints))))

    def reset(self) -> None:
        for cloth in self._cloths:
            cloth.reset()

    def set_pose(self, pose: Pose, facing: int) -> None:
        self.facing = facing
        self.sprite, self._shadow = self._sprites.get(_paint, self.painter, self._floor, pose, facing)

    def move(self, at: complex) -> None:
        """Stand at `at`, and let the cloth follow for one frame."""
        self.at = at
        self._frame += 1
        for cloth in self._cloths:
            cloth.step(self.sprite.bones, at, self.facing, self._frame)

    def world(self, point: complex) -> complex:
        """Where a point of the figure is in the world."""
        return self.at + complex(point.real * self.facing, point.imag)

    def rect(self, view: View) -> Rect:
        (x, y), (left, top) = view.point(self.at), self.sprite.origin
        return Rect((round(x) - left, round(y) - top), self.sprite.image.size)

    def draw(self, surface: Surface, view: View, glare: int = 0) -> None:
        """Each point of `glare` adds the figure's own light to it once more."""
        for cloth in self._cloths:
            cloth.draw(surface, view)
        surface.blit(self.sprite.image, self.rect(view))
        if glare:
            light = self.sprite.image.premul_alpha()
            surface.fblits([(light, self.rect(view))] * glare, pygame.BLEND_RGB_ADD)

    def draw_silhouette(self, surface: Surface, view: View, colour: Color) -> None:
        for cloth in self._cloths:
            cloth.draw(surface, view, colour)
        surface.blit(silhouette(self.sprite.image, colour), self.rect(view), None, pygame.BLEND_ALPHA_SDL2)

    def draw_shadow(self, surface: Surface, view: View) -> None:
        rect, floor = self.rect(view), view.origin.imag
        surface.blit(self._shadow, (rect.x, floor - 1 + (floor - rect.bottom) * self._floor.squash))


def _paint(painter: SpritePainter, floor: Floor, pose: Pose, facing: int) -> tuple[Sprite, Surface]:
    sprite = painter.paint(pose, facing)
    shadow = shapes.packed(floor.shadow_of(sprite.image))
    shapes.packed(sprite.image)
    return sprite, shadow
