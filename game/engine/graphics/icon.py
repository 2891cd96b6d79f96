"""The window's icon: two equal bars, one in each side's colour."""

import pygame

from game.engine.graphics import shapes
from game.engine.graphics.theme import EMBER, INK, TEAL


def icon(size: int) -> pygame.Surface:
    def paint(large: pygame.Surface, scale: int) -> None:
        unit = size * scale / 16
        pygame.draw.rect(large, INK, large.get_rect(), border_radius=round(3.5 * unit))
        for left, top, color in ((3.6, 4, TEAL), (2.2, 8.8, EMBER)):
            corners = ((left + 1, top), (left + 10.2, top), (left + 9.2, top + 3.2), (left, top + 3.2))
            pygame.draw.polygon(large, color, [(x * unit, y * unit) for x, y in corners])

    return shapes.bake((size, size), paint)
