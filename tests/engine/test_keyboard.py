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
    "u": {"fast_punch"},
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
def test_default_keys(desk, key, expected):
    desk.key(key, True)
    assert desk.step().pressed == expected


@pytest.mark.parametrize(("letter", "mod"), [("z", 0), (",", 0), ("ц", 0), ("w", pygame.KMOD_CAPS)])
def test_the_key_in_the_place_of_w_is_up_on_any_layout(desk, letter, mod):
    desk.key("w", True, ord(letter), mod)
    assert desk.step().held == {Control.UP}


def test_labels_follow_a_change_of_layout(desk, monkeypatch):
    assert [desk.context.devices.label(c) for c in (Control.UP, Control.SUPER, Control.BACK)] == [
        "W",
        "Space",
        "Esc",
    ]

    class Azerty:
        def __init__(self, scancodes): ...

        def __getitem__(self, letter):
            return {ord("z"): pygame.KSCAN_W, ord("ф"): pygame.KSCAN_A}.get(letter, 0)

    monkeypatch.setattr(pygame.key, "ScancodeWrapper", Azerty)
    desk.post(pygame.KEYMAPCHANGED)
    assert [desk.context.devices.label(c) for c in (Control.UP, Control.LEFT)] == ["Z", "Ф"]


@pytest.mark.parametrize(("place", "letter"), [("w", "z"), ("z", "я")])
def test_undo_follows_the_printed_z_or_else_its_usual_place(desk, place, letter):
    desk.key(place, True, ord(letter), pygame.KMOD_LCTRL)
    assert desk.step().shortcuts == ("ctrl+z",)


def test_a_tap_within_one_frame_counts_once(desk):
    desk.key("u", True)
    desk.key("u", False)
    first, second = desk.step(), desk.step()
    assert first.held == first.pressed == {Control.FAST_PUNCH}
    assert not second.held


def test_a_click_within_one_frame_counts_once(desk):
    mouse = desk.click((10, 20)).mouse
    assert mouse.clicked and mouse.held and mouse.at == (10, 20)
    assert not desk.step().mouse.held


def test_a_held_key_repeats_for_menus_but_is_pressed_once(desk):
    desk.key("s", True)
    desk.step(REPEAT_DELAY + REPEAT_EVERY + 1)
    assert [n for n, seen in enumerate(desk.scene.seen) if seen.pressed] == [0]
    repeats = [n for n, seen in enumerate(desk.scene.seen) if seen.repeated]
    assert repeats == [0, REPEAT_DELAY, REPEAT_DELAY + REPEAT_EVERY]


def test_a_key_held_across_a_change_of_screen_does_not_confirm_twice():
    class Door(Witness):
        def step(self, inputs):
            return Witness() if Control.CONFIRM in inputs.pressed else self

    with Harness(Door) as desk:
        desk.key("enter", True)
        desk.step(2)
        desk.key("enter", True)  # the system's own repeat
        desk.step(60)
        assert type(desk.scene) is Witness
        assert not any(seen.pressed or seen.repeated for seen in desk.scene.seen)


def test_two_players_share_the_keyboard(desk):
    for key in ("d", "left", "semicolon"):
        desk.key(key, True)
    first, second = desk.step().players
    assert first.held == {Control.RIGHT}
    assert second.held == {Control.LEFT, Control.FAST_PUNCH}


def test_letters_are_not_controls_while_typing():
    class Typist(Witness):
        typing = True

    with Harness(Typist) as desk:
        desk.key("w", True)
        desk.post(pygame.TEXTINPUT, text="w")
        seen = desk.step()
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
