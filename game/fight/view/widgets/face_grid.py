"""Where each fighter's card lies on the selection screen. The more there are, the smaller each is."""

import math

import pygame

from game.engine.graphics.theme import WIDTH, Point

FULL_SIZE = (176, 172)
FULL_PITCH = (158, 182)
LEAN = 29  # px to the left for each row, at full size
ROOM = (474, 470)  # between the two figures
CENTRE = (WIDTH // 2, 378)
TOP = 186  # below the name plates


class FaceGrid:
    def __init__(self, count: int) -> None:
        self._count, self._columns = count, math.ceil(math.sqrt(count))
        self._rows = math.ceil(count / self._columns)
        self.scale = min(1, ROOM[0] / FULL_PITCH[0] / self._columns, ROOM[1] / FULL_PITCH[1] / self._rows)
        self.size = round(FULL_SIZE[0] * self.scale), round(FULL_SIZE[1] * self.scale)

    def rect(self, place: int) -> pygame.Rect:
        row, column = divmod(place, self._columns)
        right, down = column - (self._columns - 1) / 2, row - (self._rows - 1) / 2
        middle = max(CENTRE[1], TOP + self._rows * FULL_PITCH[1] * self.scale / 2)
        x = CENTRE[0] + (right * FULL_PITCH[0] - down * LEAN) * self.scale
        return pygame.Rect((0, 0), self.size).move_to(center=(x, middle + down * FULL_PITCH[1] * self.scale))

    def covers(self, place: int, point: Point) -> bool:
        """Cards lean, so their rectangles overlap: this is the middle of each."""
        return self.rect(place).inflate((FULL_PITCH[0] - FULL_SIZE[0]) * self.scale, 0).collidepoint(point)

    def moved(self, place: int, right: int, down: int) -> int:
        """Sideways runs on into the next row. Up and down stay in the column."""
        place = (place + right) % self._count
        column = range(place % self._columns, self._count, self._columns)
        return column[(column.index(place) + down) % len(column)]
