import gc

import pygame
import pytest

from game.engine.debounce import REST_FRAMES, Debounced
from game.engine.graphics.theme import HEIGHT, INK, WIDTH
from game.engine.input.controls import Control
from game.engine.scene import Loading
from game.engine.transition import WIPE_FRAMES
from game.errors import BadInput
from tests.engine.harness import Harness, Witness

CORNERS = [(0, 0), (WIDTH - 1, 0), (0, HEIGHT - 1), (WIDTH - 1, HEIGHT - 1)]


class Red(Witness):
    def draw(self, canvas):
        canvas.fill("red")


def finish_loading(harness):
    while harness.runner.loading:
        harness.step()


@pytest.fixture
def harness():
    with Harness(live=True) as harness:
        harness.runner.canvas.fill("blue")
        yield harness
    gc.unfreeze()


def test_a_preview_is_built_only_for_a_selection_that_has_rested():
    built = []
    preview = Debounced(lambda key: built.append(key) or key.upper(), "a")
    for key in "bb" + "c" * REST_FRAMES:
        preview.follow(key)
    assert preview.value == "A"
    for key in "c" * 3 * REST_FRAMES:
        preview.follow(key)
    assert (preview.value, built) == ("C", ["a", "c"])


def test_a_screen_loads_behind_a_closed_wipe(harness):
    old, shown, covered = harness.scene, [], []
    harness.runner.go(Loading(lambda: covered.append(shown[-1]) or Red()))
    assert harness.runner.draw().get_at((WIDTH // 2, 0)) == pygame.Color("blue")
    while harness.runner.loading:
        shown.append({harness.runner.draw().get_at(corner)[:3] for corner in CORNERS})
        assert (old.seen, old.pictures, old.leavings) == ([], 0, 0)
        harness.step()
    assert covered == [{INK}]
    harness.step(WIPE_FRAMES)
    assert all(harness.runner.draw().get_at(corner) == pygame.Color("red") for corner in CORNERS)
    assert old.leavings == 1


def test_garbage_collections_in_play_skip_what_was_loaded(harness):
    harness.runner.go(Loading(Red))
    finish_loading(harness)
    assert not any(each is harness.scene for each in gc.get_objects())


def test_quitting_while_the_wipe_closes_lets_the_old_screen_save_and_loads_nothing(harness):
    old, made = harness.scene, []
    harness.runner.go(Loading(lambda: made.append(Red())))
    harness.runner.quit()
    assert (harness.runner.finished, old.leavings, made) == (True, 1, [])


def test_a_key_pressed_while_a_screen_loads_reaches_it(harness):
    harness.runner.go(Loading(Red))
    harness.tap("escape")
    finish_loading(harness)
    assert Control.BACK in harness.step().pressed


def test_losing_the_window_while_a_screen_loads_pauses_it(harness):
    harness.runner.go(Loading(Red))
    harness.post(pygame.WINDOWFOCUSLOST)
    finish_loading(harness)
    assert (type(harness.scene), harness.scene.interruptions) == (Red, 1)


def test_a_screen_that_cannot_be_made_leaves_the_old_one_running(harness):
    def refuse():
        raise BadInput("that replay is damaged")

    old = harness.scene
    harness.runner.go(Loading(refuse))
    finish_loading(harness)
    harness.step(3)
    assert (harness.scene, len(old.seen), old.leavings) == (old, 3, 0)
    assert harness.context.toasts.showing == ["that replay is damaged"]
