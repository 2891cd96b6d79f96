"""What a bot's actions do, and when it is asked for them."""

from random import Random

import pytest

from ai.fighter import Action, Stance, Window
from ai.fighter.actions import BASIC_ACTIONS, NORMALS
from game.fight.cpu.observation import ACTION_OF
from game.fight.rules.events import Kind
from game.fight.rules.frame_data import FOLLOW_UP_KEYS
from game.fight.rules.state import FULL_LIFE, State
from tests.fight.cpu.seat import Seat
from tests.fight.rules.ring import mashing
from tests.fight.shipped import ROSTER, RULES, basic

A = Action
ATTACKS = [*NORMALS, A.THROW, A.FIREBALL, A.SPECIAL, A.SUPER]


def test_it_is_asked_on_every_free_frame_and_not_while_attacking(kit):
    frames = kit.moves["stand_strong_kick"].frames
    seat = Seat(kit, [A.STAND, A.APPROACH, A.BLOCK, A.STRONG_KICK, A.STAND], gap=800).run(
        f"wait*{frames + 5}"
    )
    assert [seen.frame for seen in seat.seen] == [0, 1, 2, 3, 3 + frames, 4 + frames]


def test_it_is_asked_throughout_a_jump(kit):
    seat = Seat(kit, [A.JUMP, A.STAND], gap=800).run("wait*60")
    assert seat.asked(Window.AIR) == list(range(RULES.prejump_frames, seat.frames(Kind.LAND)[0]))


def test_it_is_not_asked_while_stunned(kit):
    seat = Seat(kit, [A.STAND]).run("strong_punch wait*70")
    move, hit = kit.moves["stand_strong_punch"], seat.frames(Kind.HIT)[0]
    assert next(seen.frame for seen in seat.seen if seen.frame >= hit) == hit + move.hit_stop + move.hit_stun


@pytest.mark.parametrize(
    ("first", "window", "second"),
    [(A.FAST_PUNCH, Window.CHAIN, A.STRONG_PUNCH), (A.STRONG_PUNCH, Window.CANCEL, A.FIREBALL)],
)
def test_every_frame_of_a_chain_or_cancel_window_works_at_once(kit, first, window, second):
    frames = Seat(kit, [first, A.STAND]).run("wait*60").asked(window)
    assert len(frames) > 1
    for late, frame in enumerate(frames):
        seat = Seat(kit, [first, *[A.STAND] * late, second, A.STAND]).run("wait*60")
        assert seat.frames(Kind.ATTACK) == [1, frame + 1]


def test_an_attack_in_any_frame_of_the_get_up_window_comes_out_on_rising(kit):
    script = "down+strong_kick wait*130"
    idle = Seat(kit, [A.STAND]).run(script)
    frames = idle.asked(Window.GET_UP)
    assert len(frames) > 1
    for frame in frames:
        seat = Seat(kit, lambda seen, frame=frame: A.SPECIAL if seen.frame == frame else A.STAND).run(script)
        assert seat.frames(Kind.ATTACK, 0) == [frames[-1] + 2]


def test_throw_in_any_frame_of_the_escape_window_escapes(kit):
    frames = Seat(kit, [A.STAND]).run("throw wait*60").asked(Window.ESCAPE)
    assert len(frames) == RULES.escape_frames
    for frame in frames:
        seat = Seat(kit, lambda seen, frame=frame: A.THROW if seen.frame == frame else A.STAND)
        assert seat.run("throw wait*60").me.life == FULL_LIFE
        assert not seat.moves()


@pytest.mark.parametrize("action", [A.THROW, A.FIREBALL, A.SPECIAL, A.SUPER, A.JUMP, A.APPROACH, A.BLOCK])
def test_what_is_impossible_in_the_air_is_ignored_and_does_not_come_out_later(kit, action):
    def plan(seen):
        return A.JUMP if not seen.frame else action if seen.window is Window.AIR else A.STAND

    seat = Seat(kit, plan, gap=800)
    start = seat.me.x
    seat.run("wait*90")
    assert [event.kind for _, event in seat.log] == [Kind.JUMP, Kind.LAND] and seat.me.x == start


