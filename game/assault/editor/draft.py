"""The level being edited: its undo history, and the edits that can be made."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from game.assault.rules.grid import Tile, offset, ray
from game.assault.rules.level import Level, Sign

UNDO_STEPS = 500


class Draft:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._undos: deque[Level] = deque(maxlen=UNDO_STEPS)
        self._redos: list[Level] = []
        self._committed = level

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def change(self, level: Level) -> None:
        self.level = level
        self.commit()

    def commit(self) -> None:
        """Make all changes to `level` since the last commit, such as a stroke, one undo step."""
        if self.level != self._committed:
            # A copy, so that the history does not hold the level's cached tables.
            self._undos.append(replace(self._committed))
            self._redos.clear()
            self._committed = self.level

    def undo(self) -> None:
        self.commit()
        if self._undos:
            self._redos.append(replace(self.level))
            self.level = self._committed = self._undos.pop()

    def redo(self) -> None:
        self.commit()
        if self._redos:
            self._undos.append(replace(self.level))
            self.level = self._committed = self._redos.pop()


def painted(level: Level, tiles: Iterable[Tile], sign: str) -> Level:
    """`level` with `sign` on `tiles`. The player is never painted over; its brush moves it."""
    players = level.find(Sign.PLAYER)
    if sign == Sign.PLAYER:
        new = level.changed(players, Sign.FLOOR).changed(list(tiles)[-1:], sign)
    else:
        new = level.changed((tile for tile in tiles if tile not in players[:1]), sign)
    return level if new.rows == level.rows else new


def resized(level: Level, width: int, height: int) -> Level:
    """Cut from the right and the bottom, or add floor there."""
    rows = [*level.rows[:height], *[""] * (height - level.height)]
    return replace(level, rows=tuple(row[:width].ljust(width, Sign.FLOOR) for row in rows))


def line(start: Tile, end: Tile) -> list[Tile]:
    steps = max(map(abs, offset(start, end)))
    return [start, *islice(ray(start, end), steps)] if steps else [start]


def box(corner: Tile, opposite: Tile) -> list[Tile]:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(corner, opposite, strict=True))
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
