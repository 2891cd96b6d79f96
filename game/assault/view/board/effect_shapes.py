"""The shapes of visual effects. Each is a function of how far through its life it is, from 0 to 1."""

import math
import random
from collections.abc import Callable

import pygame
from pygame import Vector2

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, ease_out, lerp, overshoot
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import GOLD, INK, TEAL, WHITE, Color, Point, mix

from . import icons, unit_sprites
from .camera import BoardCamera
from .unit_animation import FEET_DROP, STRUCK, Tint, draw_figure
from .unit_sprites import UnitPose

Effect = Callable[[pygame.Surface, BoardCamera, float], None]

DEAD: Tint = ((34, 44, 52), (22, 18, 34))
AFTERIMAGE: Tint = ((40, 90, 90), mix(TEAL, INK, 0.25))


def tracer(start: Point, end: Point, color: Color, width: int = 4) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        head = Vector2(camera.centre(end))
        tail = Vector2(camera.centre(start)).lerp(head, t * t)
        count = int(head.distance_to(tail) / 10) + 1
        glow = shapes.glow(18, color, round(0.8 * (1 - t), 1))
        spots = [tail.lerp(head, number / count) - (18, 18) for number in range(count + 1)]
        canvas.fblits([(glow, spot) for spot in spots], pygame.BLEND_RGB_ADD)
        pygame.draw.aaline(canvas, mix(WHITE, color, t), tail, head, max(1, round(width * (1 - t))))

    return draw


def pellet(start: Point, end: Point) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        muzzle, way = Vector2(camera.centre(start)), camera.centre(end)
        tail, head = muzzle.lerp(way, 0.2 + 0.8 * t), muzzle.lerp(way, ease_out(0.3 + 1.5 * t))
        pygame.draw.aaline(canvas, mix(WHITE, TEAL, t), tail, head, 2)

    return draw


def pincer(start: Point, end: Point) -> Effect:
    """A wedge from one side of a crossfire to the player."""

    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        base, tip = Vector2(camera.centre(start)), Vector2(camera.centre(end))
        side = Vector2(camera.tile * 0.3 * (1 - t * t), 0).rotate((tip - base).as_polar()[1] + 90)
        pygame.draw.polygon(canvas, GOLD, [base + side, base - side, base.lerp(tip, ease_out(t * 4 + 0.3))])

    return draw


def flare(place: Point, tiles: float, color: Color) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        shapes.shine(canvas, camera.centre(place), round(tiles * camera.tile), color, round((1 - t) * 5) / 5)

    return draw


def spark(place: Point, tiles: float, color: Color) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        centre, reach = Vector2(camera.centre(place)), tiles * camera.tile * (0.6 + 0.4 * ease_out(t))
        waist = 0.34 * (1 - t)
        tips = [
            Vector2(reach * (waist if n % 2 else 1 - n % 4 * 0.18), 0).rotate(22.5 * n + 15)
            for n in range(16)
        ]
        pygame.draw.polygon(canvas, mix(WHITE, color, t), [centre + tip for tip in tips])

    return draw


def ring(place: Point, tiles: float, color: Color) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        radius = max(2, tiles * camera.tile * ease_out(t + 0.1))
        pygame.draw.circle(canvas, color, camera.centre(place), radius, max(1, round(7 * (1 - t) ** 2)))

    return draw


def swipe(place: Point, direction: Point, color: Color) -> Effect:
    """A crescent that sweeps out from `place`."""

    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        centre, way = Vector2(camera.centre(place)), math.degrees(math.atan2(direction[1], direction[0]))
        reach, turns = camera.tile * (0.8 + 0.45 * ease_out(t)), range(-60, 61, 12)
        outer = [Vector2(reach, 0).rotate(way + turn) for turn in turns]
        thick = [0.42 * (1 - t) * math.cos(math.radians(turn * 1.5)) for turn in turns]
        inner = [point * (1 - depth) for point, depth in zip(outer, thick, strict=True)]
        pygame.draw.polygon(canvas, mix(WHITE, color, t), [centre + point for point in outer + inner[::-1]])

    return draw


