import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.assault.rules.events import AttackMarked, Bumped, Burned, Crossfire, Leaderless
from game.assault.rules.grid import DIRECTIONS
from game.assault.rules.inputs import Button, Controls, Strike
from game.assault.rules.step import checksum, start, step
from tests.assault.rules.scene import Scene, play
from tests.assault.shipped import (
    parse,
)

LEFT, RIGHT, UP, DOWN = DIRECTIONS


def test_all_step_at_once_on_the_last_frame_of_the_turn():
    scene = play("12......P", "wait*19", {1: RIGHT, 2: RIGHT})
    assert [(enemy.tile, enemy.order) for enemy in scene.enemies] == [((0, 0), RIGHT), ((1, 0), RIGHT)]
    scene.play("wait")
    assert [enemy.tile for enemy in scene.enemies] == [(1, 0), (2, 0)]


def test_two_enemies_never_swap():
    assert len(play("12......P", "wait*20", {1: RIGHT, 2: LEFT}).saw(Bumped)) == 2


def test_a_step_bumps_when_its_tile_has_been_taken():
    scene = Scene("B.P.....").play("wait*5 left wait*14", {1: RIGHT})
    assert scene.saw(Bumped)
    assert scene.enemies[0].tile == (0, 0)


def test_a_shove_cancels_the_step():
    scene = Scene("...BP...").play("wait shove wait*18", {1: LEFT})
    assert scene.saw(Bumped)
    assert scene.enemies[0].tile == (1, 0)


@pytest.mark.parametrize(("drawing", "windup"), [("EP......", 36), ("G...P...", 62), ("B..XP...", 70)])
def test_each_attack_is_marked_and_lands_after_its_windup(drawing, windup):
    scene = Scene(drawing)
    while not scene.saw(AttackMarked):
        scene.play("wait")
    assert scene.play(f"wait*{windup - 1}").player.health == 5
    assert scene.play("wait").player.health == 4


def test_a_blow_and_a_shot_can_be_sidestepped():
    assert play("EP...... ........", "wait*28 down wait*20").player.health == 5
    assert play("G...P... ........", "wait*60 down wait*20").player.health == 5


@pytest.mark.parametrize(
    ("script", "health"),
    [("wait*10 up", 4), ("wait*10 up+dash wait*30", 5), ("wait*60", 5), ("wait*115 up", 5)],
)
def test_flames_hurt_one_who_steps_in_while_they_last(script, health):
    scene = play("G...P... ........", "wait*60 down wait*21")
    assert (4, 0) in scene.mission.burning
    assert scene.play(script).player.health == health
    assert len(scene.saw(Burned)) == 5 - health


def test_flames_do_not_hurt_again_one_who_stands_in_them():
    scene = play("G...P...", "wait*190")
    assert scene.player.tile in scene.mission.burning
    assert scene.player.health == 4


def test_a_grenade_outlives_its_thrower():
    scene = play("B...P... ........ XXXXXXXX E.......", "wait*140 fire*55 wait*20")
    assert len(scene.mission.enemies) == 1
    assert scene.player.health == 4


def test_a_moving_player_draws_no_grenade():
    assert not play("B..XP...", "right*28 left*28 " * 4).saw(AttackMarked)


def test_crossfire_is_faster_and_leaves_fewer_tiles():
    scene = play("..... .EPE. .....", "wait*15 down wait*6")
    assert scene.saw(Crossfire)
    assert scene.player.health == 4


def test_a_shot_spoils_a_lone_attack_but_not_crossfire():
    assert play("..EP....", "wait*10 fire wait*30").player.health == 5
    assert play("..EP..E.", "wait*10 fire wait*30").player.health == 4


def test_attacks_from_one_side_are_not_crossfire():
    assert not play("G....... ....P... G.......", "wait*30").saw(Crossfire)


def test_the_squad_is_leaderless_from_the_last_captains_death_until_another_arrives():
    scene = play("~CP....... XXXXXXXXX. +.......E.", "shove", settings="wave: captain;wave seconds: 1")
    assert scene.saw(Leaderless)
    assert scene.mission.leaderless
    assert not scene.play("wait*200").mission.leaderless


CROWD = parse("wave: R, G, S\nwave seconds: 1\n+.R..~.G\n.X..S...\n..RP.X.B\nC...R...")
frames = st.tuples(
    st.integers(0, 511), st.integers(1, 25), st.dictionaries(st.integers(1, 10), st.sampled_from(DIRECTIONS))
)


@given(st.lists(frames, max_size=25))
def test_whatever_the_inputs_no_tile_is_shared_and_a_rerun_matches(script):
    mission, again = start(CROWD), start(CROWD)
    for buttons, count, orders in script:
        for _ in range(count):
            step(mission, Controls(Button(buttons)), orders)
            step(again, Controls(Button(buttons)), orders)
            tiles = [mission.player.tile, *(enemy.tile for enemy in mission.enemies)]
            assert len(set(tiles)) == len(tiles)
            assert set(tiles) <= CROWD.floor
            assert 0 <= mission.player.health <= 5
        assert checksum(mission) == checksum(again)


def ordered(drawing, *strikes):
    mission = Scene(drawing).mission
    step(mission, Controls(), {}, strikes)
    return mission.attacks


def test_under_orders_an_enemy_strikes_only_when_and_where_it_is_told():
    assert not ordered("EP. ...")
    assert ordered("EP. ...", Strike(1, (0, 1)))[0].tiles == ((0, 1),)
    assert [attack.crossfire for attack in ordered("EPE", Strike(1, (1, 0)), Strike(2, (1, 0), False))] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("drawing", "aim"),
    [
        ("E.P", (2, 0)),
        ("EXP", (1, 0)),
        ("EP.", (0, 0)),
        ("EP.", (-1, 0)),
        ("G.P.......", (9, 0)),
        ("G.P XX. ...", (0, 2)),
    ],
)
def test_an_order_to_strike_out_of_reach_or_sight_is_ignored(drawing, aim):
    assert not ordered(drawing, Strike(1, aim), Strike(9, aim))


def test_an_enemy_cannot_be_ordered_to_strike_twice():
    assert len(ordered("EP. ...", Strike(1, (1, 0)), Strike(1, (0, 1)))) == 1
