"""How far shots, blasts and smoke get before a wall stops them, and how walls come and go."""

from collections.abc import Iterable, Iterator

from .grid import Tile, within, within_steps
from .level import Level
from .state import Mission


def until_wall(level: Level, start: Tile, line: Iterable[Tile]) -> Iterator[Tile]:
    """The tiles of `line`, which leads on from `start`, that come before the first wall."""
    x, y = start
    for tile in line:
        through_corner = level.open_air.isdisjoint([(x, tile[1]), (tile[0], y)])
        if tile not in level.open_air or (through_corner and level.ruleset.sealed_corners):
            return
        yield tile
        x, y = tile


def round_walls(level: Level, centre: Tile, steps: int) -> list[Tile]:
    """The tiles that are this many steps through open air from `centre`, or fewer. Nearest first."""
    return list(within_steps(centre, level.open_air, steps))


def blast_tiles(level: Level, centre: Tile, radius: int) -> tuple[Tile, ...]:
    return tuple(tile for tile in round_walls(level, centre, 2 * radius) if within(tile, centre, radius))


def change_board(mission: Mission, tiles: Iterable[Tile], sign: str) -> None:
    mission.level = mission.level.changed(tiles, sign)
    mission.viewpoint = mission.player.tile, mission.smoke
    mission.visible = mission.level.board.sight(*mission.viewpoint)
