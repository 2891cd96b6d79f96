"""The bullring at dusk, out of focus, behind every menu."""

import random

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.art import Art
from game.engine.graphics.backdrop import Backdrop
from game.engine.graphics.particles import Particles
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, INK, SIZE, WIDTH
from game.fight.view.arena.stage.stage_view import StageView

STAGE = "bullring"
BLUR_SHRINK = 8  # blurring a small copy looks the same, and takes a hundredth of the time
WARMTH = (255, 170, 150)  # or the dimmed sun would turn grey
EMBER_EVERY = 9  # frames


class RingBackdrop(Backdrop):
    def __init__(self, art: Art) -> None:
        self._ring = _blurred_ring(art)  # now, since a pause menu may be the first to show it
        self._embers = Particles()
        self._random = random.Random(0)
        self._frame = 0

    def step(self) -> None:
        self._frame += 1
        if self._frame % EMBER_EVERY == 0:
            at = (self._random.uniform(WIDTH * 0.4, WIDTH), HEIGHT + 8)
            color = self._random.choice((EMBER, GOLD))
            self._embers.burst(at, 1, color, (0.8, 1.9), (200, 380), 2.4, direction=-1.7, spread=0.7, drag=1)
        self._embers.step()

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(self._ring, (0, 0))
        self._embers.draw(canvas)


def _blurred_ring(art: Art) -> pygame.Surface:
    sharp = opaque(SIZE)
    StageView(art, STAGE).draw(sharp)
    small = pygame.transform.gaussian_blur(pygame.transform.smoothscale_by(sharp, 1 / BLUR_SHRINK), 1)
    small.fill(WARMTH, special_flags=pygame.BLEND_RGB_MULT)
    small.blit(
        shapes.gradient(small.get_size(), [(0, (*INK, 232)), (0.45, (*INK, 205)), (1, (*INK, 110))], True)
    )
    small.blit(shapes.gradient(small.get_size(), [(0.7, (*INK, 0)), (1, (*INK, 170))]))
    return pygame.transform.smoothscale(small, SIZE)
