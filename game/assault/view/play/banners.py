"""Text over the board: announcements, hints, and the result at the end."""

import re
from dataclasses import dataclass

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp, ease_out, overshoot
from game.engine.graphics.theme import GOLD, INK, PAPER, Color
from game.engine.input.controls import MOVES, Control
from game.engine.widgets.prompts import Controls, caps

BANNER_FRAMES, FADE_FRAMES = 100, 10
BANNER_HEIGHT, HINT_HEIGHT = 32, 38  # px
HINT_SIZE = 22
HINT_MARGIN = 120  # px left for the pill, and for key caps wider than their names
KEYS_IN_HINTS: dict[str, Controls] = {
    "{move}": MOVES,
    "{fire}": Control.FIRE,
    "{dash}": Control.DASH,
    "{shove}": Control.SHOVE,
    "{smoke}": Control.SMOKE,
    "{gadget}": Control.GADGET,
    "{target}": Control.NEXT_TARGET,
    "{overlay}": Control.OVERLAY,
}
_KEY = re.compile(f"({'|'.join(map(re.escape, KEYS_IN_HINTS))})")


@dataclass
class Banner:
    title: str
    detail: str
    color: Color
    age: int = 0

    def draw(self, canvas: pygame.Surface, window: pygame.Rect, player: pygame.Rect) -> None:
        """At the top of the board, or at the bottom if the player is in the way."""
        alpha = clamp((BANNER_FRAMES - self.age) / FADE_FRAMES)
        if not alpha:
            return
        title = text.render(self.title.upper(), 27, INK, "ExtraBoldItalic")
        detail = text.render(self.detail, 20, PAPER, "SemiBold")
        left = (
            window.centerx
            - (title.width + detail.width + 78) // 2
            - 70 * (1 - overshoot(self.age / FADE_FRAMES))
        )
        y = window.top - 10
        if player.colliderect((left, y - BANNER_HEIGHT / 2, title.width + detail.width + 78, BANNER_HEIGHT)):
            y = window.bottom - 3 - HINT_HEIGHT
        head = text.place(
            canvas, shapes.slab((title.width + 44, BANNER_HEIGHT), self.color), (left, y), "midleft", alpha
        )
        text.place(canvas, title, (head.centerx, y - 1), alpha=alpha)
        shown = min(alpha, ease_out(self.age / FADE_FRAMES))
        tail = text.place(
            canvas,
            shapes.slab((detail.width + 40, BANNER_HEIGHT), INK),
            (head.right - 9, y),
            "midleft",
            shown,
        )
        text.place(canvas, detail, (tail.centerx, y - 1), alpha=shown)


def draw_hint(
    canvas: pygame.Surface, context: Context, hint: str, window: pygame.Rect, player: pygame.Rect, age: int
) -> None:
    """At the bottom of the board, or at the top if the player is in the way."""
    pieces: list[pygame.Surface] = []
    size = (
        HINT_SIZE if text.width(hint, HINT_SIZE, "SemiBold") < window.width - HINT_MARGIN else text.SMALLEST
    )
    for part in filter(None, _KEY.split(hint)):
        if part in KEYS_IN_HINTS:
            pieces += caps(context, KEYS_IN_HINTS[part])
        elif (room := window.width - 40 - sum(piece.width + 2 for piece in pieces)) > size:
            pieces.append(text.render(text.fit(part, room, size, "SemiBold"), size, PAPER, "SemiBold"))
    shown = ease_out(age / FADE_FRAMES)
    y = window.bottom - 3 + 12 * (1 - shown)
    pill = shapes.rounded((sum(piece.width + 2 for piece in pieces) + 36, HINT_HEIGHT), INK, 12, 235, GOLD)
    if player.colliderect(pill.get_rect(center=(window.centerx, y))):
        y = window.top - 10 + HINT_HEIGHT
    x = text.place(canvas, pill, (window.centerx, y), alpha=shown).left + 18
    for piece in pieces:
        x = text.place(canvas, piece, (x, y), "midleft", shown).right + 2


def draw_outcome(canvas: pygame.Surface, window: pygame.Rect, words: str, color: Color, age: int) -> None:
    """The end of a mission, across the middle of the board."""
    height = round(104 * ease_out(age / FADE_FRAMES))
    shapes.box(canvas, (window.left, window.centery - height // 2, window.width, height), INK, 1, 215)
    at = window.centerx - 160 * (1 - overshoot(age / 16)), window.centery - 3
    text.write(canvas, words.upper(), at, 80, color, "ExtraBoldItalic", "center", clamp(age / FADE_FRAMES))
