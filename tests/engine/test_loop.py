import math
import random
from itertools import cycle, pairwise

import pygame
import pytest

from game.engine import main_loop
from game.engine.context import offscreen_context
from game.engine.input.controls import Control
from game.engine.input.keyboard import SCANCODES
from game.engine.scene_runner import SceneRunner
from game.errors import BadInput
from tests.engine.harness import Harness, Witness


class Machine:
    """A window and a clock, in which time passes only by sleeping and by showing pictures."""

    def __init__(self, seconds, hertz=None, picture_cost=0.002, script=()):
        self.now, self.slept_for = 0.0, 0.0
        self.hertz, self.picture_cost = hertz, picture_cost
        self.script = sorted([*script, (seconds, pygame.Event(pygame.QUIT))], key=lambda entry: entry[0])
        self.typing = set()
        self.vsync, self.refresh_rate = bool(hertz), int(hertz or 60)
        self.presents = []  # when each ended, and how long it held the GIL
        self.overrun = lambda: 1e-5
        self.return_delay = lambda: 0

    def perf_counter(self):
        return self.now

    def time(self):
        return self.now + self.slept_for

    def sleep(self, seconds):
        self.now += seconds + (self.overrun() if seconds > 1e-4 else 1e-5)

    def events(self, let_threads_run=False):
        while self.script and self.script[0][0] <= self.now:
            happening = self.script.pop(0)[1]
            if callable(happening):
                happening(self)
            else:
                yield happening

    def set_typing(self, typing):
        self.typing.add(typing)

    def draw(self, canvas):
        self.now += self.picture_cost() if callable(self.picture_cost) else self.picture_cost

    def present(self):
        began = self.now
        if self.hertz:
            self.now = (math.floor(self.now * self.hertz + 1e-6) + 1) / self.hertz
        self.presents.append((self.now, self.now - began))
        self.now += self.return_delay()


class Live(Witness):
    playing = True


def play(machine, scene=None, speed=100):
    context, scene = offscreen_context(), scene or Live()
    context.audio.start = lambda: None
    context.settings.game_speed = speed
    main_loop.run(SceneRunner(context, scene), machine, machine)
    return scene


def key(name, down=True):
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=SCANCODES[name], key=0, mod=0)


@pytest.mark.parametrize("hertz", [None, 30, 50, 58, 59.94, 60, 62, 75, 90, 119.88, 144, 165, 240])
def test_sixty_steps_a_second_on_any_screen(hertz):
    assert len(play(Machine(30, hertz)).seen) / 30 == pytest.approx(60, abs=0.2)


def test_a_sixty_hertz_screen_shows_every_step():
    scene = play(Machine(10, 60, picture_cost=0.012))
    assert scene.pictures == pytest.approx(len(scene.seen), abs=2)


def jittery(seconds, hertz):
    """A machine whose pictures and sleeps vary in length."""
    chance = random.Random(0)
    machine = Machine(seconds, hertz, picture_cost=lambda: chance.uniform(0.002, 0.012))
    machine.overrun = lambda: chance.uniform(0, 0.001)
    return machine


@pytest.mark.parametrize("hertz", [59.5, 59.94, 60, 60.05, 60.5, 119.88, 120, 120.9, 180, 239.76, 360])
def test_near_a_multiple_of_sixty_hertz_every_step_is_shown_for_equally_long(hertz):
    machine = jittery(20, hertz)
    scene = play(machine)
    refreshes = [round((b - a) * hertz) for (a, _), (b, _) in pairwise(machine.presents)]
    assert set(refreshes[10:]) == {round(hertz / 60)}
    assert scene.pictures == pytest.approx(len(scene.seen), abs=2)


@pytest.mark.parametrize("speed", [100, 70])
@pytest.mark.parametrize("hertz", [30, 50, 59.94, 60, 75, 120, 144, 240])
def test_the_wait_for_a_refresh_is_spent_asleep_and_not_in_the_present(hertz, speed):
    machine = jittery(5, hertz)
    scene = play(machine, speed=speed)
    assert max(held for _, held in machine.presents[2:]) < 0.006
    assert len(scene.seen) / 5 == pytest.approx(0.6 * speed, abs=1)
    assert scene.pictures / 5 > 0.8 * min(hertz, 0.6 * speed)