def test_a_move_without_its_mana_is_ignored_and_does_not_come_out_later(kit):
    seat = Seat(kit, [A.FIREBALL, A.SUPER, A.STAND], gap=800)
    seat.me.mana = kit.moves["fireball"].mana - 1
    assert not seat.run("wait*20").log


@pytest.mark.parametrize("action", [A.FAST_KICK, A.THROW, A.JUMP, A.FIREBALL])
def test_what_cannot_follow_a_fast_attack_is_ignored(kit, action):
    def plan(seen):
        return A.FAST_PUNCH if not seen.frame else action if seen.window is Window.CHAIN else A.STAND

    seat = Seat(kit, plan).run("wait*60")
    assert seat.asked(Window.CHAIN) and seat.moves() == ["stand_fast_punch"] and not seat.events(Kind.JUMP)


def test_a_walk_lasts_one_frame(kit):
    for action, speed in ((A.APPROACH, kit.walk_speed), (A.RETREAT, -kit.back_speed)):
        for frames in (1, 7):
            seat = Seat(kit, [*[action] * frames, A.STAND], gap=600)
            start = seat.me.x
            assert seat.run("wait*20").me.x - start == frames * speed


def test_a_block_lasts_one_frame_unless_repeated(kit):
    assert Seat(kit, [A.BLOCK, A.STAND]).run("fast_punch wait*20").events(Kind.HIT)
    assert Seat(kit, [A.BLOCK]).run("fast_punch wait*20").events(Kind.BLOCKED)


@pytest.mark.parametrize(("action", "way"), [(A.JUMP, 0), (A.JUMP_IN, 1), (A.JUMP_AWAY, -1)])
def test_one_action_makes_a_whole_jump(kit, action, way):
    seat = Seat(kit, [action, A.STAND], gap=600).run("wait*10")
    assert seat.me.state is State.JUMP and seat.me.vx == way * kit.jump_speed


@pytest.mark.parametrize("before", [A.STAND, A.APPROACH, A.RETREAT, A.CROUCH, A.BLOCK])
def test_one_action_makes_a_whole_dash(kit, before):
    for action, way in ((A.DASH_IN, 1), (A.DASH_BACK, -1)):
        seat = Seat(kit, [before, action, A.STAND], gap=600).run("wait*8")
        assert seat.me.state is State.DASH and seat.me.vx == way * kit.dash_speed


@pytest.mark.parametrize("action", NORMALS)
def test_repeating_an_attack_attacks_again_as_soon_as_it_can(kit, action):
    frames = kit.moves[f"stand_{action.name.lower()}"].frames
    seat = Seat(kit, [action], gap=900).run(f"wait*{3 * frames}")
    assert seat.frames(Kind.ATTACK) == [1, 1 + frames, 1 + 2 * frames]


def test_crouch_lasts_through_attacks_and_blocks(kit):
    plan = [A.CROUCH, A.STRONG_KICK, A.BLOCK, A.FIREBALL, A.THROW, A.FAST_PUNCH, A.BLOCK]
    seat = Seat(kit, plan, gap=1000).run("wait*140")
    assert seat.moves() == ["crouch_strong_kick", "fireball", "throw", "crouch_fast_punch"]
    assert all(seen.me.crouching for seen in seat.seen[1:])


def test_crouch_then_block_stops_a_sweep(kit):
    assert Seat(kit, [A.CROUCH, A.BLOCK]).run("down+strong_kick wait*30").me.life == FULL_LIFE


