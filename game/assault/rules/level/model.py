"""A level: a drawing and its settings. It may be an unplayable draft; see `validation`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.adaptive import RANKS
from ai.squad import Board
from game.assault.rules.ruleset import GadgetKind, Ruleset

from ..grid import Tile, spread

MAX_SIDE = 128
MAX_WAVES = 99


class Sign(StrEnum):
    FLOOR = "."
    WALL = "X"
    PIT = "~"
    PLAYER = "P"
    GATE = "+"
    RELAY = "O"
    CORE = "*"
    EXIT = ">"
    BARREL = "@"
    CRATE = "%"
    DOOR = "|"


class Objective(StrEnum):
    CLEAR = "clear"
    HOLD = "hold"
    COLLECT = "collect"
    CAPTAIN = "captain"


class Setting(StrEnum):
    STATION = "station"
    TEMPLE = "temple"
    GLACIER = "glacier"


class Spawn(NamedTuple):
    tile: Tile
    kind: str


@dataclass(frozen=True)
class Level:
    rows: tuple[str, ...]
    ruleset: Ruleset = field(hash=False, repr=False)  # gives its signs their meaning, and is played by
    name: str = ""
    brief: str = ""
    objective: Objective = Objective.CLEAR
    setting: Setting = Setting.STATION
    waves: tuple[tuple[str, ...], ...] = ()
    wave_seconds: int = 60
    hold_seconds: int = 60
    par_seconds: int = 90
    par_damage: int = 1
    weakest_rank: int = RANKS  # that an adapting squad sinks to
    hints: tuple[str, ...] = ()
    gadget: GadgetKind = GadgetKind.NONE
    friendly_fire: bool = False
    # The line and column at which each row began in its file, for messages.
    origins: tuple[tuple[int, int], ...] = field(default=(), compare=False, repr=False)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def carried(self) -> GadgetKind:
        return self.ruleset.tools.carried if self.gadget is GadgetKind.NONE else self.gadget

    @property
    def has_friendly_fire(self) -> bool:
        return self.friendly_fire or self.ruleset.tools.friendly_fire

    def changed(self, tiles: Iterable[Tile], sign: str) -> "Level":
        rows = list(self.rows)
        for x, y in tiles:
            rows[y] = rows[y][:x] + sign + rows[y][x + 1 :]
        return replace(self, rows=tuple(rows))

    def sign(self, tile: Tile) -> str:
        return self.rows[tile[1]][tile[0]]

    def find(self, signs: Iterable[str]) -> tuple[Tile, ...]:
        """The tiles that have one of `signs`, in reading order."""
        return _tiles(self._mask(signs))

    @cached_property
    def walkable(self) -> NDArray[np.bool_]:
        """Indexed [y, x]."""
        return ~self._mask((Sign.WALL, Sign.PIT, Sign.BARREL, Sign.CRATE))

    @cached_property
    def clear(self) -> NDArray[np.bool_]:
        """What can be seen through, indexed [y, x]."""
        return ~self._mask((Sign.WALL, Sign.CRATE))

    @cached_property
    def board(self) -> Board:
        return Board(~self.walkable, self.clear, self.ruleset.sealed_corners)

    @cached_property
    def floor(self) -> frozenset[Tile]:
        return frozenset(_tiles(self.walkable))

    @cached_property
    def pits(self) -> frozenset[Tile]:
        return frozenset(self.find(Sign.PIT))

    @cached_property
    def open_air(self) -> frozenset[Tile]:
        """Where shots and smoke can go."""
        return self.floor.union(self.pits, self.barrels)

    @cached_property
    def player(self) -> Tile:
        return self.find(Sign.PLAYER)[0]

    @cached_property
    def enemies(self) -> tuple[Spawn, ...]:
        """Numbered enemies in order, then the rest in reading order."""
        kinds = self.ruleset.enemy_signs
        tiles = sorted(self.find(kinds), key=lambda tile: min(self.sign(tile), "A"))
        return tuple(Spawn(tile, kinds[self.sign(tile)]) for tile in tiles)

    @cached_property
    def boss(self) -> str | None:
        """The class of the boss that it is won by killing."""
        kinds = chain((spawn.kind for spawn in self.enemies), *self.waves)
        bosses = (kind for kind in kinds if self.ruleset.classes[kind].boss)
        return next(bosses, None) if self.objective is Objective.CAPTAIN else None

    @cached_property
    def gates(self) -> tuple[Tile, ...]:
        return self.find(Sign.GATE)

    @cached_property
    def relays(self) -> tuple[Tile, ...]:
        return self.find(Sign.RELAY)

    @cached_property
    def cores(self) -> tuple[Tile, ...]:
        return self.find(Sign.CORE)

    @cached_property
    def exits(self) -> tuple[Tile, ...]:
        return self.find(Sign.EXIT)

    @cached_property
    def barrels(self) -> tuple[Tile, ...]:
        return self.find(Sign.BARREL)

    @cached_property
    def crates(self) -> frozenset[Tile]:
        return frozenset(self.find(Sign.CRATE))

    @cached_property
    def doors(self) -> tuple[tuple[Tile, ...], ...]:
        """Door tiles that touch are one door."""
        left, doors = set(self.find(Sign.DOOR)), []
        for first in sorted(left):
            if first in left:
                doors.append(tuple(tile for tile, _ in spread([first], left)))
                left.difference_update(doors[-1])
        return tuple(doors)

    def place(self, tile: Tile) -> str:
        """The line and column of a tile in the level's file."""
        x, y = tile
        line, column = self.origins[y] if y < len(self.origins) else (y + 1, 1)
        return f"line {line}, column {column + x}"

    def _mask(self, signs: Iterable[str]) -> NDArray[np.bool_]:
        codes = np.array(self.rows).view(np.uint32).reshape(self.height, self.width)
        return np.isin(codes, [ord(sign) for sign in signs], kind="table")


def _tiles(marked: NDArray[np.bool_]) -> tuple[Tile, ...]:
    rows, columns = marked.nonzero()
    return tuple(zip(columns.tolist(), rows.tolist(), strict=True))
