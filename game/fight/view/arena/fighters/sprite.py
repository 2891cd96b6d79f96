"""A fighter on a surface: the sprite of its pose, its trailing cloth, and its shadow."""

from collections import Counter
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.engine.graphics import shapes
from game.engine.graphics.surface_cache import SurfaceCache
from game.engine.graphics.theme import INK, WHITE, Color
from game.fight.view.arena.camera import View

from .cloth import Cloth
from .pose import Pose
from .sprite_painter import DRAFT_SAMPLES, SAMPLES, Sprite, SpritePainter, silhouette

SHADOW_ALPHA = 110
DRAFT_FRAMES = 5  # a draft that has been seen for longer is painted again, properly
MEGABYTES = 160  # of one fighter's sprites and shadows: enough that most frames paint none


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
        self._drafts: Counter[Pose] = Counter()  # the frames for which each has been seen
        self._sharp: dict[tuple[Pose, int, float], Sprite] = {}
        self._cloths = []
        for ribbon in painter.look.ribbons:
            paints = (ribbon.paint, ribbon.lining or f"{ribbon.paint}.shade", f"{ribbon.paint}.ink")
            self._cloths.append(Cloth(ribbon, tuple(map(painter.colour, paints))))

    def reset(self) -> None:
        for cloth in self._cloths:
            cloth.reset()

    def urgency(self, pose: Pose) -> int:
        """2 if there is no picture of it, 1 if there is only a draft that is much seen, and otherwise 0."""
        if self._painted_facing(pose, SAMPLES):
            return 0
        return int(self._drafts[pose] > DRAFT_FRAMES) if self._painted_facing(pose, DRAFT_SAMPLES) else 2

    def set_pose(self, pose: Pose, facing: int, hurry: bool = False) -> None:
        """In a `hurry`, a draft will do."""
        samples = SAMPLES
        if (hurry or not self.urgency(pose)) and not self._painted_facing(pose, SAMPLES):
            samples = DRAFT_SAMPLES
            self._drafts[pose] += 1
        painted = self._painted_facing(pose, samples) or facing
        sprite, shadow = self._sprites.get(_paint, self.painter, self._floor, pose, painted, samples)
        if painted != facing:
            image, shadow = self._sprites.get(_mirrored, sprite.image, shadow)
            sprite = Sprite(image, (image.width - sprite.origin[0], sprite.origin[1]), sprite.bones)
        self.sprite, self._shadow, self._pose, self.facing = sprite, shadow, pose, facing

    def _painted_facing(self, pose: Pose, samples: int) -> int:
        """The one way in which it has been painted, or 0."""
        return sum(
            way
            for way in (1, -1)
            if self._sprites.keeps(_paint, self.painter, self._floor, pose, way, samples)
        )

    def sharpen(self, painter: SpritePainter, pose: Pose) -> None:
        """Keep `pose` at the scale of `painter`. A view that zooms in on any other enlarges its sprite."""
        self._sharp = {(pose, facing, painter.scale): painter.paint(pose, facing) for facing in (1, -1)}
        self.set_pose(pose, 1)  # the frame that first shows it has much else to do

    def _sprite_in(self, view: View) -> Sprite:
        if view.zoom == self.painter.scale:
            return self.sprite
        sharp = self._sharp.get((self._pose, self.facing, view.zoom))
        return sharp or _enlarged(self.sprite, view.zoom / self.painter.scale)

    def move(self, at: complex) -> None:
        """Stand at `at`, and let the cloth follow for one frame."""
        self.at = at
        self._frame += 1
        for cloth in self._cloths:
            cloth.step(self.sprite.bones, at, self.facing, self._frame)

    def world(self, point: complex) -> complex:
        """Where a point of the figure is in the world."""
        return self.at + complex(point.real * self.facing, point.imag)

    def rect(self, view: View, sprite: Sprite | None = None) -> Rect:
        (x, y), (image, (left, top), _) = view.point(self.at), sprite or self.sprite
        return Rect((round(x) - left, round(y) - top), image.size)

    def draw(self, surface: Surface, view: View, glare: float = 0) -> None:
        """`glare`, up to 1, adds that much of the figure's own light to it."""
        for cloth in self._cloths:
            cloth.draw(surface, view)
        sprite = self._sprite_in(view)
        surface.blit(sprite.image, rect := self.rect(view, sprite))
        if glare:
            light = shapes.faded(sprite.image, glare).premul_alpha()
            surface.blit(light, rect, None, pygame.BLEND_RGB_ADD)

    def draw_silhouette(self, surface: Surface, view: View, colour: Color) -> None:
        for cloth in self._cloths:
            cloth.draw(surface, view, colour)
        surface.blit(silhouette(self.sprite.image, colour), self.rect(view), None, pygame.BLEND_ALPHA_SDL2)

    def draw_shadow(self, surface: Surface, view: View) -> None:
        rect, floor = self.rect(view), view.origin.imag
        surface.blit(self._shadow, (rect.x, floor - 1 + (floor - rect.bottom) * self._floor.squash))


def _mirrored(*images: Surface) -> list[Surface]:
    return [shapes.packed(pygame.transform.flip(image, True, False)) for image in images]


def _enlarged(sprite: Sprite, times: float) -> Sprite:
    image, (left, top), bones = sprite
    return Sprite(
        pygame.transform.smoothscale_by(image, times), (round(left * times), round(top * times)), bones
    )


def _paint(
    painter: SpritePainter, floor: Floor, pose: Pose, facing: int, samples: int
) -> tuple[Sprite, Surface]:
    sprite = painter.paint(pose, facing, samples)
    shadow = shapes.packed(floor.shadow_of(sprite.image))
    shapes.packed(sprite.image)
    return sprite, shadow
