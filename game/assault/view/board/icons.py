"""The small signs that are drawn on the board. Each differs in shape as well as colour."""

import math
from collections.abc import Sequence

import pygame

from game.assault.rules.grid import Tile
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import EMBER, GOLD, INK, PAPER, RED, SLOT, Color, Point, mix

DANGER_STAGES = 12  # pictures of a marked tile, from just marked to landing
DIAL_STAGES = 24
MOST_PIPS = 10


def outlined(size: int, polygons: Sequence[Sequence[Point]], color: Color) -> pygame.Surface:
    """Polygons whose points run from -1 to 1, with an ink edge."""

    def paint(large: pygame.Surface, k: int) -> None:
        half = size * k / 2
        reach = half - 1.5 * k
        scaled = [[(half + x * reach, half + y * reach) for x, y in polygon] for polygon in polygons]
        for points in scaled:
            pygame.draw.polygon(large, INK, points, 3 * k)
        for points in scaled:
            pygame.draw.polygon(large, color, points)

    return shapes.bake((size, size), paint)


@baked
def chevron(art: Art, direction: Tile, size: int, color: Color) -> pygame.Surface:
    dx, dy = direction
    outline = ((0.75, 0), (-0.1, 0.95), (-0.7, 0.95), (0.05, 0), (-0.7, -0.95), (-0.1, -0.95))
    return outlined(size, [[(a * dx - b * dy, a * dy + b * dx) for a, b in outline]], color)


@baked
def star(art: Art, size: int, color: Color = GOLD, points: int = 5, waist: float = 0.45) -> pygame.Surface:
    tips = [pygame.Vector2(0, -waist if n % 2 else -1).rotate(180 * n / points) for n in range(2 * points)]
    return outlined(size, [[(tip.x, tip.y) for tip in tips]], color)


@baked
def alarm(art: Art, size: int) -> pygame.Surface:
    stem = (-0.3, -1), (0.3, -1), (0.14, 0.25), (-0.14, 0.25)
    return outlined(size, [stem, ((-0.18, 0.6), (0.18, 0.6), (0.18, 1), (-0.18, 1))], GOLD)


@baked
def bolt(art: Art, size: int, color: Color) -> pygame.Surface:
    return outlined(
        size, [((0.4, -1), (-0.6, 0.2), (-0.05, 0.2), (-0.4, 1), (0.6, -0.2), (0.05, -0.2))], color
    )


