"""Draws headline text: heavy italics with a gradient and a dark edge, readable over any stage."""

import math

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, ease_out
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import GOLD, INK, PAPER, WHITE, Color, Point, mix

EDGE_SHARE = 1 / 26  # of the size
EDGE_COPIES = 12
LARGEST_PACKED = 100  # px; larger words zoom and fade for most of their short lives


@baked
def lettering(art: Art, words: str, size: int, color: Color = PAPER) -> pygame.Surface:
    """The surface is shared, and cut to the height of a capital, so that its centre is the letters'."""
    line = text.font(size, "BlackItalic").render(words, True, WHITE)
    accents = round(size * 0.2) * any(letter.isalpha() and not letter.isascii() for letter in words)
    face = transparent((line.width, round(size * 0.86) + 2 * accents))
    face.blit(line, (0, accents - round(size * 0.26)), special_flags=pygame.BLEND_RGBA_MAX)
    ink = face.copy()
    ink.fill(INK, special_flags=pygame.BLEND_RGB_MULT)
    light = ((0.0, mix(color, WHITE, 0.6)), (0.45, color), (1.0, mix(color, INK, 0.16)))
    face.blit(shapes.gradient(face.size, light), special_flags=pygame.BLEND_RGB_MULT)
    edge = max(2, round(size * EDGE_SHARE))
    image = transparent((face.width + 3 * edge, face.height + 3 * edge))
    for copy in range(EDGE_COPIES):
        turn = math.tau * copy / EDGE_COPIES
        image.blit(ink, (round(edge * (1 + math.cos(turn))), round(edge * (1 + math.sin(turn)))))
    image.blit(ink, (2 * edge, 3 * edge))
    image.blit(face, (edge, edge))
    return shapes.packed(image) if size < LARGEST_PACKED else image


def draw_praise(canvas: pygame.Surface, art: Art, words: str, at: Point, age: int, frames: int) -> None:
    """A word that drops on to the screen, and has faded when `age` reaches `frames`."""
    entered = ease_out(age / 8)
    stamp(
        canvas, lettering(art, words, 120, GOLD), at, 1.8 - 0.8 * entered, entered * clamp((frames - age) / 8)
    )


def stamp(canvas: pygame.Surface, image: pygame.Surface, at: Point, zoom: float, alpha: float = 1.0) -> None:
    """Draw `image` enlarged. It is not smoothed, so use a zoom other than 1 only in quick motion."""
    if alpha > 0 and abs(zoom - 1) > 0.01:
        image = pygame.transform.scale_by(image, zoom)
    text.place(canvas, image, at, alpha=alpha)