def fireball(place: Point, color: Color = (255, 110, 50), tiles: float = 0.62) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        x, y = camera.centre((place[0], place[1] - 0.35 * t))
        radius = camera.tile * tiles * min(ease_out(t * 4 + 0.3), 1.4 * (1 - t))
        flame, turn = mix(color, (84, 76, 104), clamp(t * 1.6 - 0.3)), 70 * (place[0] + 2 * place[1])
        for lobe in range(4):
            at = Vector2(camera.tile * tiles * (0.24 + 0.4 * t), 0).rotate(turn + 90 * lobe) + Vector2(x, y)
            pygame.draw.circle(canvas, flame, at, radius * (0.75 - 0.1 * lobe))
        pygame.draw.circle(canvas, mix(WHITE, GOLD, clamp(t * 3)), (x, y - 2), radius * max(0, 0.8 - 1.3 * t))

    return draw


def popup(art: Art, place: Point, words: str, color: Color) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        x, y = camera.centre((place[0], place[1] - 0.8 - 0.6 * overshoot(t * 3)))
        text.place(
            canvas, icons.label(art, words, 21, color), (x, max(y, camera.window.top)), alpha=clamp(4 - 4 * t)
        )

    return draw


def afterimage(art: Art, place: Point, angle: float) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        feet = camera.centre((place[0], place[1] + FEET_DROP))
        draw_figure(
            art, canvas, "player", UnitPose.STEP_RIGHT, angle, feet, camera.tile, AFTERIMAGE, 0.7 * (1 - t)
        )

    return draw


def collapse(art: Art, figure: str, start: Point, end: Point, angle: float) -> Effect:
    """Thrown back, to land where its body will lie."""

    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        x, y = (lerp(a, b, ease_out(t)) for a, b in zip(start, end, strict=True))
        feet = camera.centre((x, y + FEET_DROP - 0.45 * math.sin(math.pi * clamp(t * 1.5))))
        pose = UnitPose.REEL if t < 0.35 else UnitPose.FALLEN
        draw_figure(
            art,
            canvas,
            figure,
            pose,
            angle,
            feet,
            camera.tile,
            STRUCK if t < 0.15 else None,
            clamp(5 - 5 * t),
        )

    return draw


def fall_into_pit(art: Art, figure: str, start: Point, pit: Point, angle: float) -> Effect:
    def draw(canvas: pygame.Surface, camera: BoardCamera, t: float) -> None:
        x, y = (lerp(a, b, ease_out(t * 3)) for a, b in zip(start, pit, strict=True))
        image, _ = unit_sprites.sprite(art, figure, UnitPose.REEL, unit_sprites.heading(angle), camera.tile)
        sunk = clamp(t * 1.4 - 0.3)
        image = pygame.transform.rotozoom(image, 260 * sunk, 1 - 0.85 * sunk)
        text.place(canvas, image, camera.centre((x, y - 0.3 + 0.4 * sunk)), alpha=clamp(3 - 3 * t))

    return draw


def remains(art: Art, figure: str, angle: float, tile: int) -> pygame.Surface:
    """A body on its scorch mark, centred on its tile."""
    image = soot(art, 2 * tile, 0.7).copy()
    draw_figure(art, image, figure, UnitPose.FALLEN, angle, (tile, tile * (1 + FEET_DROP)), tile, DEAD, 0.6)
    return image


@baked
def soot(art: Art, side: int, share: float = 1.0) -> pygame.Surface:
    """A scorch mark, that share as wide as its picture."""
    chance, centre = random.Random(side), Vector2(side, side) / 2
    image = transparent((side, side))
    for reach, alpha in ((0.48, 36), (0.3, 70)):
        spokes = [Vector2(side * share * reach * chance.uniform(0.5, 1), 0).rotate(15 * n) for n in range(24)]
        pygame.draw.polygon(image, (0, 0, 6, alpha), [centre + Vector2(x, y * 0.8) for x, y in spokes])
    return pygame.transform.box_blur(image, 2)
