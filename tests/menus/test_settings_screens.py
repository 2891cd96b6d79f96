from game.engine.input.controls import Control
from game.menus.key_bindings import WAIT_FRAMES
from game.menus.title import Title, furnish
from game.saves import open_saves
from game.saves.controls import default_bindings
from tests.engine.harness import Harness


def stored_settings(desk):
    desk.context.saves.flush()
    with open_saves() as saves:
        return saves.settings


def open_layout(desk, layout, control, pad=None):
    for label in ("Settings", "Controls", layout, control):
        desk.choose(label, pad=pad)


def test_a_change_is_applied_and_saved_at_once(desk):
    desk.choose("Settings")
    desk.tap("left left")
    desk.choose("Flashes")
    desk.select("Game speed")
    desk.tap("left " * 9)
    for settings in (desk.context.settings, stored_settings(desk)):
        assert (settings.master_volume, settings.flashes, settings.game_speed) == (60, False, 50)


def test_stick_motions_can_be_switched_off(desk):
    desk.choose("Settings")
    desk.choose("Stick motions")
    assert not stored_settings(desk).motions


def test_a_value_between_two_stops_moves_to_the_next(desk):
    desk.context.settings.master_volume = 83
    desk.choose("Settings")
    desk.tap("left")
    assert desk.context.settings.master_volume == 80


def test_binding_a_key_in_use_swaps_the_two(desk):
    open_layout(desk, "Fight keys", "Fast punch")
    desk.tap("l")
    keys = stored_settings(desk).players[0].keys
    assert (keys["fast_punch"], keys["block"]) == ("l", "u")
    desk.key("l", True)
    assert Control.FAST_PUNCH in desk.context.devices.take().pressed


def test_the_menus_own_keys_are_refused(desk):
    open_layout(desk, "Fight keys", "Block")
    desk.tap("enter tab f1")
    assert desk.scene.asking
    desk.tap("escape")
    assert not desk.scene.asking
    assert desk.context.settings.players == default_bindings()


def test_a_pad_can_rebind_its_back_button_and_restore_the_defaults(desk):
    pad = desk.plug()
    open_layout(desk, "Fight pad", "Block", pad)
    desk.tap("b", pad)
    assert desk.context.settings.players[0].pad["block"] == "b"
    desk.tap("b", pad)
    desk.choose("Restore defaults", pad=pad)
    desk.tap("down a", pad)
    assert stored_settings(desk).players == default_bindings()


def test_asking_for_a_button_with_no_pad_gives_up_by_itself(desk):
    open_layout(desk, "Assault pad", "Fire")
    desk.step(WAIT_FRAMES)
    assert not desk.scene.asking


def test_a_wrong_value_in_the_file_is_named_on_screen(saves_folder):
    saves_folder.mkdir()
    (saves_folder / "settings.toml").write_text("game_speed = 7\nshake = false\n")
    with Harness(lambda context: Title(furnish(context)), open_saves()) as desk:
        desk.step()
        assert "game_speed" in desk.context.toasts.showing[0]
        assert not desk.context.settings.shake
