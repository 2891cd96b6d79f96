"""The left and right halves of the screen, which mirror each other."""

from functools import lru_cache

import pygame

from game.fight.match import Setup
from game.shell import shapes, text
from game.shell.theme import EMBER, INK, TEAL, WIDTH, Color, mix

from .arena import accent, portrait

COLORS = (TEAL, EMBER)
FACINGS = (1, -1)
DIMMED = (140, 132, 165)
LEAN = 0.16  # of a portrait's frame, in px sideways for each of height
OUTER: tuple[text.Anchor, text.Anchor] = ("midleft", "midright")


def across(side: int, x: float) -> float:
    """`x` as measured from that side's edge of the screen."""
    return WIDTH - x if side else x


def costumes(setup: Setup) -> tuple[tuple[str, int], tuple[str, int]]:
    """Each side's fighter and palette."""
    first, second = (kit.key for kit in setup.kits)
    return (first, 0), (second, int(first == second))


@lru_cache(maxsize=48)
def face_card(
    fighter: str, palette: int, size: tuple[int, int], border: Color, facing: int = 1, dim: bool = False
) -> pygame.Surface:
    """A portrait in a leaning frame, lit from below in the fighter's own colour."""
    width, height = size
    slant = round(height * LEAN)

    def outline(inset: int, color: Color) -> pygame.Surface:
        corners = [(slant, 0), (width, 0), (width - slant, height), (0, height)]
        inner = [(x + (inset if x < width / 2 else -inset), y + (-inset if y else inset)) for x, y in corners]
        shape = shapes.bake(
            size,
            lambda large, k: pygame.draw.polygon(large, color, [(x * k, y * k) for x, y in inner]),
            color,
        )
        return pygame.transform.flip(shape, facing < 0, False)

    glow = accent(fighter, palette)
    picture = shapes.gradient(size, ((0, (*mix(INK, glow, 0.3), 255)), (1, (*mix(INK, glow, 0.9), 255))))
    picture.blit(portrait(fighter, size, palette, facing))
    if dim:
        picture.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(outline(5, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MULT)
    card = outline(0, INK)
    card.blit(outline(2, border))
    card.blit(picture)
    return card
