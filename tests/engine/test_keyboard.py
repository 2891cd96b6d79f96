import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.input import mapping
from game.engine.input.controls import MOVES, REPEAT_DELAY, REPEAT_EVERY, Control
from game.saves import Settings, controls
from tests.engine.harness import Harness, Witness

DEFAULTS = {
    "w": {"up"},
    "left": {"left"},
    "u": {"fast_punch", "gadget"},
    "i": {"strong_punch", "smoke"},
    "j": {"fast_kick", "fire"},
    "k": {"strong_kick", "dash"},
    "o": {"fireball", "next_target"},
    "l": {"block", "shove"},
    "h": {"throw"},
    "p": {"special"},
    "space": {"super"},
    "enter": {"confirm"},
    "escape": {"back", "pause"},
    "f1": {"overlay"},
    "tab": {"overlay"},
}


@pytest.mark.parametrize(("key", "expected"), DEFAULTS.items())
def test_default_keys(harness, key, expected):
    harness.key(key, True)
    assert harness.step().pressed == expected


@pytest.mark.parametrize(("letter", "mod"), [("z", 0), (",", 0), ("ц", 0), ("w", pygame.KMOD_CAPS)])
def test_the_key_in_the_place_of_w_is_up_on_any_layout(harness, letter, mod):
    harness.key("w", True, ord(letter), mod)
    assert harness.step().held == {Control.UP}


def test_labels_follow_a_change_of_layout(harness, monkeypatch):
    assert [harness.context.devices.label(c) for c in (Control.UP, Control.SUPER, Control.BACK)] == [
        "W",
        "Space",
        "Esc",
    ]

    class Azerty:
        def __init__(self, scancodes): ...

        def __getitem__(self, letter):
            return {ord("z"): pygame.KSCAN_W, ord("ф"): pygame.KSCAN_A}.get(letter, 0)

    monkeypatch.setattr(pygame.key, "ScancodeWrapper", Azerty)
    harness.post(pygame.KEYMAPCHANGED)
    assert [harness.context.devices.label(c) for c in (Control.UP, Control.LEFT)] == ["Z", "Ф"]


@pytest.mark.parametrize(("place", "letter"), [("w", "z"), ("z", "я")])
def test_undo_follows_the_printed_z_or_else_its_usual_place(harness, place, letter):
    harness.key(place, True, ord(letter), pygame.KMOD_LCTRL)
    assert harness.step().shortcuts == ("ctrl+z",)


def test_a_tap_within_one_frame_counts_once(harness):
    harness.key("u", True)
    harness.key("u", False)
    first, second = harness.step(), harness.step()
    assert first.held == first.pressed == {Control.FAST_PUNCH, Control.GADGET}
    assert not second.held


def test_a_click_within_one_frame_counts_once(harness):
    mouse = harness.click((10, 20)).mouse
    assert mouse.clicked and mouse.held and mouse.at == (10, 20)
    assert not harness.step().mouse.held


def test_a_held_key_repeats_for_menus_but_is_pressed_once(harness):
    harness.key("s", True)
    harness.step(REPEAT_DELAY + REPEAT_EVERY + 1)
    assert [n for n, seen in enumerate(harness.scene.seen) if seen.pressed] == [0]
    repeats = [n for n, seen in enumerate(harness.scene.seen) if seen.repeated]
    assert repeats == [0, REPEAT_DELAY, REPEAT_DELAY + REPEAT_EVERY]


def test_a_key_held_across_a_change_of_screen_does_not_confirm_twice():
    class Door(Witness):
        def step(self, inputs):
            return Witness() if Control.CONFIRM in inputs.pressed else self

    with Harness(Door) as harness:
        harness.key("enter", True)
        harness.step(2)
        harness.key("enter", True)  # the system's own repeat
        harness.step(60)
        assert type(harness.scene) is Witness
        assert not any(seen.pressed or seen.repeated for seen in harness.scene.seen)


def test_two_players_share_the_keyboard(harness):
    for key in ("d", "left", "semicolon"):
        harness.key(key, True)
    first, second = harness.step().players
    assert first.held == {Control.RIGHT}
    assert second.held == {Control.LEFT, Control.FAST_PUNCH}


def test_letters_are_not_controls_while_typing():
    class Typist(Witness):
        typing = True

    with Harness(Typist) as harness:
        harness.key("w", True)
        harness.post(pygame.TEXTINPUT, text="w")
        seen = harness.step()
        assert (seen.text, seen.held) == ("w", frozenset())


rebindings = st.tuples(
    st.sampled_from([0, 1]), st.sampled_from(controls.CONTROLS[1]), st.sampled_from(sorted(controls.KEYS))
)


@given(st.lists(rebindings, max_size=40))
def test_menus_work_after_any_rebinding(changes):
    settings = Settings()
    for player, control, key in changes:
        controls.rebind(settings.players, player, "keys", control, key)
    table = mapping.keys_alone(settings)
    for needed in (*MOVES, *mapping.FIXED_KEYS):
        meanings = (mapping.controls(table, [key]) for key, control in table if control is needed)
        assert any(meaning <= {needed, Control.BACK, Control.PAUSE} for meaning in meanings)
