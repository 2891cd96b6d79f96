"""Particle effects: sparks, dust and embers."""

import math
import random
from dataclasses import dataclass

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.theme import Color, Point

MAX_PARTICLES = 600  # alive at once; the oldest give way
HALO = 3  # a glowing particle's reach, in sizes


@dataclass(slots=True)
class _Particle:
    x: float
    y: float
    vx: float
    vy: float
    left: int
    life: int
    size: float
    color: Color
    gravity: float
    drag: float
    glowing: bool


class Particles:
    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._alive: list[_Particle] = []

    def __len__(self) -> int:
        return len(self._alive)

    def burst(
        self,
        at: Point,
        count: int,
        color: Color,
        speed: tuple[float, float] = (1, 5),
        life: tuple[int, int] = (14, 30),
        size: float = 3,
        direction: float = 0,
        spread: float = math.tau,
        gravity: float = 0,
        drag: float = 0.94,
        glowing: bool = True,
    ) -> None:
        """Lengths are in px, times in frames, and angles in radians clockwise from the right."""
        rng = self._random
        for _ in range(count):
            angle = direction + rng.uniform(-spread, spread) / 2
            pace, frames = rng.uniform(*speed), rng.randint(*life)
            velocity = (pace * math.cos(angle), pace * math.sin(angle))
            radius = size * rng.uniform(0.6, 1.2)
            self._alive.append(
                _Particle(*at, *velocity, frames, frames, radius, color, gravity, drag, glowing)
            )
        del self._alive[:-MAX_PARTICLES]

    def step(self) -> None:
        for one in self._alive:
            one.x += one.vx
            one.y += one.vy
            one.vx *= one.drag
            one.vy = one.vy * one.drag + one.gravity
            one.left -= 1
        self._alive = [one for one in self._alive if one.left > 0]

    def draw(self, canvas: pygame.Surface, offset: Point = (0, 0)) -> None:
        solid, light = [], []
        for one in self._alive:
            radius = one.size * math.sqrt(one.left / one.life)
            x, y = one.x + offset[0], one.y + offset[1]
            if one.glowing:
                reach = math.ceil(radius * HALO)
                light.append((shapes.glow(reach, one.color, 1.6), (x - reach, y - reach)))
            else:
                reach = math.ceil(radius)
                solid.append((shapes.disc(reach, one.color), (x - reach, y - reach)))
        canvas.fblits(solid)
        canvas.fblits(light, pygame.BLEND_RGB_ADD)
