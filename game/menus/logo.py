"""Draws the game's logo."""

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out, overshoot
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import EMBER, INK, PAPER, TEAL, WIDTH, Color
from game.engine.widgets.page import MARGIN

LOGO_SIZE, SMALL_SIZE = 132, 72


def draw_logo(canvas: pygame.Surface, age: int) -> None:
    """The two words arrive from opposite sides."""
    away = 1 - overshoot((age + 6) / 26)
    text.place(canvas, _word("EVEN", TEAL, LOGO_SIZE), (MARGIN + 14 - 160 * away, 22), "topleft")
    text.place(canvas, _word("ODDS", EMBER, LOGO_SIZE), (MARGIN - 6 + 160 * away, 128), "topleft")
    tagline = "OPPONENTS THAT MEET YOU AT YOUR LEVEL"
    text.write(
        canvas, tagline, (MARGIN, 280), 21, PAPER, "SemiBold", alpha=ease_out((age + 4) / 30), shadow=True
    )


def draw_small_logo(canvas: pygame.Surface) -> None:
    """In one line, at the top of the screen."""
    text.place(canvas, _word("EVEN", TEAL, SMALL_SIZE), (WIDTH / 2 - 4, 70), "midright")
    text.place(canvas, _word("ODDS", EMBER, SMALL_SIZE), (WIDTH / 2 + 4, 70), "midleft")


@cached(megabytes=2)
def _word(word: str, color: Color, size: int) -> pygame.Surface:
    """Paper letters on a block of colour, which gives them depth."""
    depth = size // 18
    face = text.render(word, size, PAPER, "BlackItalic")
    image = transparent((face.width + 2 * depth, face.height + 2 * depth))
    image.blit(text.render(word, size, INK, "BlackItalic"), (depth + 3, depth + 3))
    for offset in range(depth, 0, -1):
        image.blit(text.render(word, size, color, "BlackItalic"), (offset, offset))
    image.blit(face)
    return shapes.packed(image)
