from contextlib import closing

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import window as windows
from game.engine.context import offscreen_context
from game.engine.graphics.theme import HEIGHT, SIZE, WIDTH
from game.engine.window import Window, copy_onto, viewport
from game.saves import Settings

SIZES = [(320, 180), (960, 540), SIZE, (700, 900), (3440, 1440), (3840, 2160)]


@pytest.fixture(params=["copied", "by a graphics card"])
def window(request, monkeypatch):
    offscreen_context()
    monkeypatch.setattr(windows, "_has_graphics_card", lambda: request.param != "copied")
    with closing(Window(Settings())) as window:
        window.open()
        yield window


@given(st.integers(1, 8000), st.integers(1, 5000))
def test_the_picture_keeps_its_shape_and_stays_in_the_window(width, height):
    area = viewport((width, height))
    assert pygame.Rect(0, 0, width, height).contains(area)
    assert area.width == width or area.height == height
    assert area.height == pytest.approx(area.width * HEIGHT / WIDTH, abs=1)


@pytest.mark.parametrize("size", SIZES)
def test_the_mouse_points_at_what_is_drawn_under_it(window, size):
    canvas, screen = pygame.Surface(SIZE).convert(), pygame.Surface(size).convert()
    canvas.fill("red", (992, 192, 16, 16))
    copy_onto(screen, canvas)
    drawn_at = pygame.mask.from_threshold(screen, "red", (90, 90, 90)).get_bounding_rects()[0].center
    window._window.size = size
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=drawn_at))
    moves = [event.pos for event in window.events() if event.type == pygame.MOUSEMOTION]
    assert moves[-1] == pytest.approx((1000, 200), abs=4)


def test_full_screen_and_vsync_apply_at_once_and_can_be_undone(window):
    canvas, settings = pygame.Surface(SIZE).convert(), window._settings
    window.show(canvas)
    settings.full_screen, settings.vsync = True, False
    window.show(canvas)
    assert window._window.size == pygame.display.get_desktop_sizes()[0]
    settings.full_screen, settings.vsync = False, True
    window.show(canvas)
    assert window._window.size == SIZE


def test_f11_toggles_full_screen_on_any_screen(desk):
    desk.tap("f11")
    assert desk.context.settings.full_screen


def test_alt_enter_is_full_screen_and_alt_tab_is_not_the_overlay(desk):
    desk.key("enter", True, mod=pygame.KMOD_LALT)
    desk.key("tab", True, mod=pygame.KMOD_LALT)
    assert not desk.step().held
    assert desk.context.settings.full_screen


def test_a_new_window_fits_the_desktop_that_is_there_now(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 600)])
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    assert windows._first_size() == (922, 519)
