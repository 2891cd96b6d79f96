"""Walking, jumping, dashing, and how the buttons are read."""

import pytest

from game.fight.rules.events import Kind
from game.fight.rules.state import State
from tests.fight.rules.ring import Ring, touching
from tests.fight.shipped import RULES


def travel(kit, script):
    ring = Ring(kit, gap=600)
    start = ring.me.x
    return ring.play(script).me.x - start


def test_walking(kit):
    assert travel(kit, "forward*10 wait*5") == 10 * kit.walk_speed
    assert travel(kit, "back*10 wait*5") == -10 * kit.back_speed
    assert travel(kit, "down+forward*10") == travel(kit, "block+forward*10") == 0


def test_jumps_go_up_in_or_away(kit):
    assert travel(kit, "up*3 wait*60") == 0
    assert travel(kit, "up+forward*3 wait*60") == -travel(kit, "up+back*3 wait*60") > 0


def test_a_jump_takes_its_direction_from_a_tap_or_from_just_before_take_off(kit):
    held = travel(kit, "up+forward*3 wait*60")
    assert travel(kit, "up+forward wait*60") == travel(kit, "up wait forward wait*60") == held


def test_a_jump_cannot_be_steered(kit):
    assert travel(kit, "up*3 forward*30") == 0


@pytest.mark.parametrize(("way", "sign"), [("forward", 1), ("back", -1)])
def test_a_double_tap_dashes(kit, way, sign):
    step = kit.walk_speed if sign > 0 else kit.back_speed
    assert travel(kit, f"{way} wait*3 {way} wait*30") == sign * (
        step + RULES.dash_travel_frames * kit.dash_speed
    )


@pytest.mark.parametrize(
    "script", [f"forward wait*{RULES.double_tap_frames} forward", "forward wait back", "forward down forward"]
)
def test_slow_or_unlike_taps_do_not(kit, script):
    assert not Ring(kit, gap=600).play(script).events(Kind.DASH)


def test_walking_into_the_foe_pushes_it_as_far_as_the_wall(kit):
    ring = Ring(kit).play("forward*600")
    assert ring.foe.x == RULES.wall and ring.gap == touching(kit, kit)


def test_the_two_stay_within_sight_of_each_other(kit):
    assert Ring(kit).play("back*300", "back*300").gap == RULES.widest_gap


def test_fighters_turn_to_face_each_other_after_a_jump_over(kit):
    ring = Ring(kit).play("up+forward*3 wait*60")
    assert ring.me.x - ring.foe.x >= touching(kit, kit)
    assert (ring.me.facing, ring.foe.facing) == (-1, 1)


def test_a_jump_cannot_steal_the_corner(kit):
    ring = Ring(kit, cornered=True).play("up+forward*3 wait*60")
    assert ring.me.x < ring.foe.x == RULES.wall


@pytest.mark.parametrize(
    ("script", "state"),
    [
        ("forward", State.WALK),
        ("down", State.CROUCH),
        ("up", State.PREJUMP),
        ("block", State.BLOCK),
        ("fast_punch", State.ATTACK),
        ("left+right", State.STAND),
        ("up+down", State.PREJUMP),
    ],
)
def test_a_press_of_one_frame_shows_in_that_frame(kit, script, state):
    assert Ring(kit).play(script).me.state is state


def test_left_with_right_does_not_block(kit):
    assert Ring(kit).play("fast_punch wait*10", "left+right*10").events(Kind.HIT)


def test_holding_a_button_attacks_once(kit):
    assert len(Ring(kit, gap=600).play("fast_punch*60").moves()) == 1


@pytest.mark.parametrize(("early", "comes_out"), [(0, True), (5, True), (6, False)])
def test_a_press_is_good_for_six_frames(kit, early, comes_out):
    frames = kit.moves["stand_strong_kick"].frames
    ring = Ring(kit, gap=600).play(f"strong_kick wait*{frames - 1 - early} fast_punch wait*20")
    assert ring.frames(Kind.ATTACK) == [1, 1 + frames][: 1 + comes_out]


def test_a_press_waits_through_hit_stop(kit):
    ring = Ring(kit).play("strong_punch")
    ring.until_event(Kind.HIT)
    ring.play("fireball").thaw()
    assert ring.moves() == ["stand_strong_punch"]
    assert ring.play("wait").moves() == ["stand_strong_punch", "fireball"]
