"""Where the board lies on the screen. A small board is enlarged and centred; a large one scrolls."""

import math

import pygame

from game.assault.rules.grid import Tile
from game.assault.rules.level import Level
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import Point

LARGEST_TILE, SMALLEST_TILE, SCROLLING_TILE = 56, 28, 34  # px
OVERSCAN = 14  # px that a scrolling board may pull away from the edge of its window


def fitting_tile(level: Level, room: pygame.Rect) -> int:
    """The size at which all of a level fits in `room`, however small."""
    return min(LARGEST_TILE, room.width // level.width, room.height // level.height)


def playing_tile(level: Level, room: pygame.Rect) -> int:
    tile = fitting_tile(level, room)
    return tile if tile >= SMALLEST_TILE else SCROLLING_TILE


def around(whole: pygame.Rect, hole: pygame.Rect) -> list[pygame.Rect]:
    """The parts of `whole` outside `hole`, so that what will be covered need not be painted."""
    if not (hole := hole.clip(whole)):
        return [whole]
    return [
        whole.move_to(height=hole.top - whole.top),
        pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]


class BoardCamera:
    def __init__(self, level: Level, tile: int, window: pygame.Rect) -> None:
        self.tile = tile
        self.size = level.width, level.height
        self.window = window
        self.origin = (0, 0)  # the board's top left corner
        self.look_at((0, 0), window)

    def look_at(self, place: Point, window: pygame.Rect, shake: tuple[int, int] = (0, 0)) -> None:
        """Put `place`, in tiles, as near the middle of `window` as the board's edges allow."""
        self.window = window
        corner = []
        for axis in (0, 1):
            start, room, length = window.topleft[axis], window.size[axis], self.size[axis] * self.tile
            wanted = room / 2 - (place[axis] + 0.5) * self.tile
            inset = (
                (room - length) / 2 if length <= room else clamp(wanted, room - length - OVERSCAN, OVERSCAN)
            )
            corner.append(start + round(inset) + shake[axis])
        self.origin = corner[0], corner[1]

    @property
    def board(self) -> pygame.Rect:
        return pygame.Rect(self.origin, (self.size[0] * self.tile, self.size[1] * self.tile))

    @property
    def scrolls(self) -> bool:
        return self.board.width > self.window.width or self.board.height > self.window.height

    def centre(self, place: Point) -> Point:
        return self.origin[0] + (place[0] + 0.5) * self.tile, self.origin[1] + (place[1] + 0.5) * self.tile

    def rect(self, tile: Tile) -> pygame.Rect:
        x, y = self.origin[0] + tile[0] * self.tile, self.origin[1] + tile[1] * self.tile
        return pygame.Rect(x, y, self.tile, self.tile)

    def place_at(self, point: Point) -> Point:
        """The inverse of `centre`."""
        return (point[0] - self.origin[0]) / self.tile - 0.5, (point[1] - self.origin[1]) / self.tile - 0.5

    def tile_at(self, point: Point) -> Tile | None:
        if not self.board.clip(self.window).collidepoint(point):
            return None
        x, y = self.place_at(point)
        return math.floor(x + 0.5), math.floor(y + 0.5)

    def in_view(self) -> tuple[range, range]:
        """The columns and rows that show in the window, and one more each way."""
        (left, top), (right, bottom) = (
            self.place_at(self.window.topleft),
            self.place_at(self.window.bottomright),
        )
        return (
            range(max(0, math.floor(left)), min(self.size[0], math.ceil(right) + 1)),
            range(max(0, math.floor(top)), min(self.size[1], math.ceil(bottom) + 2)),
        )
