from itertools import pairwise

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.engine.context import offscreen_context
from game.engine.graphics import shapes, text
from game.engine.graphics.particles import MAX_PARTICLES, Particles
from game.engine.graphics.screen_shake import Flashes, Shake
from game.engine.graphics.surface_cache import cached
from game.engine.graphics.theme import GOLD, SIZE
from game.engine.scene import Quit
from game.engine.widgets.chart import Series, chart
from game.engine.widgets.controls_card import FIGHT
from game.engine.widgets.menu import Item, Menu
from game.engine.widgets.page import Page
from game.engine.widgets.pause import Pause
from game.engine.widgets.replay_controls import TRACK, ReplayControls
from game.lab.offscreen import read_script
from game.saves import Settings
from tests.engine.harness import Harness, Witness


def feed(widget, script):
    return [widget.step(inputs) for inputs in read_script(script)]


def numbered_menu(count, chosen):
    items = [Item(str(n), lambda n=n: chosen.append(n), enabled=n != 2) for n in range(count)]
    return Menu(offscreen_context(), items, at=(100, 100), size=20, rows=5)


def test_a_menu_wraps_and_refuses_what_is_disabled():
    chosen = []
    feed(numbered_menu(4, chosen), "up confirm up confirm up confirm")
    assert chosen == [3, 1]


def test_a_click_chooses_the_row_under_the_mouse_even_after_scrolling():
    chosen = []
    feed(numbered_menu(50, chosen), "click:200,140 click:900,140 up up click:200,110")
    assert chosen == [1, 45]


def test_a_resting_mouse_does_not_hold_the_selection():
    menu = numbered_menu(5, [])
    feed(menu, "point:200,110 down")
    assert menu.index == 1


class Match(Witness):
    def __init__(self, context):
        super().__init__()
        context.settings_screen = lambda context, back: Page(context, "Settings", [Item("Nothing")], back)
        self.pause = Pause(context, FIGHT, [Item("Quit", Quit)], "frame")
        self.interrupt = self.pause.show

    def step(self, inputs):
        scene = self.pause.step(inputs)
        return scene or (super().step(inputs) if not self.pause.halted or self.pause.advance else self)


def test_the_button_that_resumes_does_not_also_attack():
    with Harness(Match) as harness:
        pad = harness.plug()
        assert harness.scene.pause.open
        pad.set("a", True)
        harness.step(5)
        assert harness.scene.seen
        assert not any(seen.held for seen in harness.scene.seen)


def test_inspecting_runs_one_frame_for_each_press():
    with Harness(Match) as harness:
        harness.tap("escape")
        harness.choose("Inspect", harness.scene.pause.menu)
        harness.tap("e e e")
        assert len(harness.scene.seen) == 3
        assert harness.context.settings.overlay


def test_settings_open_over_the_match_without_ending_it():
    with Harness(Match) as harness:
        match = harness.scene
        harness.tap("escape")
        harness.choose("Settings", match.pause.menu)
        harness.tap("escape")
        assert match.pause.open
        harness.tap("escape")
        assert (harness.scene, match.pause.open, match.leavings) == (match, False, 0)


@pytest.mark.parametrize(
    ("script", "frame"),
    [
        ("wait*10", 10),
        ("up wait*9", 20),
        ("wait*10 confirm wait*10 next next previous", 11),
        ("wait*10 confirm left", 0),
        (f"confirm click:{TRACK.centerx},{TRACK.centery}", 500),
        ("up up up wait*500", 1000),
        ("up up up wait*500 confirm", 8),
    ],
)
def test_replay_transport(script, frame):
    assert feed(ReplayControls(offscreen_context(), 1000), script)[-1] == frame


@given(st.lists(st.integers(0, 30), min_size=5, max_size=60))
def test_never_more_than_three_flashes_in_a_second(gaps):
    flashes, frame, allowed = Flashes(Settings()), 0, []
    for gap in gaps:
        for _ in range(gap):
            flashes.step()
        frame += gap
        if flashes.allow():
            allowed.append(frame)
    assert len(allowed) >= 3
    assert all(fourth - first > 60 for first, fourth in zip(allowed, allowed[3:], strict=False))


@pytest.mark.parametrize("wanted", [True, False])
def test_shake_and_flashes_obey_the_settings(wanted):
    settings = Settings(shake=wanted, flashes=wanted)
    shake = Shake(settings)
    shake.add(10)
    assert (shake.offset != (0, 0), Flashes(settings).allow()) == (wanted, wanted)


def test_particles_are_bounded_and_die():
    particles = Particles()
    particles.burst((0, 0), 2 * MAX_PARTICLES, GOLD, life=(3, 5))
    assert len(particles) == MAX_PARTICLES
    for _ in range(5):
        particles.step()
    assert len(particles) == 0


@given(st.text(max_size=120), st.integers(60, 600))
@example("a\0b\udc80\r", 60)
@example("\u200b", 60)
@example("\ufe0f", 60)
@example("\u0301", 60)
def test_any_text_wraps_or_is_cut_to_its_room_and_can_be_drawn(words, room):
    canvas = pygame.Surface((10, 10))
    lines = text.wrap(words, room, 20)
    assert "".join("".join(lines).split()) == "".join(words.split())
    for line in (*lines, text.fit(words, room, 20)):
        assert text.write(canvas, line, (0, 0)).width <= room


def test_no_text_is_too_small_for_a_small_window():
    assert text.render("Rank", 6).get_size() == text.render("Rank", text.SMALLEST).get_size()


@given(st.integers(1, 300), st.integers(1, 80))
def test_a_rounded_box_has_the_size_and_colour_asked_for(width, height):
    image = shapes.rounded((width, height), GOLD)
    assert image.get_size() == (width, height)
    assert tuple(image.get_at((width // 2, height // 2)))[:3] == pytest.approx(GOLD, abs=8)


def test_a_chart_can_put_rank_one_at_the_top():
    canvas = pygame.Surface(SIZE)
    chart(canvas, (0, 0, 300, 100), [Series([13, 7, 1], 13, 1, GOLD, style="dots")])
    dots = sorted(pygame.mask.from_threshold(canvas, GOLD, (20, 20, 20)).get_bounding_rects())
    assert len(dots) == 3
    assert all(later.y < earlier.y for earlier, later in pairwise(dots))


def test_pictures_past_the_budget_are_dropped_least_used_first():
    made = []

    @cached(megabytes=1)
    def square(name):
        made.append(name)
        return pygame.Surface((320, 320), pygame.SRCALPHA)

    for name in "abacab":
        square(name)
    assert made == list("abcb")
