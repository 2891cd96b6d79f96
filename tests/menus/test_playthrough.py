import gc
import random
import weakref

import pytest

from game.menus.attract_mode import AttractMode
from game.menus.title import IDLE_FRAMES, Title

KEYS = {"confirm": "enter", "back": "escape", "overlay": "f1", "attacks": ["i", "k", "j"]}
BUTTONS = {"confirm": "a", "back": "b", "overlay": "back", "attacks": ["y", "x"]}
PATIENCE = 20_000  # turns


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_from_the_title_through_a_match_and_a_mission_to_quitting_on_one_device(harness, device):
    pad, names = (harness.plug(), BUTTONS) if device == "pad" else (None, KEYS)
    chance = random.Random(0)

    def tap_until(done, *choices):
        for _ in range(PATIENCE):
            if done():
                return
            harness.tap(chance.choice(choices), pad)
            harness.step(2)
        raise AssertionError(f"stuck in {harness.scene}")

    def is_over():
        """On a pad, the button that fires would start a defeat's recap again each time that it ended."""
        return not harness.scene.playing or getattr(harness.scene, "recap", None)

    harness.context.settings.fight_rank = harness.context.settings.assault_rank = 1  # so that it is soon over
    for mode, path in (("fight", ["Fight", "Veteran", "Match"]), ("assault", ["Assault", "Campaign"])):
        for label in path:
            harness.choose(label, pad=pad)
        tap_until(lambda: harness.scene.playing, names["confirm"])
        overlay = harness.context.settings.overlay
        harness.tap(names["overlay"], pad)
        assert harness.context.settings.overlay != overlay
        tap_until(is_over, "left", "right", *names["attacks"])
        tap_until(lambda: isinstance(harness.scene, Title), names["back"])
        assert harness.context.profile.history(mode).played == 1
    harness.choose("Quit", pad=pad)
    assert harness.runner.finished


def test_an_idle_title_shows_a_fight_until_a_key_is_pressed(harness):
    harness.step(IDLE_FRAMES + 30)
    assert isinstance(harness.scene, AttractMode)
    harness.runner.draw()
    harness.tap("enter")
    assert isinstance(harness.scene, Title)


def test_going_back_from_the_title_does_not_quit(harness):
    harness.tap("escape escape escape")
    assert harness.scene.menu.current.label == "Quit"


def test_a_modes_pictures_are_let_go_on_the_way_back_to_the_title(harness):
    harness.choose("Assault")
    harness.runner.draw()
    art = weakref.ref(harness.context.art("assault"))
    harness.tap("escape")
    harness.runner.draw()
    gc.collect()
    assert art() is None
