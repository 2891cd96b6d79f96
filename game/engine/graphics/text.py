"""Text in Barlow Condensed, rendered once and kept."""

import re
from bisect import bisect_right
from functools import cache, lru_cache
from typing import Literal

import fontpkg_barlow_condensed as barlow  # type: ignore[import-untyped]
import pygame

from game.engine.graphics.shapes import faded
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.theme import INK, PAPER, Color, Point

Face = Literal["Regular", "Medium", "SemiBold", "Bold", "BoldItalic", "ExtraBoldItalic", "BlackItalic"]
Anchor = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

SMALLEST = 16  # px on the canvas; still readable in a 960×540 window
LINE_HEIGHT = 1.22  # of the size
SHADOW_DROP = 2  # px
ELLIPSIS = "…"
GREEK_OR_CYRILLIC = re.compile("[\u0370-\u04ff]")


@cache
def font(size: int, face: Face = "Medium") -> pygame.Font:
    pygame.font.init()
    return pygame.Font(barlow.ROOT / "files" / f"BarlowCondensed-{face}.ttf", max(size, SMALLEST))


@cache
def _wider_alphabet(size: int) -> pygame.Font:
    """pygame's own font, which has the Cyrillic and Greek that Barlow lacks. It draws small for its size."""
    return pygame.Font(None, round(max(size, SMALLEST) * 1.25))


def _font_for(words: str, size: int, face: Face) -> pygame.Font:
    return _wider_alphabet(size) if GREEK_OR_CYRILLIC.search(words) else font(size, face)


def _drawable(words: str) -> str:
    """Files and names may hold control codes and half characters, which a font refuses."""
    return words if words.isprintable() else "".join(c if c.isprintable() else " " for c in words)


@cached(megabytes=4)
def render(words: str, size: int, color: Color = PAPER, face: Face = "Medium") -> pygame.Surface:
    """One line of text. The surface is shared: copy it before changing it."""
    # A font refuses text that takes no room, such as a lone accent, unless it is empty.
    return _font_for(words, size, face).render(
        _drawable(words) if width(words, size, face) else "", True, color
    )


@lru_cache(maxsize=2048)
def width(words: str, size: int, face: Face = "Medium") -> int:
    return _font_for(words, size, face).size(_drawable(words))[0]


def place(
    canvas: pygame.Surface, image: pygame.Surface, at: Point, anchor: Anchor = "center", alpha: float = 1.0
) -> pygame.Rect:
    """Draw any image by its anchor, faded to `alpha`."""
    rect = image.get_rect(**{anchor: (round(at[0]), round(at[1]))})
    if alpha >= 1:
        canvas.blit(image, rect)
    elif alpha > 0:
        canvas.blit(faded(image, alpha), rect)
    return rect


def write(
    canvas: pygame.Surface,
    words: str,
    at: Point,
    size: int = 20,
    color: Color = PAPER,
    face: Face = "Medium",
    anchor: Anchor = "topleft",
    alpha: float = 1.0,
    shadow: bool = False,
) -> pygame.Rect:
    if shadow:
        place(canvas, render(words, size, INK, face), (at[0], at[1] + SHADOW_DROP), anchor, alpha * 0.7)
    return place(canvas, render(words, size, color, face), at, anchor, alpha)


@lru_cache(maxsize=512)
def fit(words: str, room: int, size: int, face: Face = "Medium") -> str:
    """`words`, cut short with an ellipsis if they are wider than `room`."""
    if width(words, size, face) <= room:
        return words
    return words[: _letters_within(words, room - width(ELLIPSIS, size, face), size, face)] + ELLIPSIS


@lru_cache(maxsize=256)
def wrap(words: str, room: int, size: int, face: Face = "Medium") -> tuple[str, ...]:
    """Lines no wider than `room`, broken at spaces, or anywhere in a word that is too long."""
    lines = []
    for rest in words.split("\n"):
        while (cut := max(1, _letters_within(rest, room, size, face))) < len(rest):
            space = rest.rfind(" ", 1, cut + 1)
            cut = space if space > 0 else cut
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)


def _letters_within(words: str, room: int, size: int, face: Face) -> int:
    measure = _font_for(words, size, face).size
    lengths = range(1, min(len(words), room) + 1)
    return bisect_right(lengths, room, key=lambda length: measure(_drawable(words[:length]))[0])


def paragraph(
    canvas: pygame.Surface,
    words: str,
    at: Point,
    room: int,
    size: int = 20,
    color: Color = PAPER,
    face: Face = "Medium",
    anchor: Anchor = "topleft",
    alpha: float = 1.0,
) -> int:
    """Write wrapped text, and return the y below it."""
    x, y = at
    for line in wrap(words, room, size, face):
        write(canvas, line, (x, y), size, color, face, anchor, alpha)
        y += round(size * LINE_HEIGHT)
    return round(y)
