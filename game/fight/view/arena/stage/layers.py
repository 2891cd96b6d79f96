"""A stage as `assets/stages` describes it, and the baking of its layers.

Places are screen pixels with the camera at rest: x from the middle, y from the top.
"""

import math
import random
from collections.abc import Iterator
from typing import Literal

import pygame
from msgspec import Struct, field
from pygame import Surface

from game.content import Content
from game.engine.graphics import shapes
from game.engine.graphics.screen_shake import WIDEST_SHAKE
from game.engine.graphics.theme import WIDTH, Color, mix
from game.fight.view.arena.camera import PAN_PX
from game.fight.view.arena.fighters.costume import rgb
from game.fight.view.arena.fighters.sprite_painter import Lighting
from game.fight.view.arena.shape_parser import outline

EYE_LEVEL = 500  # the row that a curved layer keeps straight

Pair = tuple[float, float]
Stops = tuple[tuple[float, str], ...]


class Stamp(Struct, frozen=True, forbid_unknown_fields=True):
    """Shapes in one colour, stamped at each of `at` (x, y, size), and there in a `row` or a `scatter`."""

    paint: str | tuple[str, ...]
    shapes: tuple[str, ...]
    at: tuple[tuple[float, float, float], ...] = ((0, 0, 1),)
    row: tuple[int, float] = (1, 0)  # copies and their spacing, centred
    scatter: tuple[int, float, float] = (1, 0, 0)  # copies, and the width and height that they fall in
    vary: float = 0.0  # how much smaller a scattered copy may be


class Glow(Struct, frozen=True, array_like=True):
    x: float
    y: float
    width: int
    height: int
    paint: str


class Crowd(Struct, frozen=True, forbid_unknown_fields=True):
    rows: tuple[tuple[float, float, float], ...]  # y, size, and share of haze, from back to front
    clothes: tuple[str, ...]
    haze: str
    spans: tuple[Pair, ...] = ((-2000, 2000),)
    spacing: float = 25


class Prop(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that moves."""

    motion: Literal["wave", "spin", "sway", "flap", "bob"]
    period: float  # frames
    at: tuple[tuple[float, float, float], ...]
    parts: tuple[tuple[str, str], ...] = ()  # paint and shape
    amount: float = 1.0
    drawings: int = 14  # in one period
    drift: float = 0.0  # px a frame
    glow: tuple[int, str] | None = None


class Layer(Struct, frozen=True, forbid_unknown_fields=True):
    depth: float  # 0 stays still as the camera pans, 1 moves with the fighters
    rows: tuple[int, int]
    stamps: tuple[Stamp, ...] = field(default=(), name="daubs")
    fill: Stops = ()  # makes the layer opaque
    tint: Stops = ()
    glows: tuple[Glow, ...] = ()
    curve: float = 0.0  # how much larger the layer is at the edge of the screen, as a ring is
    drift: float = 0.0  # px a frame
    near_depth: float = 0.0  # makes it a floor, whose depth grows to this at its last row
    crowd: Crowd | None = None
    props: tuple[Prop, ...] = ()

    @property
    def width(self) -> int:
        return WIDTH + 2 * math.ceil((PAN_PX + WIDEST_SHAKE) * max(self.depth, self.near_depth))

    def bent(self, point: complex) -> complex:
        growth = self.curve * (2 * point.real / WIDTH) ** 2
        return complex(point.real * (1 + growth / 3), EYE_LEVEL + (point.imag - EYE_LEVEL) * (1 + growth))


class Weather(Struct, frozen=True, forbid_unknown_fields=True):
    count: int
    paints: tuple[str, ...]
    size: float
    wind: Pair  # px a frame
    glowing: bool = False


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    order: int
    light: Lighting
    shadow: str
    dust: str
    vignette: str
    weather: Weather
    layers: tuple[Layer, ...]
    wet: bool = False  # the floor reflects the fighters


def load_scenery(content: Content, name: str) -> Scenery:
    return content.load(f"stages/{name}.toml", Scenery)


def bake_layer(layer: Layer) -> Surface:
    top, bottom = layer.rows
    size, corner = (layer.width, bottom - top), complex(-layer.width / 2, top)
    parts = ((colour, [point - corner for point in polygon]) for colour, polygon in _polygons(layer))
    image = shapes.polygons(size, parts, rgb(_paints(layer.stamps[0])[0]))
    if layer.fill:
        drawn, image = image, _ramp(layer.fill, layer, size)
        image.blit(drawn)
    if layer.tint:
        image.blit(_ramp(layer.tint, layer, size), (0, 0), None, pygame.BLEND_RGB_MULT)
    for glow in layer.glows:
        light = pygame.transform.smoothscale(shapes.glow(48, rgb(glow.paint)), (glow.width, glow.height))
        at = complex(glow.x, glow.y) - corner
        image.blit(light, light.get_rect(center=(at.real, at.imag)), None, pygame.BLEND_RGB_ADD)
    return image if layer.fill else shapes.packed(image)


def _paints(stamp: Stamp) -> tuple[str, ...]:
    return (stamp.paint,) if isinstance(stamp.paint, str) else stamp.paint


def _polygons(layer: Layer) -> Iterator[tuple[Color, list[complex]]]:
    for stamp in layer.stamps:
        colours = [rgb(paint) for paint in _paints(stamp)]
        outlines = [
            outline(words, shapes.SUPERSAMPLE * max(size for _, _, size in stamp.at))
            for words in stamp.shapes
        ]
        if layer.curve:
            outlines = [_subdivided(polygon) for polygon in outlines]
        for index, (origin, size) in enumerate(_places(stamp)):
            for polygon in outlines:
                placed = [origin + complex(point.real * size, point.imag * abs(size)) for point in polygon]
                yield colours[index % len(colours)], [*map(layer.bent, placed)] if layer.curve else placed


def _places(stamp: Stamp) -> Iterator[tuple[complex, float]]:
    # Stamps with the same placing fall in the same places, so one thing can be built from several.
    rng = random.Random(repr((stamp.at, stamp.scatter)))
    (copies, spacing), (scattered, width, height) = stamp.row, stamp.scatter
    for x, y, size in stamp.at:
        for copy in range(copies):
            along = copy - (copies - 1) / 2
            for _ in range(scattered):
                stray = complex(rng.uniform(-width, width), rng.uniform(-height, height)) / 2
                yield (
                    complex(x, y) + (along * spacing + stray) * abs(size),
                    size * (1 - stamp.vary * rng.random()),
                )


def _subdivided(polygon: list[complex]) -> list[complex]:
    """Cut up long edges, so that they can be bent."""
    points = []
    for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        pieces = 1 + int(abs((end - start).real) / 40)
        points += [start + (end - start) * piece / pieces for piece in range(pieces)]
    return points


def _ramp(stops: Stops, layer: Layer, size: tuple[int, int]) -> Surface:
    return shapes.gradient(size, [((row - layer.rows[0]) / size[1], rgb(paint)) for row, paint in stops])


def hazed(paint: str, haze: str, share: float) -> Color:
    return mix(rgb(paint), rgb(haze), share)
