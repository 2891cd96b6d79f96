"""The left and right halves of the screen, which mirror each other."""

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import EMBER, INK, TEAL, WHITE, WIDTH, Color, mix
from game.fight.rules.match import Setup
from game.fight.view.arena import accent, portrait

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


@baked
def face_card(
    art: Art,
    fighter: str,
    palette: int,
    size: tuple[int, int],
    border: Color,
    facing: int = 1,
    dim: bool = False,
) -> pygame.Surface:
    """A portrait in a leaning frame, lit from below in the fighter's own colour."""
    glow = accent(art, fighter, palette)
    picture = shapes.gradient(size, ((0, (*mix(INK, glow, 0.3), 255)), (1, (*mix(INK, glow, 0.9), 255))))
    picture.blit(portrait(art, fighter, size, palette, facing))
    if dim:
        picture.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(_frame(art, size, facing, 5, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    card = _frame(art, size, facing, 0, INK).copy()
    card.blit(_frame(art, size, facing, 2, border))
    card.blit(picture)
    return shapes.packed(card)


@baked
def _frame(art: Art, size: tuple[int, int], facing: int, inset: int, color: Color) -> pygame.Surface:
    right, bottom, slant = size[0] - inset, size[1] - inset, round(size[1] * LEAN)
    corners = ((inset + slant, inset), (right, inset), (right - slant, bottom), (inset, bottom))
    return pygame.transform.flip(shapes.polygon(corners, color, size), facing < 0, False)
