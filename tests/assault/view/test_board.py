from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.assault.rules.level import MAX_SIDE, Level
from game.assault.view.board import unit_sprites
from game.assault.view.board.camera import BoardCamera
from game.assault.view.play import layout
from game.assault.view.play.mission_view import tile_for
from game.assault.view.scenery.terrain import Terrain
from tests.assault.shipped import (
    RULESET,
)
from tests.assault.view.pictures import shipped_art

sides = st.integers(1, MAX_SIDE)


def bare(width, height):
    return Level(("." * width,) * height, RULESET)


@given(sides, sides, st.data())
def test_the_followed_tile_is_on_screen_and_the_mouse_finds_it(width, height, data):
    level, window = bare(width, height), layout.beside_panel(layout.WINDOW)
    tile = data.draw(st.integers(0, width - 1)), data.draw(st.integers(0, height - 1))
    camera = BoardCamera(level, tile_for(level), window)
    camera.look_at(tile, window)
    assert window.contains(camera.rect(tile))
    assert not layout.PANEL.colliderect(camera.rect(tile))
    assert camera.tile_at(camera.centre(tile)) == tile
    assert all(along in span for along, span in zip(tile, camera.in_view(), strict=True))


@pytest.mark.parametrize("facing", [0, 2, 4, 12])
def test_every_figure_is_known_by_its_outline(facing):
    masks = {}
    doubles = {each.doubles.kind for each in RULESET.classes.values() if each.doubles}  # meant to deceive
    for name in ["player", *RULESET.classes.keys() - doubles]:
        image, (left, top) = unit_sprites.sprite(shipped_art(), name, unit_sprites.UnitPose.STAND, facing, 40)
        masks[name] = pygame.Mask((120, 120))
        masks[name].draw(pygame.mask.from_surface(image), (60 + left, 80 + top))
    for a, b in combinations(masks, 2):
        shared = masks[a].overlap_area(masks[b], (0, 0))
        assert shared / (masks[a].count() + masks[b].count() - shared) < 0.75, (a, b)


def test_a_class_with_no_figure_is_drawn_as_a_plain_enemy():
    assert unit_sprites.figure_for(shipped_art(), "../settings/temple") == "rusher"


def test_a_stain_stays_on_its_own_board_and_does_not_deepen():
    level, window = bare(8, 8), pygame.Rect(0, 0, 320, 320)
    camera, soot = BoardCamera(level, 40, window), pygame.Surface((80, 80), pygame.SRCALPHA)
    soot.fill((0, 0, 0, 128))

    def floor(stains):
        terrain, canvas = Terrain(shipped_art(), level), pygame.Surface(window.size)
        for _ in range(stains):
            terrain.stain((3, 4), "soot", soot, 40)
        terrain.draw_floor(canvas, camera)
        return pygame.image.tobytes(canvas, "RGB")

    clean = floor(0)
    assert floor(1) == floor(3) != clean == floor(0)
