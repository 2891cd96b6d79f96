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
def test_from_the_title_through_a_match_and_a_mission_to_quitting_on_one_device(desk, device):
    pad, names = (desk.plug(), BUTTONS) if device == "pad" else (None, KEYS)
    chance = random.Random(0)

    def tap_until(done, *choices):
        for _ in range(PATIENCE):
            if done():
                return
            desk.tap(chance.choice(choices), pad)
            desk.step(2)
        raise AssertionError(f"stuck in {desk.scene}")

    desk.context.settings.fight_rank = desk.context.settings.assault_rank = 1  # so that it is soon over
    for mode, path in (("fight", ["Fight", "Veteran", "Match"]), ("assault", ["Assault", "Campaign"])):
        for label in path:
            desk.choose(label, pad=pad)
        tap_until(lambda: desk.scene.playing, names["confirm"])
        overlay = desk.context.settings.overlay
        desk.tap(names["overlay"], pad)
        assert desk.context.settings.overlay != overlay
        tap_until(lambda: not desk.scene.playing, "left", "right", *names["attacks"])
        tap_until(lambda: isinstance(desk.scene, Title), names["back"])
        assert desk.context.profile.history(mode).played == 1
    desk.choose("Quit", pad=pad)
    assert desk.runner.finished


def test_an_idle_title_shows_a_fight_until_a_key_is_pressed(desk):
    desk.step(IDLE_FRAMES + 30)
    assert isinstance(desk.scene, AttractMode)
    desk.runner.draw()
    desk.tap("enter")
    assert isinstance(desk.scene, Title)


def test_going_back_from_the_title_does_not_quit(desk):
    desk.tap("escape escape escape")
    assert desk.scene.menu.current.label == "Quit"


def test_a_modes_pictures_are_let_go_on_the_way_back_to_the_title(desk):
    desk.choose("Assault")
    desk.runner.draw()
    art = weakref.ref(desk.context.art("assault"))
    desk.tap("escape")
    desk.runner.draw()
    gc.collect()
    assert art() is None
