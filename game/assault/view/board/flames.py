"""Draws the flames that shots and grenades leave on the floor."""

import math

import pygame

from game.assault.rules.state import Mission
from game.engine.graphics import shapes
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import GOLD, RED, Color, mix

from .camera import BoardCamera

PHASES, PHASE_FRAMES = 6, 5
SIZES, DYING_FRAMES = 3, 15  # they sink by a size in each such time at the end
TONGUES = ((0.27, 0.6, 0.42), (0.74, 0.66, 0.46), (0.49, 0.9, 0.62))  # across, down and height, in tiles
LAYERS: tuple[tuple[Color, float], ...] = (((70, 0, 16), 1.16), (RED, 1.0), (mix(RED, GOLD, 0.75), 0.52))


def draw_flames(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission, age: int) -> None:
    ends = {
        tile: flames.ends_at
        for flames in sorted(mission.flames, key=lambda flames: flames.ends_at)
        for tile in flames.attack.tiles
        if tile in mission.level.floor
    }
    pictures = []
    for (x, y), end in ends.items():
        size = min(SIZES, 1 + max(0, end - mission.frame) // DYING_FRAMES)
        phase = (age // PHASE_FRAMES + 2 * x + 3 * y) % PHASES
        pictures.append((flame(art, camera.tile, phase, size), camera.rect((x, y)).topleft))
    canvas.fblits(pictures)


@baked
def flame(art: Art, tile: int, phase: int = 0, size: int = SIZES) -> pygame.Surface:
    def paint(large: pygame.Surface, k: int) -> None:
        side = large.width
        pygame.draw.rect(large, (96, 8, 20, 120), large.get_rect().inflate(-4 * k, -4 * k), 0, 8 * k)
        for number, (x, y, height) in enumerate(TONGUES):
            turn = math.tau * (phase / PHASES + number / len(TONGUES))
            tall = side * height * (0.86 + 0.14 * math.sin(turn)) * (1 + size) / (1 + SIZES)
            for color, scale in LAYERS:
                _tongue(large, color, (side * x, side * y - 0.3 * tall), tall * scale, math.cos(turn))

    return shapes.bake((tile, tile), paint, RED, scale=2)


def _tongue(large: pygame.Surface, color: Color, base: tuple[float, float], tall: float, lean: float) -> None:
    """A drop with its tip up, round the centre of its `base`."""
    outline = []
    for step in range(20):
        angle = math.tau * step / 20
        up = (1 + math.cos(angle)) / 2
        across = 0.4 * math.sin(angle) * math.sin(angle / 2) + 0.2 * lean * up * up
        outline.append((base[0] + tall * across, base[1] + tall * (0.28 - up)))
    pygame.draw.polygon(large, color, outline)
