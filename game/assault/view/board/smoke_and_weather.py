"""Draws smoke, and each setting's snow, fireflies or dust."""

import math
import random
from collections.abc import Mapping

import pygame

from game.assault.rules.level import Setting
from game.assault.rules.state import Mission
from game.assault.view.scenery.palette import palette
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, ease_out, lerp
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import HEIGHT, WIDTH, Color, mix

from .camera import BoardCamera

SMOKE: Color = (196, 204, 224)
SMOKE_SHADE: Color = (112, 118, 156)
PUFFS = 4  # shapes
BILLOW_FRAMES, THIN_FRAMES = 14, 45
MOTES = 46
_MOTES = [(mote.random(), mote.random(), mote.uniform(0.4, 1)) for mote in map(random.Random, range(MOTES))]


def draw_smoke(
    art: Art,
    canvas: pygame.Surface,
    camera: BoardCamera,
    mission: Mission,
    shown_for: Mapping[int, int],
    age: int,
) -> None:
    """`shown_for` holds each cloud's age in frames, by the frame at which it was thrown."""
    for smoke in mission.smokes:
        spread = ease_out(shown_for.get(smoke.thrown_at, 0) / BILLOW_FRAMES)
        thickness = 0.25 + 0.65 * clamp((smoke.clears_at - mission.frame) / THIN_FRAMES)
        for x, y in sorted(smoke.tiles, key=lambda tile: tile[1]):
            swirl = age / 45 + x * 2.1 + y * 4.3
            place = (
                lerp(smoke.centre[0], x, spread) + 0.16 * math.cos(swirl),
                lerp(smoke.centre[1], y, spread) + 0.12 * math.sin(swirl * 1.3),
            )
            puff = _puff(art, camera.tile, (x * 7 + y * 3) % PUFFS)
            text.place(canvas, puff, camera.centre(place), alpha=thickness)


@baked
def _puff(art: Art, tile: int, variant: int) -> pygame.Surface:
    side, chance = round(tile * (1.75 + 0.1 * variant)), random.Random(variant)
    image = transparent((side, side))
    image.fill((*SMOKE_SHADE, 0))
    lobes = [
        pygame.Vector2(side * chance.uniform(0.08, 0.16), 0).rotate(120 * n + 50 * variant) for n in range(3)
    ]
    for shade, radius, rise in ((1, 0.28, 0), (0.55, 0.24, 0.03), (0.1 * variant, 0.16, 0.08)):
        for x, y in lobes:
            at = side / 2 + x, side * (0.5 - rise) + y
            pygame.draw.circle(image, (*mix(SMOKE, SMOKE_SHADE, shade), 200), at, radius * side)
    return pygame.transform.box_blur(image, max(1, tile // 14))


def draw_weather(art: Art, canvas: pygame.Surface, setting: Setting, age: int) -> None:
    colors = palette(art, setting)
    dx, dy = colors.mote_drift
    glows = {radius: shapes.glow(radius, colors.mote, 0.9) for radius in (3, 4, 5)}
    motes = [
        (
            glows[round(2 + 3 * near)],
            (
                (x * WIDTH + age * dx * near + 14 * math.sin(age / 70 + 9 * y)) % WIDTH,
                (y * HEIGHT + age * dy * near) % HEIGHT,
            ),
        )
        for x, y, near in _MOTES
    ]
    canvas.fblits(motes, pygame.BLEND_RGB_ADD)