@baked
def eye(art: Art, size: int) -> pygame.Surface:
    lids = [(math.cos(n * math.tau / 16), 0.58 * math.sin(n * math.tau / 16)) for n in range(16)]
    image = outlined(size, [lids], PAPER)
    text.place(image, shapes.disc(size // 5, INK), image.get_rect().center)
    return image


@baked
def brackets(art: Art, size: int, color: Color, thickness: float = 0.16) -> pygame.Surface:
    """The four corners of a square."""
    inner = 1 - thickness
    corner = (1, 1), (0.45, 1), (0.45, inner), (inner, inner), (inner, 0.45), (1, 0.45)
    return outlined(size, [[(x * sx, y * sy) for x, y in corner] for sx in (1, -1) for sy in (1, -1)], color)


@baked
def plate(art: Art, tile: int) -> pygame.Surface:
    """The tile that an enemy will step to."""
    return shapes.rounded((tile - 4, tile - 4), EMBER, 5, 26, mix(EMBER, INK, 0.4))


@baked
def danger(art: Art, tile: int, stage: int, crossfire: bool) -> pygame.Surface:
    """Striped, or criss-crossed in a crossfire, and filling from the middle until the attack lands."""

    def paint(large: pygame.Surface, k: int) -> None:
        whole = large.get_rect().inflate(-2 * k, -2 * k)
        pygame.draw.rect(large, (110, 0, 24, 130), whole, border_radius=4 * k)
        large.set_clip(whole.inflate(-2 * k, -2 * k))
        side = large.width
        for x in range(-side, side, side // 4):
            pygame.draw.line(large, (*RED, 170), (x, side), (x + side, 0), 3 * k)
            if crossfire:
                pygame.draw.line(large, (*RED, 170), (x, 0), (x + side, side), 3 * k)
        large.set_clip(None)
        pygame.draw.rect(large, (*RED, 225), whole.scale_by(stage / DANGER_STAGES), border_radius=4 * k)
        pygame.draw.rect(large, GOLD if crossfire else (255, 130, 120), whole, 2 * k, 4 * k)

    return shapes.bake((tile, tile), paint, RED, scale=2)


@baked
def danger_edge(art: Art, tile: int) -> pygame.Surface:
    def paint(large: pygame.Surface, k: int) -> None:
        pygame.draw.rect(large, INK, large.get_rect(), 6 * k, 7 * k)
        pygame.draw.rect(large, RED, large.get_rect().inflate(-2 * k, -2 * k), 4 * k, 6 * k)

    return shapes.bake((tile + 8, tile + 8), paint)


@baked
def ground_shadow(art: Art, tile: int, color: Color | None) -> pygame.Surface:
    """The shadow under a unit, ringed in its side's colour while it is in the light."""

    def paint(large: pygame.Surface, k: int) -> None:
        pygame.draw.ellipse(large, (*INK, 130), large.get_rect())
        if color:
            pygame.draw.ellipse(large, color, large.get_rect(), 2 * k)

    return shapes.bake((round(tile * 0.84), round(tile * 0.46)), paint)


@baked
def guard(art: Art, tile: int, degrees: int) -> pygame.Surface:
    """An arc on the side from which a shield stops shots."""
    turns = range(degrees - 60, degrees + 61, 10)
    edge = [(1.0, turn) for turn in turns] + [(0.86, turn) for turn in reversed(turns)]
    points = [pygame.Vector2(reach, 0).rotate(turn) for reach, turn in edge]
    return outlined(round(tile * 1.5), [[(x, y * 0.85) for x, y in points]], PAPER)


@baked
def pips(art: Art, left: int, whole: int, color: Color = EMBER) -> pygame.Surface:
    whole = min(whole, MOST_PIPS)
    image = shapes.rounded((9 * whole + 2, 7), INK, 3).copy()
    for number in range(whole):
        image.fill(color if number < left else SLOT, (2 + 9 * number, 2, 7, 3))
    return image


@baked
def dial(art: Art, radius: int, stage: int, color: Color) -> pygame.Surface:
    """A ring that closes clockwise."""

    def paint(large: pygame.Surface, k: int) -> None:
        centre, outer = pygame.Vector2(large.size) / 2, radius * k
        pygame.draw.circle(large, (*INK, 170), centre, outer, 6 * k)
        turns = [360 * step / DIAL_STAGES for step in range(stage + 1)]
        edge = [(outer - k, turn) for turn in turns] + [(outer - 5 * k, turn) for turn in reversed(turns)]
        if stage:
            pygame.draw.polygon(
                large, color, [centre + pygame.Vector2(0, -r).rotate(turn) for r, turn in edge]
            )

    return shapes.bake((2 * radius, 2 * radius), paint)


@baked
def bubble(art: Art, words: str, hanging: bool = False) -> pygame.Surface:
    line = text.render(words, 17, INK, "Bold")
    body = shapes.rounded((line.width + 14, 23), PAPER, 7, outline=INK)
    image = transparent((body.width, body.height + 6))
    image.blit(body)
    text.place(
        image, shapes.polygon(((0, 0), (10, 0), (5, 7)), PAPER), (body.width / 2, body.height - 2), "midtop"
    )
    image = pygame.transform.flip(image, False, hanging)
    text.place(image, line, (body.width / 2, 11 + 6 * hanging))
    return image


@baked
def label(art: Art, words: str, size: int, color: Color) -> pygame.Surface:
    """Bold text with an ink edge, which reads on any floor."""
    edge = text.render(words, size, INK, "Bold")
    image = transparent((edge.width + 4, edge.height + 4))
    image.fblits([(edge, (x, y)) for x in (0, 2, 4) for y in (0, 2, 4)])
    image.blit(text.render(words, size, color, "Bold"), (2, 2))
    return image


@baked
def halo(art: Art, tile: int) -> pygame.Surface:
    """The near half of a ring round a unit's feet, so that it can be drawn over the unit."""

    def paint(large: pygame.Surface, k: int) -> None:
        pygame.draw.ellipse(large, GOLD, large.get_rect(), 3 * k)
        large.fill((*GOLD, 0), (large.width * 0.25, 0, large.width * 0.5, large.height // 2))

    return shapes.bake((round(tile * 1.3), round(tile * 0.8)), paint, GOLD)
