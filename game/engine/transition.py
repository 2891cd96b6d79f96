"""The wipe or fade from one screen to the next."""

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.easing import ease_in_out, ease_out, lerp
from game.engine.graphics.theme import EMBER, HEIGHT, INK, TEAL, WIDTH

FADE_FRAMES = 8
WIPE_FRAMES = 18
CLOSED_AGE = 15  # by which the leading edge has been drawn off the far side
WAITING_AGE = 4  # the last at which the wipe's trailing edge is still off the screen
BAND = 300  # px across the wipe, if it does not have to wait
TRIM = 14  # px of colour on each edge
LEAN = round(HEIGHT * shapes.SLANT)
STRIPS = 6  # of the old screen, whose stepped edge the band hides


class Transition:
    """A band of ink sweeps across. Its leading edge never waits; its trailing edge waits for the screen."""

    def __init__(self, old: pygame.Surface, wipe: bool) -> None:
        self._old, self._wipe = old.copy(), wipe
        self._leading = self._trailing = 1  # ages

    @property
    def over(self) -> bool:
        return self._trailing >= (WIPE_FRAMES if self._wipe else FADE_FRAMES)

    @property
    def closed(self) -> bool:
        """Whether the last picture shown was all ink."""
        return self._leading > CLOSED_AGE

    def step(self, waiting: bool) -> None:
        self._leading += 2 if waiting else 1  # the player is waiting too, so it closes quickly
        if not waiting or self._trailing < WAITING_AGE:
            self._trailing += 1

    def waiting_picture(self) -> pygame.Surface:
        """All that there is to show until the next screen is loaded."""
        self._draw_band(self._old)
        return self._old

    def draw(self, canvas: pygame.Surface) -> None:
        """Draw over the next screen's picture."""
        if not self._wipe:
            self._old.set_alpha(round(255 * (1 - ease_out(self._trailing / FADE_FRAMES))))
            canvas.blit(self._old, (0, 0))
            return
        for strip in range(STRIPS):
            left = max(0, _foot(self._leading) + BAND // 2 + LEAN * (STRIPS - strip) // STRIPS)
            area = pygame.Rect(left, strip * HEIGHT // STRIPS, WIDTH, HEIGHT // STRIPS)
            canvas.blit(self._old, area, area)
        self._draw_band(canvas)

    def _draw_band(self, canvas: pygame.Surface) -> None:
        back, front = _foot(self._trailing), _foot(self._leading) + BAND
        for left, right, color in (
            (back, front, INK),
            (back - TRIM, back, TEAL),
            (front, front + TRIM, EMBER),
        ):
            corners = [(left + LEAN, 0), (right + LEAN, 0), (right, HEIGHT), (left, HEIGHT)]
            pygame.draw.polygon(canvas, color, corners)


def _foot(age: int) -> int:
    return round(lerp(-BAND - LEAN, WIDTH, ease_in_out(age / WIPE_FRAMES)))