def test_a_sleep_that_overruns_the_refresh_waits_for_the_next():
    machine, overruns = Machine(2, 60), iter([0] * 30 + [0.006])
    machine.overrun = lambda: next(overruns, 0)
    play(machine)
    assert max(held for _, held in machine.presents[2:]) < 0.006


def test_a_present_that_returns_late_does_not_make_the_next_one_miss_its_refresh():
    machine = Machine(5, 60)
    delays = cycle([0, 0.006, 0.006, 0, 0.005])  # as when another thread has the core
    machine.return_delay = lambda: next(delays)
    play(machine)
    assert {round((b - a) * 60) for (a, _), (b, _) in pairwise(machine.presents[10:])} == {1}


def test_a_screen_with_variable_refresh_gets_each_picture_at_once():
    machine = Machine(5)
    machine.vsync, machine.refresh_rate = True, 144
    play(machine)
    assert {round(b - a, 3) for (a, _), (b, _) in pairwise(machine.presents[1:])} == {0.017}


@pytest.mark.parametrize(("reported", "real"), [(60, 144), (60, 75), (144, 60), (120, 50)])
def test_a_misreported_refresh_rate_does_not_change_the_speed(reported, real):
    machine = jittery(10, real)
    machine.refresh_rate = reported
    assert len(play(machine).seen) / 10 == pytest.approx(60, rel=0.012)


def test_a_slow_machine_skips_pictures_but_no_steps_or_taps():
    taps = [(at, key("u", down)) for at in (1, 2, 3) for down in (True, False)]
    scene = play(Machine(60, picture_cost=0.11, script=taps))
    assert len(scene.seen) / 60 == pytest.approx(60, abs=0.3)
    assert scene.pictures / 60 < 10
    assert sum(Control.FAST_PUNCH in seen.pressed for seen in scene.seen) == 3


def test_game_speed_slows_play_but_not_menus():
    assert len(play(Machine(10), speed=50).seen) == pytest.approx(300, abs=2)
    assert len(play(Machine(10), Witness(), speed=50).seen) == pytest.approx(600, abs=2)


@pytest.mark.parametrize("clock", ["now", "slept_for"])
def test_a_dragged_window_or_a_sleep_pauses_releases_keys_and_does_not_race(clock):
    def stall(machine):
        setattr(machine, clock, getattr(machine, clock) + 5)

    scene = play(Machine(7 if clock == "now" else 2, script=[(0.5, key("d")), (1, stall)]))
    assert scene.interruptions == 1
    assert len(scene.seen) == pytest.approx(120, abs=3)
    assert not scene.seen[-1].held


@pytest.mark.parametrize("loss", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_the_window_pauses_releases_keys_and_almost_stops_work(loss):
    scene = play(Machine(20, script=[(0.2, key("d")), (0.5, pygame.Event(loss))]))
    assert scene.interruptions == 1
    assert not scene.seen[-1].held
    assert len(scene.seen) < 70
    assert scene.pictures < 150


def test_a_paused_game_is_drawn_rarely_but_at_once_when_touched():
    class Paused(Witness):
        resting = True

    quiet = play(Machine(10), Paused())
    touched = play(Machine(10, script=[(5, key("s")), (6, key("s", False))]), Paused())
    assert quiet.pictures < 80
    assert touched.pictures > quiet.pictures + 60


def test_closing_the_window_lets_the_scene_save_once():
    assert play(Machine(0.1)).leavings == 1


def test_text_input_stays_off_in_play():
    machine = Machine(0.1)
    play(machine)
    assert machine.typing == {False}


def test_a_bad_file_chosen_on_a_screen_is_a_notice_not_a_crash():
    class Chooser(Witness):
        def step(self, inputs):
            raise BadInput("that level has no player")

    with Harness(Chooser) as harness:
        harness.step(2)
        assert harness.context.toasts.showing == ["that level has no player"]
