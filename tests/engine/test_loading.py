import gc
import math
import threading
import weakref

import pygame
import pytest

from game.engine import scene_runner
from game.engine.graphics import shapes
from game.engine.graphics.theme import HEIGHT, INK, WIDTH
from game.engine.input.controls import Control
from game.engine.loading import Chore, Lagging, breathe
from game.engine.scene import Later
from game.engine.transition import WIPE_FRAMES
from game.errors import BadInput
from tests.engine.harness import Harness, Witness

SLICES = 2 * WIPE_FRAMES


class Red(Witness):
    def draw(self, canvas):
        canvas.fill("red")


def slowly(result):
    for _ in range(SLICES):
        breathe(needs=1)
    return result()


def finish_opening(desk):
    while desk.runner.opening:
        desk.step()


@pytest.fixture
def desk():
    with Harness(paced=True) as desk:
        desk.runner.canvas.fill("blue")
        yield desk


def test_a_chore_stops_at_a_breath_only_when_its_time_is_up():
    done = []

    def work():
        for number in range(4):
            done.append(number)
            breathe()

    chore = Chore(work)
    assert [(chore.advance(-1), len(done)) for _ in range(2)] == [(False, 1), (False, 2)]
    assert (chore.advance(math.inf), len(done)) == (True, 4)


@pytest.mark.filterwarnings("error")
def test_a_picture_abandoned_half_baked_is_collected_in_silence():
    chore = Chore(lambda: shapes.bake((400, 400), lambda *_: None, INK))
    assert not chore.advance(-1)
    chore.cycle = chore
    gone = weakref.ref(chore)
    del chore
    gc.collect()
    assert gone() is None


def test_an_abandoned_chore_lets_go_of_what_it_held():
    held = weakref.WeakSet()

    def work():
        held.add(scene := Red())
        slowly(lambda: scene)

    chore = Chore(work)
    chore.advance(-1)
    assert len(held) == 1
    del chore
    assert not held


def test_the_last_picture_stays_until_the_latest_one_wanted_is_ready():
    lagging, seen = Lagging(lambda key: slowly(key.upper), "a"), []
    for key in "bb" + "c" * (SLICES + 1):
        lagging.follow(key)
        seen.append(lagging.value)
    assert seen == ["A"] * (SLICES + 2) + ["C"]


def test_the_wipe_covers_the_old_screen_and_waits_for_the_new(desk):
    old, corners = desk.scene, [(0, 0), (WIDTH - 1, 0), (0, HEIGHT - 1), (WIDTH - 1, HEIGHT - 1)]
    desk.runner.go(Later(slowly, Red))
    assert desk.runner.draw().get_at((WIDTH // 2, 0)) == pygame.Color("blue")
    desk.step(SLICES - 1)
    assert all(desk.runner.draw().get_at(corner)[:3] == INK for corner in corners)
    assert (old.seen, old.pictures, old.leavings) == ([], 0, 0)
    finish_opening(desk)
    desk.step(WIPE_FRAMES)
    assert all(desk.runner.draw().get_at(corner) == pygame.Color("red") for corner in corners)
    assert old.leavings == 1


@pytest.mark.parametrize(("patience", "waits"), [(math.inf, True), (0, False)])
def test_an_opening_gives_way_to_saving_but_not_to_a_stuck_disk(desk, monkeypatch, patience, waits):
    monkeypatch.setattr(scene_runner, "SAVING_SECONDS", patience)
    saves, disk = desk.runner.context.saves, threading.Event()
    saves._writer.later(disk.wait)
    desk.runner.go(Later(Red))
    desk.step(SLICES)
    opened = isinstance(desk.scene, Red)
    disk.set()
    finish_opening(desk)
    assert (opened, type(desk.scene)) == (not waits, Red)


def test_a_key_pressed_while_a_screen_opens_reaches_it(desk):
    desk.runner.go(Later(slowly, Red))
    desk.tap("escape")
    finish_opening(desk)
    assert Control.BACK in desk.step().pressed


def test_losing_the_window_while_a_screen_opens_pauses_it(desk):
    desk.runner.go(Later(slowly, Red))
    desk.post(pygame.WINDOWFOCUSLOST)
    finish_opening(desk)
    assert (type(desk.scene), desk.scene.interruptions) == (Red, 1)


def test_quitting_while_a_screen_opens_lets_both_save(desk):
    old, new = desk.scene, Red()
    desk.runner.go(Later(lambda: breathe(needs=1) or new))
    desk.runner.quit()
    assert (desk.runner.finished, old.leavings, new.leavings) == (True, 1, 1)


def test_a_screen_that_cannot_be_made_leaves_the_old_one_running(desk):
    def refuse():
        raise BadInput("that replay is damaged")

    old = desk.scene
    desk.runner.go(Later(slowly, refuse))
    finish_opening(desk)
    desk.step(3)
    assert (desk.scene, len(old.seen), old.leavings) == (old, 3, 0)
    assert desk.context.toasts.showing == ["that replay is damaged"]
