"""What hangs in the air: smoke, and each setting's snow, fireflies or dust."""

import math
import random
from functools import lru_cache

import pygame

from game.assault.rules.level import Setting
from game.assault.rules.state import Mission
from game.shell import shapes, text
from game.shell.easing import clamp, ease_out, lerp
from game.shell.theme import HEIGHT, WIDTH, Color, mix

from ..scenery.palette import palette
from .camera import Camera

SMOKE: Color = (176, 184, 208)
BILLOW_FRAMES, THIN_FRAMES = 14, 45
MOTES = 46
_MOTES = [(mote.random(), mote.random(), mote.uniform(0.4, 1)) for mote in map(random.Random, range(MOTES))]


def draw_smoke(canvas: pygame.Surface, camera: Camera, mission: Mission, age: int) -> None:
    for smoke in mission.smokes:
        spread = ease_out((mission.frame - smoke.thrown_at + 1) / BILLOW_FRAMES)
        thickness = 0.25 + 0.65 * clamp((smoke.clears_at - mission.frame) / THIN_FRAMES)
        for x, y in sorted(smoke.tiles, key=lambda tile: tile[1]):
            swirl = age / 40 + x * 2.1 + y * 1.3
            place = (
                lerp(smoke.centre[0], x, spread) + 0.09 * math.cos(swirl),
                lerp(smoke.centre[1], y, spread) + 0.07 * math.sin(swirl),
            )
            text.place(canvas, _puff(camera.tile, (x * 7 + y * 3) % 4), camera.centre(place), alpha=thickness)


@lru_cache(maxsize=16)
def _puff(tile: int, variant: int) -> pygame.Surface:
    side = round(tile * 1.6)

    def paint(large: pygame.Surface, k: int) -> None:
        chance, centre = random.Random(variant), pygame.Vector2(large.size) / 2
        lobes = [
            centre + pygame.Vector2(side * k * 0.22, 0).rotate(72 * n + chance.uniform(0, 40))
            for n in range(5)
        ]
        for shade, radius, rise in ((0.4, 0.26, 0), (0.18, 0.22, 0.035), (0, 0.13, 0.08)):
            for lobe in lobes:
                at = lobe.x, lobe.y - rise * side * k
                pygame.draw.circle(large, mix(SMOKE, (60, 60, 110), shade), at, radius * side * k)

    return shapes.bake((side, side), paint, SMOKE, scale=2)


def draw_motes(canvas: pygame.Surface, setting: Setting, age: int) -> None:
    colors = palette(setting)
    dx, dy = colors.mote_drift
    motes = [
        (
            shapes.glow(round(2 + 3 * near), colors.mote, 0.9),
            (
                (x * WIDTH + age * dx * near + 14 * math.sin(age / 70 + 9 * y)) % WIDTH,
                (y * HEIGHT + age * dy * near) % HEIGHT,
            ),
        )
        for x, y, near in _MOTES
    ]
    canvas.fblits(motes, pygame.BLEND_RGB_ADD)
