"""The player's sight, as light on the floor.

The rules see from tile centre to tile centre, past walls as wide as a tile at their middle. The light is
cast past the same outlines, so the centre of a tile is lit just when the rules say that it is seen.
"""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from ai.squad import corner_seals
from game.assault.rules.level import Level, Setting
from game.assault.rules.state import Mission
from game.assault.view.scenery import noise
from game.assault.view.scenery.palette import palette
from game.assault.view.scenery.terrain import Terrain
from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import Point

from .camera import BoardCamera, around

GLOW_TILES = 9  # the light fades over this distance, to a level that it then keeps
GRAZE = 1e-6  # tiles: a line of sight that only touches a wall gets past it
SLIVER = 3 * GRAZE  # of slope: one that touches a wall on each side does not


Seals = dict[tuple[bool, int], list[tuple[int, int]]]
"""Pairs of walls that touch at a corner: their columns in a row and in the next, by that row.

Under True, rows and columns are exchanged."""


def sealed_corners(level: Level) -> Seals:
    """Empty if the rules let sight between such walls."""
    seals: Seals = {}
    for flip in (False, True) if level.ruleset.sealed_corners else ():
        for ends in corner_seals(level.clear.T if flip else level.clear).tolist():
            (upper, row), (lower, _) = sorted(ends, key=lambda end: end[1])
            seals.setdefault((flip, row), []).append((upper, lower))
    return seals


def shadows(
    clear: NDArray[np.bool_], seals: Seals, eye: Point, columns: range, rows: range
) -> list[list[Point]]:
    """Polygons, in tiles, over all of these columns and rows that cannot be seen from `eye`."""
    found = []
    for grid, (u, v), depths, flip in ((clear, eye, rows, False), (clear.T, eye[::-1], columns, True)):
        for way, end in ((1, depths.stop), (-1, depths.start - 1)):
            for wedge in _quarter(grid, seals, flip, u, v, way, end):
                found.append([(b, a) for a, b in wedge] if flip else wedge)
    return found


def _quarter(
    grid: NDArray[np.bool_], seals: Seals, flip: bool, u: float, v: float, way: int, end: int
) -> list[list[Point]]:
    """Sweep row by row away from the eye, keeping the ranges of slope that are still open."""
    wedges: list[list[Point]] = []
    open_slopes, far = [(-1.0, 1.0)], abs(end - v) + 1
    for row in range(int(np.floor(v * way + 1)) * way, end, way):
        if not open_slopes or not 0 <= row < len(grid):
            break
        depth = abs(row - v)
        # Each obstacle's lowest and highest slope, and the depth at which its shadow begins.
        obstacles = [
            ((left + GRAZE - u) / depth, (right - GRAZE - u) / depth, depth)
            for left, right in _wall_runs(grid[row].tobytes())
        ]
        for pair in seals.get((flip, min(row, row - way)), ()):
            nearer, farther = pair[::way]
            low, high = sorted([(nearer - u) / max(depth - 1, GRAZE), (farther - u) / depth])
            obstacles.append((low, high, max(0, depth - 0.5)))
        for low, high, near in obstacles:
            if high < -1 or low > 1:
                continue
            still_open = []
            for start, stop in open_slopes:
                if high <= start or low >= stop:
                    still_open.append((start, stop))
                    continue
                a, b = low if low > start + SLIVER else start, high if high < stop - SLIVER else stop
                corners = (a, near), (b, near), (b, far), (a, far)
                wedges.append([(u + slope * along, v + way * along) for slope, along in corners])
                still_open += [span for span in ((start, a), (b, stop)) if span[0] < span[1]]
            open_slopes = still_open
    return wedges


@lru_cache(maxsize=1024)
def _wall_runs(row: bytes) -> tuple[tuple[float, float], ...]:
    ends = np.flatnonzero(np.diff(np.frombuffer(b"\1" + row + b"\1", np.bool_))) - 0.5
    return tuple(zip(ends[::2].tolist(), ends[1::2].tolist(), strict=True))


def clear_air(mission: Mission) -> NDArray[np.bool_]:
    """The tiles that light passes through, indexed [y, x]."""
    smoke = mission.smoke
    if mission.player.tile in smoke:
        # From inside smoke the player sees only the next tiles, however clear the air beyond.
        return mission.visible
    clear = mission.level.clear.copy()
    for x, y in smoke:
        clear[y, x] = False
    return clear


class LitFloor:
    def __init__(self, art: Art, level: Level, terrain: Terrain) -> None:
        self._art, self._terrain = art, terrain
        self._setting, self._seals = level.setting, sealed_corners(level)
        self._sheet = opaque((0, 0))
        self._drawn_for: object = None

    def draw(self, canvas: pygame.Surface, camera: BoardCamera, clear: NDArray[np.bool_], eye: Point) -> None:
        """The light is cast over whole tiles, so it lasts while the camera moves by less than one."""
        columns, rows = camera.in_view()
        area = camera.rect((columns.start, rows.start)).union(camera.rect((columns.stop - 1, rows.stop - 1)))
        key = columns, rows, camera.tile, eye, clear.tobytes(), self._terrain.stains
        if key != self._drawn_for:
            self._drawn_for = key
            self._cast(area.size, (camera.origin[0] - area.x, camera.origin[1] - area.y), camera, clear, eye)
            floors = [
                (floor, camera.rect(at).move(-area.x, -area.y).topleft)
                for floor, at in self._terrain.floors(camera)
            ]
            self._sheet.fblits(floors, pygame.BLEND_RGB_MULT)
        canvas.blit(self._sheet, area, ((0, 0), area.size))

    def _cast(
        self, size: tuple[int, int], corner: Point, camera: BoardCamera, clear: NDArray[np.bool_], eye: Point
    ) -> None:
        if size[0] > self._sheet.width or size[1] > self._sheet.height:
            self._sheet = opaque(tuple(map(max, size, self._sheet.size)))
        sheet, colors, tile = self._sheet, palette(self._art, self._setting), camera.tile
        left, top = corner[0] + tile / 2, corner[1] + tile / 2
        glow = _glow(self._art, self._setting, tile)
        lit = sheet.blit(glow, glow.get_rect(center=(left + eye[0] * tile, top + eye[1] * tile)))
        for part in around(sheet.get_rect(), lit):
            sheet.fill(colors.far_light, part)
        for wedge in shadows(clear, self._seals, eye, *camera.in_view()):
            # Whole pixels, or the smoothed edges would stand off from the fill.
            points = [(round(left + x * tile), round(top + y * tile)) for x, y in wedge]
            pygame.draw.polygon(sheet, colors.shadow, points)
            pygame.draw.aaline(sheet, colors.shadow, points[1], points[2], 2)
            pygame.draw.aaline(sheet, colors.shadow, points[0], points[3], 2)


@baked
def _glow(art: Art, setting: Setting, tile: int) -> pygame.Surface:
    colors, across = palette(art, setting), np.linspace(-1, 1, 64)
    near = np.clip(1.15 - 1.2 * np.hypot(across[:, None], across), 0, 1)[..., None] ** 1.3
    pixels = near * colors.near_light + (1 - near) * colors.far_light
    return noise.enlarged(pixels.round(), (2 * GLOW_TILES * tile,) * 2)
