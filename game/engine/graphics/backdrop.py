"""What the menus stand in front of."""

from functools import cache

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.theme import INK, SIZE


class Backdrop:
    """A plain dusk. The title screen swaps in the arena, which the shell cannot know of."""

    def step(self) -> None:
        """Advance whatever moves."""

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.blit(_dusk(), (0, 0))


@cache
def _dusk() -> pygame.Surface:
    return shapes.gradient(SIZE, [(0, INK), (0.6, (38, 22, 64)), (1, (74, 30, 70))])
