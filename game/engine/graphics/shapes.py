"""Smooth shapes, baked once. The cached surfaces are shared: copy one before changing it."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce

import numpy as np
import pygame
from pygame.typing import RectLike

from game.engine.graphics.surface_cache import cached
from game.engine.graphics.surfaces import opaque, to_alpha, to_opaque, transparent
from game.engine.graphics.theme import BLACK, EDGE, INK, WHITE, Color, Point, mix

SUPERSAMPLE = 4
PANEL_RADIUS = 10  # px
SLANT = 0.3  # px sideways for each px of height, to go with the italics


def bake(
    size: tuple[int, int],
    paint: Callable[[pygame.Surface, int], object],
    rim: Color = INK,
    scale: int = SUPERSAMPLE,
) -> pygame.Surface:
    """Call `paint(surface, scale)` on a surface `scale` times too large, then shrink it.

    Edges blend towards `rim`, so pass the shape's own colour to avoid a dark outline.
    """
    if 0 in size:
        return transparent(size)
    large = transparent((size[0] * scale, size[1] * scale))
    large.fill((*rim, 0))
    paint(large, scale)
    return shrunk(large, scale)


def shrunk(large: pygame.Surface, times: int) -> pygame.Surface:
    """Average each block of a `transparent` surface. `smoothscale` is slower, and inexact for odd `times`."""
    small = transparent((large.width // times, large.height // times))
    blocks = np.asarray(large.get_view("0")).reshape(small.height, times, -1)
    lines = blocks[:, 0].astype(np.uint16)
    for line in range(1, times):  # faster than `sum`, which casts through a buffer
        lines += blocks[:, line]
    rows = lines.view(np.uint64)  # so that one addition sums a pixel's four channels
    sums = reduce(np.add, (rows[:, column::times] for column in range(times)))
    small.get_buffer().write((sums.view(np.uint16) // times**2).astype(np.uint8).tobytes())
    return small


@cached(megabytes=2)
def disc(radius: int, color: Color, thickness: int = 0) -> pygame.Surface:
    """A filled circle, or a ring if it has a `thickness`."""
    return bake(
        (2 * radius, 2 * radius),
        lambda large, k: pygame.draw.circle(large, color, (radius * k,) * 2, radius * k, thickness * k),
        color,
    )


@cached(megabytes=2)
def polygon(points: tuple[Point, ...], color: Color, size: tuple[int, int] | None = None) -> pygame.Surface:
    """A filled polygon, by default on a surface that just holds it. No point may be negative."""
    size = size or (int(max(x for x, _ in points)) + 1, int(max(y for _, y in points)) + 1)
    return polygons(size, [(color, [complex(*point) for point in points])], color)


def polygons(
    size: tuple[int, int], parts: Iterable[tuple[Color, list[complex]]], rim: Color, scale: int = SUPERSAMPLE
) -> pygame.Surface:
    """Filled polygons from back to front, each corner being x + iy. `rim` and `scale` are as for `bake`."""

    def paint(large: pygame.Surface, k: int) -> None:
        for color, corners in parts:
            pygame.draw.polygon(large, color, [(at.real * k, at.imag * k) for at in corners])

    return bake(size, paint, rim, scale)


def arrow(direction: tuple[int, int], size: int, color: Color) -> pygame.Surface:
    """A triangle that points along `direction`, such as (0, -1) for up. The font has no arrows."""
    dx, dy = direction
    corners = ((0.8, 0.0), (-0.7, 0.9), (-0.7, -0.9))
    half = size / 2
    return polygon(
        tuple((half * (1 + a * dx - b * dy), half * (1 + a * dy + b * dx)) for a, b in corners), color
    )


@cached(megabytes=2)
def slab(size: tuple[int, int], color: Color) -> pygame.Surface:
    """A parallelogram that leans like the titles."""
    width, height = size
    lean = round(height * SLANT)
    ends = polygon(((lean, 0), (2 * lean + 2, 0), (lean + 2, height), (0, height)), color)
    return _stretch(ends.subsurface((0, 0, 2 * lean + 2, height)), (max(width, 2 * lean + 2), height))


@cached(megabytes=7)
def rounded(
    size: tuple[int, int], color: Color, radius: int = 6, alpha: int = 255, outline: Color | None = None
) -> pygame.Surface:
    radius = min(radius, (min(size) - 1) // 2)
    return _stretch(_corners(color, radius, alpha, outline), size)


@cached(megabytes=1)
def _corners(color: Color, radius: int, alpha: int, outline: Color | None) -> pygame.Surface:
    def paint(large: pygame.Surface, k: int) -> None:
        pygame.draw.rect(large, (*color, alpha), large.get_rect(), border_radius=radius * k)
        if outline:
            pygame.draw.rect(large, outline, large.get_rect(), k, border_radius=radius * k)

    return bake((2 * radius + 1,) * 2, paint, outline or color)


def _stretch(small: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Repeat the middle column and row, so that a large shape costs no more smoothing than a small one."""
    pixels = pygame.surfarray.array2d(small).T
    for axis, length in ((1, size[0]), (0, size[1])):
        repeats = np.ones(pixels.shape[axis], int)
        repeats[len(repeats) // 2] += length - len(repeats)
        pixels = pixels.repeat(repeats, axis)
    grown = transparent(size)
    pygame.surfarray.pixels2d(grown).T[:] = pixels
    return grown


def box(
    canvas: pygame.Surface,
    rect: RectLike,
    color: Color,
    radius: int = 6,
    alpha: int = 255,
    outline: Color | None = None,
) -> None:
    rect = pygame.Rect(rect)
    if rect.width > 0 and rect.height > 0:
        canvas.blit(rounded(rect.size, color, radius, alpha, outline), rect)


def panel(canvas: pygame.Surface, rect: RectLike, alpha: int = 232) -> None:
    """The dark card that overlays and dialogs sit on."""
    box(canvas, rect, INK, PANEL_RADIUS, alpha, EDGE)


def blank_panel(size: tuple[int, int]) -> pygame.Surface:
    """A new opaque panel, which the caller may draw on."""
    return rounded(size, INK, PANEL_RADIUS, 255, EDGE).copy()


def faded(image: pygame.Surface, alpha: float) -> pygame.Surface:
    """A fainter copy. Making and drawing it takes a third of the time of drawing with `set_alpha`."""
    copy = to_alpha(image)
    copy.fill((*WHITE, round(255 * alpha)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def packed(image: pygame.Surface) -> pygame.Surface:
    """Run-length encode it: smaller, and several times as quick to draw, but slow to read or change."""
    image.set_alpha(255, pygame.RLEACCEL)
    return image


def dim(canvas: pygame.Surface, alpha: float) -> None:
    """Darken the whole canvas: 0 leaves it, 1 hides it."""
    wash(canvas, INK, alpha)


def wash(canvas: pygame.Surface, color: Color, alpha: float) -> None:
    if alpha > 0:
        canvas.fill(mix(WHITE, BLACK, min(alpha, 1)), special_flags=pygame.BLEND_RGB_MULT)
        canvas.fill(mix(BLACK, color, min(alpha, 1)), special_flags=pygame.BLEND_RGB_ADD)


@cached(megabytes=6)
def glow(radius: int, color: Color = WHITE, strength: float = 1.0) -> pygame.Surface:
    """Light on black, to be drawn with `pygame.BLEND_RGB_ADD`."""
    # A glow is so smooth that a small one, enlarged, looks the same.
    across = np.linspace(-1, 1, min(2 * radius, 96))
    falloff = np.clip(1 - np.hypot(across[:, None], across), 0, 1) ** 2
    small = opaque(falloff.shape)
    pygame.surfarray.blit_array(
        small, np.clip(falloff[..., None] * color * strength, 0, 255).astype(np.uint8)
    )
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


def shine(canvas: pygame.Surface, at: Point, radius: int, color: Color, strength: float = 1.0) -> None:
    """Add a glow. The strength goes in tenths, so that a fading light is not baked anew each frame."""
    if (strength := round(strength, 1)) > 0:
        corner = (at[0] - radius, at[1] - radius)
        canvas.blit(glow(radius, color, strength), corner, special_flags=pygame.BLEND_RGB_ADD)


def gradient(
    size: tuple[int, int], stops: Sequence[tuple[float, Sequence[int]]], across: bool = False
) -> pygame.Surface:
    """Top to bottom, or left to right if `across`. A stop is (place from 0 to 1, RGB or RGBA)."""
    length = size[0] if across else size[1]
    places, colors = zip(*stops, strict=True)
    ramp = np.stack([np.interp(np.linspace(0, 1, length), places, c) for c in zip(*colors, strict=True)], 1)
    line = pygame.image.frombytes(
        ramp.round().astype(np.uint8).tobytes(),
        (length, 1) if across else (1, length),
        "RGBA" if ramp.shape[1] == 4 else "RGB",
    )
    return pygame.transform.scale(to_alpha(line) if ramp.shape[1] == 4 else to_opaque(line), size)
