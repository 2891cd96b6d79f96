"""A level's floor and walls. The floor is baked in chunks as they come into view, so size costs nothing."""

from typing import NamedTuple

import pygame

from game.assault.rules.grid import Tile, neighbours
from game.assault.rules.level import Level, Setting, Sign
from game.assault.view.board.camera import BoardCamera
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import pulse
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import INK, mix

from . import tiles
from .palette import palette
from .tile_painter import darker, lighter

CHUNK = 4  # tiles each way
PROP_ODDS = 7  # one floor tile in this many has a prop
RIM = 3  # px
CLIFF = 0.3  # tiles of the board's front face
OUTSIDE = " "


class Chunk(NamedTuple):
    floor: pygame.Surface
    walls: tuple[tuple[pygame.Surface, int, int], ...]  # with px from the board's corner
    lamps: tuple[Tile, ...]


class Terrain:
    def __init__(self, art: Art, level: Level) -> None:
        self._art = art
        self._setting = level.setting
        border = OUTSIDE * (level.width + 2)
        self._rows = (border, *(OUTSIDE + row + OUTSIDE for row in level.rows), border)
        self._shown: tuple[object, list[tuple[Tile, Chunk]]] = (None, [])
        self._stains: set[tuple[Tile, str]] = set()
        self._stained: dict[Tile, pygame.Surface] = {}  # this level's own copies of chunks, by corner

    def draw_rim(self, canvas: pygame.Surface, camera: BoardCamera) -> None:
        """The slab that the board lies on."""
        board, face = camera.board, _cliff(self._art, self._setting, camera.tile)
        slab = board.inflate(2 * RIM, 2 * RIM)
        canvas.fblits([(face, (board.x + x * camera.tile, slab.bottom)) for x in camera.in_view()[0]])
        pygame.draw.rect(canvas, lighter(palette(self._art, self._setting).wall_side, 0.15), slab, RIM)

    def draw_floor(self, canvas: pygame.Surface, camera: BoardCamera) -> None:
        canvas.fblits([(floor, camera.rect(at).topleft) for floor, at in self.floors(camera)])

    def floors(self, camera: BoardCamera) -> list[tuple[pygame.Surface, Tile]]:
        """The pieces of floor in view, each with its first tile."""
        return [(self._stained.get(at, chunk.floor), at) for at, chunk in self._chunks(camera)]

    @property
    def stains(self) -> int:
        return len(self._stains)

    def stain(self, at: Tile, kind: str, image: pygame.Surface, tile: int) -> None:
        """Mark the floor for good. A tile takes one of each kind, so that it never grows as dark as a pit."""
        if (at, kind) in self._stains:
            return
        self._stains.add((at, kind))
        (x, y), width, height = at, len(self._rows[0]) - 2, len(self._rows) - 2
        near = [(max(0, x + dx), max(0, y + dy)) for dx in (-1, 1) for dy in (-1, 1)]
        for left, top in {
            (min(a, width - 1) // CHUNK * CHUNK, min(b, height - 1) // CHUNK * CHUNK) for a, b in near
        }:
            corner = left, top
            if corner not in self._stained:
                self._stained[corner] = _chunk(
                    self._art, self._setting, tile, corner, self._around(corner)
                ).floor.copy()
            text.place(self._stained[corner], image, ((x - left + 0.5) * tile, (y - top + 0.5) * tile))

    def draw_walls(self, canvas: pygame.Surface, camera: BoardCamera, frame: int = 0) -> None:
        left, top = camera.origin
        chunks = [chunk for _, chunk in self._chunks(camera)]
        canvas.fblits([(image, (left + x, top + y)) for chunk in chunks for image, x, y in chunk.walls])
        lamp = palette(self._art, self._setting).lamp
        for x, y in (lamp for chunk in chunks for lamp in chunk.lamps):
            flicker = 0.3 + 0.1 * pulse(frame + 37 * x + 11 * y, 110)
            shapes.shine(canvas, camera.centre((x, y)), camera.tile, lamp, flicker)

    def _chunks(self, camera: BoardCamera) -> list[tuple[Tile, Chunk]]:
        columns, rows = (range(span.start // CHUNK * CHUNK, span.stop, CHUNK) for span in camera.in_view())
        key = columns, rows, camera.tile
        if key != self._shown[0]:
            corners = [(x, y) for y in rows for x in columns]
            self._shown = (
                key,
                [(at, _chunk(self._art, self._setting, camera.tile, at, self._around(at))) for at in corners],
            )
        return self._shown[1]

    def _around(self, corner: Tile) -> tuple[str, ...]:
        x, y = corner
        return tuple(row[x : x + CHUNK + 2] for row in self._rows[y : y + CHUNK + 2])


@baked
def _cliff(art: Art, setting: Setting, tile: int) -> pygame.Surface:
    colors = palette(art, setting)
    side = darker(colors.wall_side, 0.25)
    face = shapes.gradient((tile, round(CLIFF * tile)), [(0, side), (1, mix(side, colors.sky[1], 0.7))])
    face.fill(INK, (0, 0, 1, face.height))
    return face


def _scatter(x: int, y: int, salt: int) -> int:
    """A number that looks random and is always the same for one tile."""
    mixed = (x * 73856093 ^ y * 19349663 ^ salt * 83492791) * 2654435761
    return mixed >> 17 & 0xFFFF


@baked
def _chunk(art: Art, setting: Setting, tile: int, corner: Tile, rows: tuple[str, ...]) -> Chunk:
    """`rows` holds the chunk's signs with one more tile all round."""
    signs = {(x - 1, y - 1): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    width, height = len(rows[0]) - 2, len(rows) - 2
    inside = [(x, y, corner[0] + x, corner[1] + y) for y in range(height) for x in range(width)]
    floor = opaque((width * tile, height * tile))
    for x, y, *at in inside:
        floor.blit(
            tiles.floor(art, setting, tile, _scatter(at[0], at[1], 1) % tiles.FLOORS), (x * tile, y * tile)
        )
    floor.blit(tiles.cover(art, setting, tile), [-(along % tiles.COVER_TILES) * tile for along in corner])
    walls, lamps = [], []
    for x, y, board_x, board_y in inside:
        sign, roll = signs[x, y], _scatter(board_x, board_y, 2)
        edges = tiles.Edges(*(signs[beside] != sign for beside in neighbours((x, y))))
        if sign == Sign.PIT:
            floor.blit(tiles.pit(art, setting, tile, edges), (x * tile, y * tile))
        elif sign == Sign.WALL:
            image = tiles.wall(art, setting, tile, roll % tiles.WALLS, edges)
            walls.append((image, board_x * tile, (board_y + 1) * tile - image.height))
            if roll % tiles.WALLS == tiles.LAMP_WALL and edges.bottom:
                lamps.append((board_x, board_y))
        elif roll % PROP_ODDS == 0:
            floor.blit(tiles.prop(art, setting, tile, roll // PROP_ODDS % tiles.PROPS), (x * tile, y * tile))
    shadow = tiles.wall_shadow(art, tile)
    floor.fblits(
        [
            (shadow, ((x - 0.5) * tile, (y - 0.5) * tile))
            for (x, y), sign in signs.items()
            if sign == Sign.WALL
        ]
    )
    return Chunk(floor, tuple(walls), tuple(lamps))
