import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.assault.rules.level import Level
from game.assault.rules.state import Smoke
from game.assault.rules.step import look_around, start
from game.assault.view.board.camera import BoardCamera
from game.assault.view.board.field_of_view import LitFloor, clear_air, sealed_corners, shadows
from game.assault.view.scenery.palette import palette
from game.assault.view.scenery.terrain import Terrain
from tests.assault.shipped import RULESET
from tests.assault.view.pictures import shipped_art

WIDTH, HEIGHT, TILE = 15, 11, 40
tiles = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1))


def mission_on(walls, player, smoke):
    signs = dict.fromkeys(walls, "X") | {player: "P"}
    level = Level(
        tuple("".join(signs.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT)), RULESET
    )
    mission = start(level)
    mission.smokes = [Smoke(player, tuple(smoke & level.floor), 0, 100)]
    look_around(mission)
    return mission


def inside(wedge, point):
    corners = [pygame.Vector2(corner) for corner in wedge]
    turns = [(b - a).cross(point - a) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]
    return all(turn >= -1e-9 for turn in turns) or all(turn <= 1e-9 for turn in turns)


@example({(0, 1)}, (0, 0), {(5, 9)})
@example({(8, 5), (7, 6), (4, 2), (5, 1), (11, 2), (12, 3)}, (7, 5), set())
@given(st.sets(tiles, max_size=40), tiles, st.sets(tiles, max_size=4))
def test_a_tile_is_lit_just_when_the_rules_see_it(walls, player, smoke):
    mission = mission_on(walls, player, smoke - {player})
    wedges = shadows(clear_air(mission), sealed_corners(mission.level), player, range(WIDTH), range(HEIGHT))
    for tile in mission.level.floor - mission.smoke:
        dark = any(inside(wedge, pygame.Vector2(tile)) for wedge in wedges)
        assert dark != mission.sees(tile), tile


@pytest.mark.parametrize(("smoke", "lit"), [(set(), True), ({(5, 5)}, False), ({(7, 5)}, False)])
def test_the_floor_is_dark_behind_walls_and_smoke(smoke, lit):
    mission = mission_on({(9, 5)}, (7, 5), smoke)
    canvas = pygame.Surface((WIDTH * TILE, HEIGHT * TILE))
    camera = BoardCamera(mission.level, TILE, canvas.get_rect())
    terrain, dark = Terrain(shipped_art(), mission.level), canvas.copy()
    LitFloor(shipped_art(), mission.level, terrain).draw(canvas, camera, clear_air(mission), (7, 5))
    terrain.draw_floor(dark, camera)
    dark.fill(palette(shipped_art(), mission.level.setting).shadow, special_flags=pygame.BLEND_RGB_MULT)
    behind_wall, behind_smoke = camera.rect((12, 5)).center, camera.rect((2, 5)).center
    assert canvas.get_at(behind_wall) == dark.get_at(behind_wall)
    assert (canvas.get_at(behind_smoke) != dark.get_at(behind_smoke)) == lit


def test_a_new_stain_shows_while_the_player_stands_still():
    mission = mission_on(set(), (7, 5), set())
    canvas = pygame.Surface((WIDTH * TILE, HEIGHT * TILE))
    camera = BoardCamera(mission.level, TILE, canvas.get_rect())
    terrain = Terrain(shipped_art(), mission.level)
    floor, seen = LitFloor(shipped_art(), mission.level, terrain), []
    for _ in range(2):
        floor.draw(canvas, camera, clear_air(mission), (7, 5))
        seen.append(canvas.get_at(camera.rect((3, 4)).center)[:3])
        terrain.stain((3, 4), "soot", pygame.Surface((TILE, TILE)), TILE)
    assert seen[0] != seen[1] == (0, 0, 0)
