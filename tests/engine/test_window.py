from contextlib import closing

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import window as windows
from game.engine.context import offscreen_context
from game.engine.graphics.surfaces import opaque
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
    canvas, screen = opaque(SIZE), opaque(size)
    canvas.fill("red", (992, 192, 16, 16))
    copy_onto(screen, canvas)
    drawn_at = pygame.mask.from_threshold(screen, "red", (90, 90, 90)).get_bounding_rects()[0].center
    window._window.size = size
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=drawn_at))
    moves = [event.pos for event in window.events() if event.type == pygame.MOUSEMOTION]
    assert moves[-1] == pytest.approx((1000, 200), abs=4)


def test_full_screen_and_vsync_apply_at_once_and_can_be_undone(window):
    canvas, settings = opaque(SIZE), window._settings
    window.draw(canvas)
    window.present()
    settings.full_screen, settings.vsync = True, False
    window.draw(canvas)
    window.present()
    assert window._window.size == pygame.display.get_desktop_sizes()[0]
    assert not window.vsync
    settings.full_screen, settings.vsync = False, True
    window.draw(canvas)
    window.present()
    assert window._window.size == SIZE


def test_f11_toggles_full_screen_on_any_screen(harness):
    harness.tap("f11")
    assert harness.context.settings.full_screen


def test_alt_enter_is_full_screen_and_alt_tab_is_not_the_overlay(harness):
    harness.key("enter", True, mod=pygame.KMOD_LALT)
    harness.key("tab", True, mod=pygame.KMOD_LALT)
    assert not harness.step().held
    assert harness.context.settings.full_screen


def test_the_refresh_rate_is_that_of_the_screen_that_the_window_is_on(window, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [75, 144, 0])
    rates = []
    for display in range(4):
        pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=display))
        list(window.events())
        rates.append(window.refresh_rate)
    assert rates == [75, 144, 60, 60]


def first_size(desktop, driver="windows"):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        patch.setattr(pygame.display, "get_driver", lambda: driver)
        patch.delenv("XDG_CURRENT_DESKTOP", raising=False)
        return windows._first_size()


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1366, 768), (1092, 614)),
        ((1920, 1080), SIZE),
        ((2560, 1440), (1920, 1080)),
        ((3840, 2160), (2560, 1440)),
    ],
)
def test_a_new_window_is_sized_from_the_desktop(desktop, size):
    assert first_size(desktop) == size


@given(st.integers(640, 8000), st.integers(480, 5000))
def test_a_new_window_in_the_middle_of_any_desktop_clears_the_taskbar(width, height):
    taskbar = 48
    across, down = first_size((width, height))
    assert across <= width and (height - down) / 2 >= taskbar
    assert across > width / 2 or down > height / 2


def test_with_no_window_manager_a_new_window_may_fill_the_screen():
    assert first_size(SIZE, "x11") == SIZE
