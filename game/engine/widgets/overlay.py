"""The parts that both modes build their difficulty overlay from.

`x`, `y` and `width` are those of the panel's inner column. Each part returns the y below it.
"""

import math

import pygame
from pygame.typing import RectLike

from ai.adaptive.rank import RANKS
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.theme import EMBER, FAINT, GOLD, MUTED, PAPER, SLOT, TEAL, Color, Point, mix
from game.engine.input.controls import Control

ROW_HEIGHT = 24
WORD_SIZE = 18
RING_RADIUS = 18
RING_STEPS = 50  # pictures of the ring, from empty to full


def header(
    canvas: pygame.Surface, context: Context, x: int, y: int, width: int, title: str, sentence: str
) -> int:
    text.write(canvas, "DIFFICULTY", (x, y), 17, MUTED, "SemiBold")
    text.write(
        canvas, context.devices.label(Control.OVERLAY), (x + width, y), 17, MUTED, "SemiBold", "topright"
    )
    text.write(canvas, text.fit(title, width, 31, "Bold"), (x, y + 19), 31, PAPER, "Bold")
    return text.paragraph(canvas, sentence, (x, y + 58), width, WORD_SIZE, GOLD) + 5


def section(canvas: pygame.Surface, x: int, y: int, width: int, label: str, value: str = "") -> int:
    text.write(canvas, label.upper(), (x, y), 17, MUTED, "SemiBold")
    text.write(canvas, value, (x + width, y), 17, PAPER, anchor="topright")
    return y + ROW_HEIGHT


def rank_pips(
    canvas: pygame.Surface,
    x: int,
    y: int,
    width: int,
    rank: float,
    band: tuple[float, float] | None = None,
    ends: bool = True,
) -> int:
    """One pip a rank, the best on the left. Those outside `band` are thin."""
    pitch = (width + 3) / RANKS
    for number in range(1, RANKS + 1):
        pip = pygame.Rect(x + round((number - 1) * pitch), y + 2, int(pitch) - 2, 10)
        if number == round(rank):
            shapes.box(canvas, pip.inflate(0, 4), EMBER, 3)
        else:
            within = band is None or round(min(band)) <= number <= round(max(band))
            shapes.box(canvas, pip if within else pip.inflate(0, -6), SLOT, 3)
    if not ends:
        return y + 20
    text.write(canvas, "best", (x, y + 13), 16, MUTED)
    text.write(canvas, "worst", (x + width, y + 13), 16, MUTED, anchor="topright")
    return y + 38


def value_row(
    canvas: pygame.Surface,
    x: int,
    y: int,
    width: int,
    label: str,
    value: float,
    span: float,
    color: Color | None = None,
    chosen: bool = False,
) -> int:
    """A label, a bar either side of zero that is longest at ±`span`, and the number."""
    middle = y + ROW_HEIGHT // 2
    if chosen:
        shapes.box(canvas, (x - 7, y, width + 14, ROW_HEIGHT), EMBER, 5, 60, mix(EMBER, SLOT, 0.4))
    text.write(canvas, label, (x, middle - 1), WORD_SIZE, PAPER, "Bold" if chosen else "Medium", "midleft")
    zero, reach = x + round(width * 0.64), width * 0.19
    length = max(2, round(reach * clamp(abs(value) / span))) if span else 2
    shade = EMBER if chosen else color or (TEAL if value >= 0 else EMBER)
    shapes.box(canvas, (zero - length * (value < 0), middle - 5, length, 10), shade, 3)
    number = f"{value:+z.1f}" if abs(value) < 100 else f"{value:+.0f}"
    text.write(canvas, number, (x + width, middle - 1), 17, PAPER if chosen else MUTED, anchor="midright")
    return y + ROW_HEIGHT


def ruled_out_row(canvas: pygame.Surface, x: int, y: int, width: int, label: str, reason: str) -> int:
    middle = y + ROW_HEIGHT // 2 - 1
    used = text.write(canvas, label, (x, middle), WORD_SIZE, FAINT, anchor="midleft").width
    text.write(
        canvas, text.fit(reason, width - used - 8, 17), (x + width, middle), 17, FAINT, anchor="midright"
    )
    return y + ROW_HEIGHT


def countdown_ring(canvas: pygame.Surface, center: Point, share: float, label: str) -> None:
    text.place(canvas, _ring(round(clamp(share) * RING_STEPS)), center)
    text.write(canvas, label, (center[0], center[1] - 1), 16, PAPER, "SemiBold", "center")


@cached(megabytes=1)
def _ring(filled: int) -> pygame.Surface:
    def paint(large: pygame.Surface, k: int) -> None:
        outer, inner = RING_RADIUS * k, (RING_RADIUS - 4) * k
        pygame.draw.circle(large, SLOT, (outer, outer), outer, outer - inner)
        turns = [math.tau * step / RING_STEPS for step in range(filled + 1)]
        edge = [(outer, turn) for turn in turns] + [(inner, turn) for turn in reversed(turns)]
        if filled:
            pygame.draw.polygon(
                large, GOLD, [(outer + r * math.sin(a), outer - r * math.cos(a)) for r, a in edge]
            )

    return shapes.bake((2 * RING_RADIUS,) * 2, paint)


def meter(canvas: pygame.Surface, rect: RectLike, share: float, color: Color) -> None:
    rect = pygame.Rect(rect)
    shapes.box(canvas, rect, SLOT, 5)
    shapes.box(canvas, (rect.topleft, (round(rect.width * clamp(share)), rect.height)), color, 5)
