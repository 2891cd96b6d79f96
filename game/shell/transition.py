"""The few frames in which one screen gives way to the next."""

import pygame

from game.shell import shapes
from game.shell.easing import ease_in_out, ease_out, lerp
from game.shell.theme import EMBER, HEIGHT, INK, TEAL, WIDTH

FADE_FRAMES = 8
WIPE_FRAMES = 18
BAND = 300  # px across the wipe
LEAN = round(HEIGHT * shapes.SLANT)
STRIPS = 6  # of the old screen, whose stepped edge the band hides


class Transition:
    def __init__(self, old: pygame.Surface, wipe: bool) -> None:
        self._old, self._wipe = old.copy(), wipe
        self._age = 1

    @property
    def _progress(self) -> float:
        return self._age / (WIPE_FRAMES if self._wipe else FADE_FRAMES)

    @property
    def over(self) -> bool:
        return self._progress >= 1

    def step(self) -> None:
        self._age += 1

    def draw(self, canvas: pygame.Surface) -> None:
        if not self._wipe:
            self._old.set_alpha(round(255 * (1 - ease_out(self._progress))))
            canvas.blit(self._old, (0, 0))
            return
        foot = round(lerp(-BAND - LEAN, WIDTH, ease_in_out(self._progress)))
        for strip in range(STRIPS):
            left = max(0, foot + BAND // 2 + LEAN * (STRIPS - strip) // STRIPS)
            area = pygame.Rect(left, strip * HEIGHT // STRIPS, WIDTH, HEIGHT // STRIPS)
            canvas.blit(self._old, area, area)
        for start, end, color in ((0, BAND, INK), (-14, 0, TEAL), (BAND, BAND + 14, EMBER)):
            left, right = foot + start, foot + end
            corners = [(left + LEAN, 0), (right + LEAN, 0), (right, HEIGHT), (left, HEIGHT)]
            pygame.draw.polygon(canvas, color, corners)
