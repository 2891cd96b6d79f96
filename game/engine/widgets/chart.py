"""Small charts of a history, redrawn only when it changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame.typing import RectLike

from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.theme import EDGE, WELL, Color

PADDING = 6  # px


@dataclass(frozen=True)
class Series:
    """`low` lies at the bottom of the chart and `high` at the top; either may be the greater."""

    values: Sequence[float]
    low: float
    high: float
    color: Color
    label: str = ""
    style: Literal["line", "steps", "bars", "dots"] = "line"


def chart(
    canvas: pygame.Surface,
    rect: RectLike,
    series: Sequence[Series],
    slots: int | None = None,
    rule: float | None = None,
    rule_color: Color = EDGE,
) -> None:
    """Show the last `slots` values (all, by default), and a rule at a height from 0 to 1."""
    rect = pygame.Rect(rect)
    slots = max(2, slots or max(len(one.values) for one in series))
    frozen = tuple(replace(one, values=tuple(one.values[-slots:])) for one in series)
    canvas.blit(_picture(rect.size, frozen, slots, rule, rule_color), rect)


@cached(megabytes=4)
def _picture(
    size: tuple[int, int], series: tuple[Series, ...], slots: int, rule: float | None, rule_color: Color
) -> pygame.Surface:
    picture = shapes.rounded(size, WELL, 5).copy()
    inner = picture.get_rect().inflate(-2 * PADDING, -2 * PADDING)
    if rule is not None:
        picture.fill(rule_color, (0, round(inner.bottom - rule * inner.height), size[0], 1))
    for one in series:
        _plot(picture, inner, one, slots)
    return picture


def _plot(picture: pygame.Surface, inner: pygame.Rect, one: Series, slots: int) -> None:
    pitch = inner.width / slots
    shares = (clamp((value - one.low) / ((one.high - one.low) or 1)) for value in one.values)
    points = [
        (inner.x + (n + 0.5) * pitch, inner.bottom - share * inner.height) for n, share in enumerate(shares)
    ]
    for number, (x, y) in enumerate(points):
        if one.style == "steps":
            picture.fill(one.color, (round(x - pitch / 2), round(y) - 1, max(1, round(pitch) + 1), 2))
        elif one.style == "bars":
            top = min(round(y), inner.bottom - 2)
            picture.fill(
                one.color, (round(x - pitch / 2), top, max(1, int(pitch * 0.75)), inner.bottom - top)
            )
        elif one.style == "dots" or len(points) == 1:
            text.place(picture, shapes.disc(3, one.color), (x, y))
        elif number:
            pygame.draw.aaline(picture, one.color, points[number - 1], (x, y), 2)


def legend(canvas: pygame.Surface, x: int, y: int, series: Sequence[Series]) -> int:
    """Name each series beside a sample of its shape, and return the y below."""
    for one in series:
        sample = replace(one, values=(0.1, 0.9, 0.4), low=0, high=1)
        _plot(canvas, pygame.Rect(x, y + 5, 21, 11), sample, len(sample.values))
        x = text.write(canvas, one.label, (x + 25, y), 16, one.color).right + 14
    return y + 24
