import pygame
import pytest

from game.engine.input.controls import Control
from game.engine.input.pads import Pad
from tests.engine.harness import FLIGHT_STICK


def who_holds(desk, pad):
    pad.set("x", True)
    players = desk.step().players
    pad.set("x", False)
    desk.step()
    return [number for number, player in enumerate(players) if Control.FAST_PUNCH in player.pressed]


def test_buttons_sticks_and_triggers_become_controls(desk):
    pad = desk.plug()
    pad.set("start", True)
    pad.tilt("left_x", 0.7)
    pad.tilt("left_y", 0.7)
    pad.tilt("lt", 1)
    pad.tilt("right_y", -1)
    seen = desk.step()
    assert seen.held == {Control.PAUSE, Control.RIGHT, Control.DOWN, Control.THROW}
    assert seen.aim == pytest.approx((0, -1), abs=0.01)


def test_a_tap_within_one_frame_counts(desk):
    pad = desk.plug()
    pad.set("y", True)
    pad.set("y", False)
    assert Control.STRONG_PUNCH in desk.step().pressed


def test_plugging_and_unplugging_pause_and_release(desk):
    pad = desk.plug()
    assert desk.scene.interruptions == 1
    pad.set("left", True)
    assert desk.step().held == {Control.LEFT}
    pad.unplug()
    assert not desk.step().held
    assert desk.scene.interruptions == 2
    assert desk.context.toasts.showing == ["Pad connected", "Pad disconnected"]


@pytest.mark.parametrize("player", [0, 1])
def test_one_of_two_pads_of_the_same_model_goes_back_to_its_player(desk, player):
    pads = [desk.plug(), desk.plug()]
    desk.context.devices.versus = True
    pads[player].unplug()
    desk.step()
    assert who_holds(desk, pads[1 - player]) == [1 - player]
    pads[player] = desk.plug()
    assert [who_holds(desk, pad) for pad in pads] == [[0], [1]]


def test_a_lone_pad_goes_to_player_two_in_versus_and_comes_back_to_them(desk):
    pad = desk.plug()
    devices = desk.context.devices
    devices.versus = True
    assert [devices.label(Control.FAST_PUNCH, player) for player in (0, 1)] == ["U", "X"]
    pad.unplug()
    desk.step()
    pad = desk.plug()
    assert who_holds(desk, pad) == [1]
    devices.pads.swap()
    assert who_holds(desk, pad) == [0]


def test_a_drifting_stick_and_resting_triggers_do_nothing(desk):
    pad = desk.plug()
    for drift in (0.05, -0.2, 0.24, 0.1):
        for axis in ("left_x", "left_y", "right_x", "right_y"):
            pad.tilt(axis, drift)
        pad.tilt("rt", -1 + abs(drift))
        assert not desk.step().active


def test_an_axis_stuck_from_the_start_does_nothing_until_it_has_been_centred(desk):
    pad = desk.plug(resting={"left_y": -1})
    pad.tilt("left_y", -0.9)
    assert not desk.step().active
    pad.tilt("left_y", 0)
    pad.tilt("left_y", -1)
    assert desk.step().held == {Control.UP}


def test_a_stick_at_the_edge_of_its_dead_zone_does_not_chatter(desk):
    pad = desk.plug()
    for tilt in (0.37, 0.33) * 4:
        pad.tilt("left_x", tilt)
        desk.step()
    assert sum(bool(seen.pressed) for seen in desk.scene.seen) == 1


def test_a_device_that_is_not_a_pad_does_nothing(desk):
    throttle = desk.plug(kind=FLIGHT_STICK)
    throttle.set("a", True)
    throttle.tilt("left_x", 1)
    assert not desk.step().active
    assert (desk.context.devices.pads_connected, desk.scene.interruptions) == (0, 0)


def test_a_pad_does_nothing_while_another_window_has_the_focus(desk):
    pad = desk.plug()
    desk.post(pygame.WINDOWFOCUSLOST)
    pad.set("a", True)
    assert not desk.step().active


def test_prompts_follow_the_device_in_use(desk):
    pad, label = desk.plug(), desk.context.devices.label
    desk.tap("down", pad)
    assert (label(Control.CONFIRM), label(Control.FIREBALL)) == ("A", "RB")
    desk.tap("s")
    assert (label(Control.CONFIRM), label(Control.FIREBALL)) == ("Enter", "O")


def test_only_the_pad_in_hand_rumbles_and_only_if_allowed(desk, monkeypatch):
    felt = []
    monkeypatch.setattr(Pad, "rumble", lambda pad, *how: felt.append((pad.instance, *how)))
    _, second = desk.plug(), desk.plug()
    desk.context.devices.rumble(1, 6)
    desk.tap("a", second)
    desk.context.devices.rumble(0.5, 6)
    desk.context.settings.rumble = False
    desk.context.devices.rumble(1, 6)
    assert felt == [(second.instance, 0.5, 100)]


def test_rumbling_a_pad_that_has_no_motors_is_harmless(desk):
    pad = desk.plug()
    desk.tap("a", pad)
    desk.context.devices.rumble(1, 6)
    assert desk.context.devices.using_pad()
