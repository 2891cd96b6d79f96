from game.engine.input.controls import Control
from game.menus.key_bindings import WAIT_FRAMES
from game.menus.title import Title, install_menus
from game.saves import open_saves
from game.saves.controls import default_bindings
from tests.engine.harness import Harness


def stored_settings(harness):
    harness.context.saves.flush()
    with open_saves() as saves:
        return saves.settings


def open_layout(harness, layout, control, pad=None):
    for label in ("Settings", "Controls", layout, control):
        harness.choose(label, pad=pad)


def test_a_change_is_applied_and_saved_at_once(harness):
    harness.choose("Settings")
    harness.tap("left left")
    harness.choose("Flashes")
    harness.select("Game speed")
    harness.tap("left " * 9)
    for settings in (harness.context.settings, stored_settings(harness)):
        assert (settings.master_volume, settings.flashes, settings.game_speed) == (60, False, 50)


def test_stick_motions_can_be_switched_off(harness):
    harness.choose("Settings")
    harness.choose("Stick motions")
    assert not stored_settings(harness).motions


def test_a_value_between_two_stops_moves_to_the_next(harness):
    harness.context.settings.master_volume = 83
    harness.choose("Settings")
    harness.tap("left")
    assert harness.context.settings.master_volume == 80


def test_binding_a_key_in_use_swaps_the_two(harness):
    open_layout(harness, "Fight keys", "Fast punch")
    harness.tap("l")
    keys = stored_settings(harness).players[0].keys
    assert (keys["fast_punch"], keys["block"]) == ("l", "u")
    harness.key("l", True)
    assert Control.FAST_PUNCH in harness.context.devices.take().pressed


def test_the_menus_own_keys_are_refused(harness):
    open_layout(harness, "Fight keys", "Block")
    harness.tap("enter tab f1")
    assert harness.scene.asking
    harness.tap("escape")
    assert not harness.scene.asking
    assert harness.context.settings.players == default_bindings()


def test_a_pad_can_rebind_its_back_button_and_restore_the_defaults(harness):
    pad = harness.plug()
    open_layout(harness, "Fight pad", "Block", pad)
    harness.tap("b", pad)
    assert harness.context.settings.players[0].pad["block"] == "b"
    harness.tap("b", pad)
    harness.choose("Restore defaults", pad=pad)
    harness.tap("down a", pad)
    assert stored_settings(harness).players == default_bindings()


def test_asking_for_a_button_with_no_pad_gives_up_by_itself(harness):
    open_layout(harness, "Assault pad", "Fire")
    harness.step(WAIT_FRAMES)
    assert not harness.scene.asking


def test_a_wrong_value_in_the_file_is_named_on_screen(saves_folder):
    saves_folder.mkdir()
    (saves_folder / "settings.toml").write_text("game_speed = 7\nshake = false\n")
    with Harness(lambda context: Title(install_menus(context)), open_saves()) as harness:
        harness.step()
        assert "game_speed" in harness.context.toasts.showing[0]
        assert not harness.context.settings.shake