def test_crouch_outlasts_a_knock_down_and_the_bot_is_told_so(kit):
    seat = Seat(kit, [A.CROUCH, A.BLOCK]).run("throw wait*160")
    rising = next(seen for seen in seat.seen if seen.frame > seat.asked(Window.GET_UP)[-1])
    assert rising.me.stance is Stance.CROUCHING


@pytest.mark.parametrize("action", [A.STAND, A.APPROACH, A.RETREAT, A.JUMP, A.JUMP_IN, A.JUMP_AWAY])
def test_standing_a_walk_or_a_jump_ends_a_crouch(kit, action):
    def plan(seen):
        return (
            (A.CROUCH, action)[seen.frame] if seen.frame < 2 else A.FAST_KICK if seen.frame == 60 else A.BLOCK
        )

    assert Seat(kit, plan, gap=700).run("wait*65").moves() == ["stand_fast_kick"]


@pytest.mark.parametrize("attacks", [0.02, 0.3])
def test_no_run_of_actions_makes_a_dash_a_motion_or_an_attack_that_was_not_asked_for(kit, attacks):
    rng, asked = Random(kit.order), {}

    def plan(seen):
        if rng.random() < attacks:
            asked[seen.frame + 1] = rng.choice(ATTACKS) if seen.window is not Window.GET_UP else A.STAND
            return asked[seen.frame + 1]
        footwork = [A.APPROACH, A.RETREAT, A.CROUCH, A.STAND, A.BLOCK] * 30
        return rng.choice([*footwork, A.JUMP, A.JUMP_IN, A.JUMP_AWAY])

    seat = Seat(kit, plan, gap=200)
    for _, theirs in mashing(kit.order, 2500):
        seat.me.life = seat.foe.life = FULL_LIFE
        seat.advance(theirs)
    assert not seat.events(Kind.DASH, 0)
    started = dict(zip(seat.frames(Kind.ATTACK, 0), (ACTION_OF[key] for key in seat.moves()), strict=True))
    assert len(started) > 10 and started.items() <= asked.items()


@pytest.mark.parametrize("posture", [A.STAND, A.CROUCH, A.BLOCK, A.APPROACH, A.RETREAT])
def test_each_action_makes_its_own_move_whatever_came_before(kit, posture):
    for key in kit.moves:
        if not key.startswith(("stand", "crouch", "air")) and key not in FOLLOW_UP_KEYS:
            seat = Seat(kit, [posture, ACTION_OF[key], A.STAND], gap=900).run("wait*50")
            assert seat.moves() == ["fireball"] * (key == "charged_fireball") + [key]


def test_a_move_that_the_fighter_lacks_is_ignored():
    for action in list(Action)[len(BASIC_ACTIONS) :]:
        assert not Seat(basic(ROSTER["sola"]), [action], gap=900).run("wait*20").log


@pytest.mark.parametrize(
    "wanted", [[A.JUMP, A.AIR_DASH, A.AIR_SPECIAL], [A.FORWARD_SPECIAL, A.FOLLOW_UP, A.LOW_FINISH]]
)
def test_what_is_possible_comes_out_when_it_is_asked_for(wanted):
    left = list(wanted)

    def plan(seen):
        return left.pop(0) if left and left[0] in {*seen.possible, A.JUMP} else A.STAND

    seat = Seat(ROSTER["chispa"], plan).run("wait*120")
    made = [ACTION_OF[key] for key in seat.moves()] + [A.AIR_DASH] * len(seat.events(Kind.AIR_DASH))
    assert set(made) == set(wanted) - {A.JUMP}


@pytest.mark.parametrize("chooses", [False, True])
def test_only_a_bot_that_says_so_is_asked_whether_to_rise_early(kit, chooses, monkeypatch):
    monkeypatch.setattr(Seat, "chooses_get_up", chooses, raising=False)
    seat = Seat(kit, [A.RISE_EARLY]).run("down+strong_kick wait*130")
    assert bool(seat.asked(Window.DOWN)) == bool(seat.events(Kind.RISE)) == chooses
