import pygame
import pytest

from game.engine.input.controls import Control
from game.engine.input.pads import Pad
from game.saves.controls import FIGHT
from tests.engine.harness import FLIGHT_STICK


def who_holds(harness, pad):
    pad.set("x", True)
    players = harness.step().players
    pad.set("x", False)
    harness.step()
    return [number for number, player in enumerate(players) if Control.FAST_PUNCH in player.pressed]


def test_buttons_sticks_and_triggers_become_controls(harness):
    pad = harness.plug()
    pad.set("start", True)
    pad.tilt("left_x", 0.7)
    pad.tilt("left_y", 0.7)
    pad.tilt("lt", 1)
    pad.tilt("right_y", -1)
    seen = harness.step()
    assert seen.held == {Control.PAUSE, Control.RIGHT, Control.DOWN, Control.THROW}
    assert seen.aim == pytest.approx((0, -1), abs=0.01)


def test_a_tap_within_one_frame_counts(harness):
    pad = harness.plug()
    pad.set("y", True)
    pad.set("y", False)
    assert Control.STRONG_PUNCH in harness.step().pressed


def test_plugging_and_unplugging_pause_and_release(harness):
    pad = harness.plug()
    assert harness.scene.interruptions == 1
    pad.set("left", True)
    assert harness.step().held == {Control.LEFT}
    pad.unplug()
    assert not harness.step().held
    assert harness.scene.interruptions == 2
    assert harness.context.toasts.showing == ["Pad connected", "Pad disconnected"]


@pytest.mark.parametrize("player", [0, 1])
def test_one_of_two_pads_of_the_same_model_goes_back_to_its_player(harness, player):
    pads = [harness.plug(), harness.plug()]
    harness.context.devices.versus = True
    pads[player].unplug()
    harness.step()
    assert who_holds(harness, pads[1 - player]) == [1 - player]
    pads[player] = harness.plug()
    assert [who_holds(harness, pad) for pad in pads] == [[0], [1]]


def test_a_lone_pad_goes_to_player_two_in_versus_and_comes_back_to_them(harness):
    pad = harness.plug()
    devices = harness.context.devices
    devices.versus = True
    assert [devices.label(Control.FAST_PUNCH, player) for player in (0, 1)] == ["U", "X"]
    pad.unplug()
    harness.step()
    pad = harness.plug()
    assert who_holds(harness, pad) == [1]
    devices.pads.swap()
    assert who_holds(harness, pad) == [0]


def test_a_drifting_stick_and_resting_triggers_do_nothing(harness):
    pad = harness.plug()
    for drift in (0.05, -0.2, 0.24, 0.1):
        for axis in ("left_x", "left_y", "right_x", "right_y"):
            pad.tilt(axis, drift)
        pad.tilt("rt", -1 + abs(drift))
        assert not harness.step().active


def test_an_axis_stuck_from_the_start_does_nothing_until_it_has_been_centred(harness):
    pad = harness.plug(resting={"left_y": -1})
    pad.tilt("left_y", -0.9)
    assert not harness.step().active
    pad.tilt("left_y", 0)
    pad.tilt("left_y", -1)
    assert harness.step().held == {Control.UP}


def test_a_stick_at_the_edge_of_its_dead_zone_does_not_chatter(harness):
    pad = harness.plug()
    for tilt in (0.37, 0.33) * 4:
        pad.tilt("left_x", tilt)
        harness.step()
    assert sum(bool(seen.pressed) for seen in harness.scene.seen) == 1


def test_a_device_that_is_not_a_pad_does_nothing(harness):
    throttle = harness.plug(kind=FLIGHT_STICK)
    throttle.set("a", True)
    throttle.tilt("left_x", 1)
    assert not harness.step().active
    assert (len(harness.context.devices.pads.connected), harness.scene.interruptions) == (0, 0)


def test_a_pad_does_nothing_while_another_window_has_the_focus(harness):
    pad = harness.plug()
    harness.post(pygame.WINDOWFOCUSLOST)
    pad.set("a", True)
    assert not harness.step().active


def test_prompts_follow_the_device_in_use(harness):
    pad, label = harness.plug(), harness.context.devices.label
    harness.tap("down", pad)
    assert (label(Control.CONFIRM), label(Control.FIREBALL)) == ("A", "RB")
    harness.tap("s")
    assert (label(Control.CONFIRM), label(Control.FIREBALL)) == ("Enter", "O")


def test_only_the_pad_in_hand_rumbles_and_only_if_allowed(harness, monkeypatch):
    felt = []
    monkeypatch.setattr(Pad, "rumble", lambda pad, *how: felt.append((pad.instance, *how)))
    _, second = harness.plug(), harness.plug()
    harness.context.devices.rumble(1, 6)
    harness.tap("a", second)
    harness.context.devices.rumble(0.5, 6)
    harness.context.settings.rumble = False
    harness.context.devices.rumble(1, 6)
    assert felt == [(second.instance, 0.5, 100)]


def test_rumbling_a_pad_that_has_no_motors_is_harmless(harness):
    pad = harness.plug()
    harness.tap("a", pad)
    harness.context.devices.rumble(1, 6)
    assert harness.context.devices.using_pad()


# SDL's database has two entries for each pad that is lettered as Nintendo's are, and a hint picks one.
BOTH_LAYOUTS = (
    "{guid},Lettered,a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n"
    "{guid},Lettered,a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"
)


def test_the_bottom_button_of_a_nintendo_pad_is_the_fast_kick(harness):
    pad = harness.plug(mappings=BOTH_LAYOUTS)
    pad.set("a", True)  # button 0, which is at the bottom and is lettered B
    assert harness.step().pressed & {Control.FAST_KICK, Control.STRONG_KICK} == {Control.FAST_KICK}


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("Nintendo Switch Pro Controller", "B A Y X ZL"),
        ("8BitDo SN30 Pro", "B A Y X ZL"),
        ("8BitDo Pro 2 Wired Controller for Xbox", "A B X Y LT"),
        ("Nintendo GameCube Controller", "A X B Y L"),
        ("PS5 Controller", "Cross Circle Square Triangle L2"),
    ],
)
def test_prompts_show_what_is_printed_on_the_pad(harness, name, labels):
    harness.tap("a", harness.plug(mappings=f"{{guid}},{name},a:b0,"))
    controls = (Control.CONFIRM, Control.BACK, Control.FAST_PUNCH, Control.STRONG_PUNCH, Control.THROW)
    assert " ".join(map(harness.context.devices.label, controls)) == labels


def test_an_arcade_stick_with_eight_buttons_has_every_attack(harness):
    stick = harness.plug()
    harness.tap("a b x y lb rb", stick)
    stick.tilt("lt", 1)
    stick.tilt("rt", 1)
    harness.step()
    pressed = {control for seen in harness.scene.seen for control in seen.pressed}
    assert set(FIGHT) - pressed == {Control.BLOCK}  # which is also holding back
