"""The background of the menus."""

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.theme import INK, SIZE


class Backdrop:
    """A plain gradient. The title screen replaces it with the arena, which the engine may not import."""

    def step(self) -> None:
        """Advance whatever moves."""

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(_gradient(), (0, 0))


@cached(megabytes=4)
def _gradient() -> pygame.Surface:
    return shapes.gradient(SIZE, [(0, INK), (0.6, (38, 22, 64)), (1, (74, 30, 70))])
