"""The sprites that a board is built from, in any setting and at any size."""

import random
from statistics import NormalDist
from typing import NamedTuple, Protocol

import numpy as np
import pygame

from game.assault.rules.level import Setting
from game.engine.graphics import shapes
from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import to_opaque, transparent
from game.engine.graphics.theme import INK, SIZE, mix

from . import glacier, noise, station, temple
from .palette import Palette, palette
from .tile_painter import SHADOW, UNITS, TilePainter, darker, lighter, paint_tile

FLOORS, PROPS, WALLS = 10, 6, 6  # variants of each
LAMP_WALL = 3  # the variant that bears a light
COVER_TILES = 16  # the patches repeat after this many
COVER_DETAIL = 8  # noise samples to a tile
WALL_RISE, WALL_SIDE, WALL_HEADROOM = 5, 26, 12  # pen units: above its tile; where its side begins; for pines


class SettingPainter(Protocol):
    def floor(self, pen: TilePainter, colors: Palette, variant: int) -> None: ...
    def prop(self, pen: TilePainter, colors: Palette, variant: int) -> None: ...
    def wall(self, pen: TilePainter, colors: Palette, variant: int, has_side: bool) -> None: ...
    def sky(self, surface: pygame.Surface, colors: Palette, rng: random.Random) -> None: ...


PAINTERS: dict[Setting, SettingPainter] = {
    Setting.STATION: station,
    Setting.TEMPLE: temple,
    Setting.GLACIER: glacier,
}


class Edges(NamedTuple):
    """The sides on which a wall or a pit ends."""

    left: bool
    right: bool
    top: bool
    bottom: bool


@baked
def floor(art: Art, setting: Setting, tile: int, variant: int) -> pygame.Surface:
    return to_opaque(
        paint_tile(tile, lambda pen: PAINTERS[setting].floor(pen, palette(art, setting), variant), variant)
    )


@baked
def prop(art: Art, setting: Setting, tile: int, variant: int) -> pygame.Surface:
    colors = palette(art, setting)
    return paint_tile(
        tile, lambda pen: PAINTERS[setting].prop(pen, colors, variant), variant, rim=colors.floor
    )


@baked
def wall(art: Art, setting: Setting, tile: int, variant: int, edges: Edges) -> pygame.Surface:
    """Taller than a tile: its foot goes on the tile's bottom edge."""
    colors = palette(art, setting)

    def paint(pen: TilePainter) -> None:
        def slab(color: tuple[int, int, int], inset: float, top: float, bottom: float, radius: float) -> None:
            # A closed side runs off the sprite, taking its rounded corners with it.
            left, right = inset if edges.left else -9, UNITS - inset if edges.right else UNITS + 9
            pen.box(color, left, top, right - left, bottom - top, radius)

        top, foot = -WALL_RISE, UNITS if edges.bottom else UNITS + 9
        brink = WALL_SIDE if edges.bottom else foot
        if not edges.top:
            pen.surface.set_clip((0, pen.at(0, top)[1], *pen.surface.size))
            top -= 9
        slab(INK, 0, top, foot, 4)
        slab(colors.wall_side, 1, top + 1, foot - 1, 3)
        slab(lighter(colors.wall_top, 0.32), 1, top + 1, brink, 3)
        slab(colors.wall_top, 2.2, top + 2.6, brink - 1, 2)
        pen.surface.set_clip(None)
        PAINTERS[setting].wall(pen, colors, variant, edges.bottom)

    return shapes.packed(paint_tile(tile, paint, variant, WALL_HEADROOM))


@baked
def pit(art: Art, setting: Setting, tile: int, edges: Edges) -> pygame.Surface:
    colors = palette(art, setting)
    lip = lighter(colors.floor, 0.3)

    def paint(pen: TilePainter) -> None:
        pen.box(colors.pit, 0, 0, UNITS, UNITS)
        for _ in range(2):
            x, y = pen.spot()
            pen.line(mix(colors.pit, colors.floor, 0.2), [(x - 4, y), (x + 4, y)], 0.8)
        if edges.top:
            for depth in range(20):
                pen.box(mix(darker(colors.floor, 0.35), colors.pit, (depth / 20) ** 0.8), 0, depth, UNITS, 1)
            for x in range(5, UNITS, 10):
                pen.shape(colors.pit, [(x, 3), (x + 1.5, 20), (x - 1.5, 20)])
        sides = (
            (0, 0, 1.5, UNITS),
            (UNITS - 1.5, 0, 1.5, UNITS),
            (0, 0, UNITS, 1.5),
            (0, UNITS - 1.5, UNITS, 1.5),
        )
        for shown, side in zip(edges, sides, strict=True):
            if shown:
                pen.box(lip, *side)

    return to_opaque(paint_tile(tile, paint, sum(edges)))


@baked
def wall_shadow(art: Art, tile: int) -> pygame.Surface:
    """Two tiles square, for a wall in its middle."""
    shadow = transparent((2 * tile, 2 * tile))
    shadow.fill((*SHADOW, 0))
    shadow.fill((*SHADOW, 135), (tile * 0.56, tile * 0.7, tile * 1.08, tile))
    return pygame.transform.box_blur(shadow, max(1, tile // 12))


@baked
def cover(art: Art, setting: Setting, tile: int) -> pygame.Surface:
    """Patches of grime, moss or snow, with the grid pressed through them."""
    colors, side, samples = palette(art, setting), COVER_TILES * tile, COVER_TILES * COVER_DETAIL
    field = noise.clouds((samples, samples), seed=4, smoothness=2.3) - NormalDist().inv_cdf(
        1 - colors.cover_share
    )
    # Red is the depth of the patch, and green its slope, which lights its upper rim.
    slope = field - np.roll(field, 1, axis=1)
    small = np.pad(
        np.dstack([128 + field * 90, 128 + slope * 260, field * 0]), ((0, 1), (0, 1), (0, 0)), "wrap"
    )
    large = noise.enlarged(small, (side, side))
    depth = np.clip((np.arange(256) - 128) / (90 * colors.cover_softness), 0, 1)
    patches = transparent((side, side))
    shades = [mix(darker(colors.cover, 0.2), lighter(colors.cover, 0.2), n / 255) for n in range(256)]
    packed = np.array([patches.map_rgb(shade) for shade in shades]).astype(np.uint32)
    pygame.surfarray.pixels2d(patches)[:] = packed[pygame.surfarray.pixels_green(large)]
    alphas = (depth * colors.cover_alpha).astype(np.uint8)
    pygame.surfarray.pixels_alpha(patches)[:] = alphas[pygame.surfarray.pixels_red(large)]
    for along in range(0, side, tile):
        for line in ((along, 0, 1, side), (0, along, side, 1)):
            patches.fill((*darker(colors.floor, 0.5), 110), line)
    return patches


@baked
def sky(art: Art, setting: Setting) -> pygame.Surface:
    """What lies round the board."""
    colors, size = palette(art, setting), (160, 90)
    pixels = np.linspace(*colors.sky, size[1]) + np.zeros((*size, 3))
    for seed, haze in enumerate(colors.haze):
        pixels += np.clip(noise.clouds(size, seed + 7, 2.4) * 0.22 + 0.16, 0, 1)[..., None] * haze
    surface = noise.enlarged(pixels, SIZE)
    PAINTERS[setting].sky(surface, colors, random.Random(2))
    return surface
