"""Quitting asks first when something would be lost."""

import signal

import pygame
import pytest

from game.cli.launch import launch
from game.engine.scene import Quit
from game.engine.scene_runner import SceneRunner
from game.saves import open_saves
from tests.engine.harness import Harness, Witness
from tests.saves.samples import full_disk, play_a_round


class Drawing(Witness):
    unsaved = "The level has changes."


class SavesOnLeaving(Witness):
    def __init__(self, context, back=None):
        super().__init__()
        self.context = context

    def leave(self):
        super().leave()
        play_a_round(self.context.profile)


def close_window(game):
    game.post(pygame.WINDOWCLOSE)
    game.post(pygame.QUIT)  # SDL sends both


def rounds_saved():
    with open_saves() as saves:
        return saves.profile.history("fight").played


@pytest.mark.parametrize("way_out", [close_window, lambda game: game.runner.go(Quit())])
def test_a_scene_with_unsaved_work_is_left_only_if_the_player_agrees(way_out):
    with Harness(Drawing) as game:
        scene = game.scene
        way_out(game)
        game.step(3)
        game.runner.draw()
        assert (game.runner.asking, scene.seen) == (True, [])
        game.tap("enter")
        assert (game.runner.asking, game.scene, scene.leavings) == (False, scene, 0)
        way_out(game)
        game.tap("down enter")
        assert (game.runner.finished, scene.leavings) == (True, 1)


def test_on_a_full_disk_it_asks_until_there_is_room():
    with Harness(saves=open_saves()) as game:
        with full_disk():
            play_a_round(game.context.profile)
            close_window(game)
        assert game.runner.asking
        game.tap("escape")
        close_window(game)
        assert game.runner.finished
        assert rounds_saved() == 1


def test_it_asks_if_leaving_the_scene_fails_to_save_and_staying_goes_home():
    with Harness(SavesOnLeaving, open_saves()) as game:
        scene, home = game.scene, Witness()
        game.runner = SceneRunner(game.context, scene, home=lambda: home)
        game.context.saves.flush()
        with full_disk():
            close_window(game)
        assert game.runner.asking
        game.tap("escape")
        assert (game.scene, scene.leavings) == (home, 1)
    assert rounds_saved() == 1


def test_a_signal_ends_the_game_and_says_what_was_not_saved(monkeypatch, capsys):
    class Interrupted(Drawing, SavesOnLeaving):
        def step(self, inputs):
            handlers[signal.SIGTERM](signal.SIGTERM, None)
            return self

    handlers = {}
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr("game.engine.audio.Audio.start", lambda self: None)
    with full_disk():
        launch(Interrupted)
    assert capsys.readouterr().err.startswith("evenodds: The level has changes. Could not save progress (")
