"""Screen shake and full-screen flashes, within the player's accessibility settings."""

import math
from collections import deque

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.theme import WHITE, Color
from game.frame_rate import STEPS_PER_SECOND
from game.saves.settings import Settings

WIDEST_SHAKE = 22  # px
SHAKE_KEPT = 0.84  # from one frame to the next
FLASHES_A_SECOND = 3  # the limit in WCAG 2.3.1
FLASH_FADE = 0.06  # of full strength, each frame


class Shake:
    """An offset for the camera, which dies away."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._amplitude = 0.0
        self._frame = 0

    def add(self, pixels: float) -> None:
        self._amplitude = min(WIDEST_SHAKE, max(self._amplitude, pixels))

    def step(self) -> None:
        self._frame += 1
        self._amplitude *= SHAKE_KEPT

    @property
    def offset(self) -> tuple[int, int]:
        px = self._amplitude if self._settings.shake else 0
        return round(px * math.sin(self._frame * 2.1)), round(0.6 * px * math.cos(self._frame * 2.9))


class Flashes:
    """Flashes the screen, at most three times a second."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._began: deque[int] = deque(maxlen=FLASHES_A_SECOND)
        self._frame = 0
        self._color = WHITE
        self._strength = 0.0

    def allow(self) -> bool:
        """Whether a flash may begin now. A yes counts as one."""
        crowded = len(self._began) == FLASHES_A_SECOND and self._frame - self._began[0] <= STEPS_PER_SECOND
        if crowded or not self._settings.flashes:
            return False
        self._began.append(self._frame)
        return True

    def flash(self, color: Color = WHITE, strength: float = 0.4) -> None:
        """Light up the whole screen, if that is allowed."""
        if self.allow():
            self._color, self._strength = color, strength

    def step(self) -> None:
        self._frame += 1
        self._strength = max(0, self._strength - FLASH_FADE)

    def draw(self, canvas: pygame.Surface) -> None:
        shapes.wash(canvas, self._color, self._strength)
