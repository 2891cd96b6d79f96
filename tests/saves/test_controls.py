import shutil
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.saves import open_saves
from game.saves.controls import ASSAULT, CONTROLS, FIGHT, KEYS, MOVEMENT, default_bindings, rebind
from game.saves.settings_file import read_settings


def test_key_names_are_sdl_scancodes_and_leave_the_menus_theirs():
    known = {name: getattr(pygame, "KSCAN_" + name.upper().replace("KEYPAD", "KP"), None) for name in KEYS}
    assert sum(code is not None for code in known.values()) > 60
    assert all(code in (None, KEYS[name]) for name, code in known.items())
    assert KEYS["right_shift"] == pygame.KSCAN_RSHIFT
    menus = {pygame.KSCAN_RETURN, pygame.KSCAN_ESCAPE, pygame.KSCAN_TAB, pygame.KSCAN_F1, pygame.KSCAN_F11}
    assert not menus & set(KEYS.values())


def test_a_taken_key_is_swapped_and_the_other_mode_keeps_its_own():
    players = default_bindings()
    rebind(players, 0, "keys", "fast_punch", "j")
    assert [players[0].keys[control] for control in ("fast_punch", "fast_kick", "fire")] == ["j", "u", "j"]


REBINDS = st.tuples(st.integers(0, 1), st.integers(0, 17), st.sampled_from([*"wasdujikz", "left", "comma"]))


@given(st.lists(REBINDS, max_size=20))
def test_no_key_ever_does_two_things_at_once(rebinds):
    first, second = players = default_bindings()
    for player, number, name in rebinds:
        control = CONTROLS[player][number % len(CONTROLS[player])]
        rebind(players, player, "keys", control, name)
        assert players[player].keys[control] == name
    fight = [each.keys[control] for each in players for control in MOVEMENT + FIGHT]
    assault = [first.keys[control] for control in MOVEMENT + ASSAULT] + [second.keys[way] for way in MOVEMENT]
    assert len(set(fight)) == len(fight)
    assert len(set(assault)) == len(assault)


def test_pad_buttons_that_an_earlier_version_stored_stay_although_the_defaults_have_changed(saves_folder):
    shutil.copytree(Path(__file__).parent / "version_1", saves_folder)
    for volume in (10, 20):
        with open_saves() as saves:
            assert [(each.pad["block"], each.pad["super"]) for each in saves.settings.players] == [
                ("lb", "rs")
            ] * 2
            saves.settings.master_volume = volume
            saves.save_settings()
    assert [each.pad["super"] for each in default_bindings()] == ["lb", "lb"]


@pytest.mark.parametrize(("old", "new", "gadget"), [('smoke = "i"', 'smoke = "u"', "i"), ("", "", "u")])
def test_an_earlier_version_keeps_its_keys_and_the_gadget_gets_a_free_one(tmp_path, old, new, gadget):
    stored = (Path(__file__).parent / "version_1/settings.toml").read_text()
    assert old in stored
    (tmp_path / "settings.toml").write_text(stored.replace(old, new))
    settings, mistakes = read_settings(tmp_path / "settings.toml")
    keys, pad = settings.players[0].keys, settings.players[0].pad
    assert (mistakes, keys["gadget"], pad["gadget"]) == ([], gadget, "lb")
    assert {keys["smoke"], gadget} == {"i", "u"}
