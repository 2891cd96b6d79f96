"""A fighter on a surface: the sprite of its pose, its trailing cloth, and its shadow."""

from collections import OrderedDict

import pygame
from pygame import Rect, Surface

from game.shell.theme import Color

from .camera import View
from .cloth import Cloth
from .painter import Painter, Sprite, silhouette
from .pose import Pose

SHADOW_SQUASH = 0.2
SHADOW_ALPHA = 110
REFLECTION_SQUASH = 0.42


class Puppet:
    def __init__(self, painter: Painter, cache_bytes: int) -> None:
        self.painter = painter
        self.at = 0j
        self.facing = 1
        self.sprite: Sprite
        self._image: Surface
        self._pose: Pose | None = None
        self._shadow: Surface | None = None
        self._sprites: OrderedDict[Pose, Sprite] = OrderedDict()
        self._room = cache_bytes
        self._frame = 0
        self._cloths = []
        for ribbon in painter.look.ribbons:
            base, shade, ink = (painter.colour(ribbon.paint + tone) for tone in ("", ".shade", ".ink"))
            self._cloths.append(
                Cloth(ribbon, (base, painter.colour(ribbon.lining) if ribbon.lining else shade, ink))
            )

    def reset(self) -> None:
        for cloth in self._cloths:
            cloth.reset()

    def take(self, pose: Pose, facing: int) -> None:
        if pose == self._pose and facing == self.facing:
            return
        self._pose, self.facing, self._shadow = pose, facing, None
        self.sprite = self._painted(pose)
        self._image = (
            self.sprite.image if facing > 0 else pygame.transform.flip(self.sprite.image, True, False)
        )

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
        return self._image.get_rect(
            topleft=(round(x) - (left if self.facing > 0 else self._image.width - left), round(y) - top)
        )

    def shape(self, colour: Color, alpha: int = 255) -> Surface:
        return silhouette(self._image, colour, alpha)

    def draw(self, surface: Surface, view: View, glare: int = 0) -> None:
        """Each point of `glare` adds the figure's own light to it once more."""
        for cloth in self._cloths:
            cloth.draw(surface, view)
        rect = self.rect(view)
        surface.blit(self._image, rect, None, pygame.BLEND_PREMULTIPLIED)
        surface.fblits([(self._image, rect)] * glare, pygame.BLEND_RGB_ADD)

    def draw_silhouette(self, surface: Surface, view: View, colour: Color) -> None:
        for cloth in self._cloths:
            cloth.draw(surface, view, colour)
        surface.blit(self.shape(colour), self.rect(view), None, pygame.BLEND_ALPHA_SDL2)

    def draw_shadow(self, surface: Surface, view: View, colour: Color, wet: bool = False) -> None:
        """The light is behind the fighters, so the shadow falls towards the viewer; a wet floor reflects."""
        squash = REFLECTION_SQUASH if wet else SHADOW_SQUASH
        if not self._shadow:
            size = (self._image.width, round(self._image.height * squash))
            flat = pygame.transform.flip(pygame.transform.scale(self._image, size), False, True)
            if wet:
                flat.fill((*colour, SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
            self._shadow = flat if wet else silhouette(flat, colour, SHADOW_ALPHA)
        rect, floor = self.rect(view), view.origin.imag
        surface.blit(
            self._shadow, (rect.x, floor - 1 + (floor - rect.bottom) * squash), None, pygame.BLEND_ALPHA_SDL2
        )

    def _painted(self, pose: Pose) -> Sprite:
        if sprite := self._sprites.get(pose):
            self._sprites.move_to_end(pose)
            return sprite
        sprite = self._sprites[pose] = self.painter.paint(pose)
        self._room -= _bytes(sprite)
        while self._room < 0:
            self._room += _bytes(self._sprites.popitem(last=False)[1])
        return sprite


def _bytes(sprite: Sprite) -> int:
    return sprite.image.get_pitch() * sprite.image.height
