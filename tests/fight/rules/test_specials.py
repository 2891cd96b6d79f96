"""Fireballs, specials, supers and mana."""

import pytest

from game.fight.rules.events import Kind
from game.fight.rules.state import FULL_LIFE
from tests.fight.rules.ring import KITS, Ring
from tests.fight.shipped import RULES

QUARTER_CIRCLE = "down*2 down+forward*2 forward*2"
MOTIONS = {
    "fireball": f"{QUARTER_CIRCLE} forward+fast_punch",
    "special": "forward*2 down*2 down+forward*2 down+forward+strong_punch",
    "super": f"{QUARTER_CIRCLE} {QUARTER_CIRCLE} strong_punch",
}


@pytest.mark.parametrize("key", MOTIONS)
def test_one_button_or_the_motion_starts_it_on_either_side(kit, key):
    for script in (key, MOTIONS[key]):
        ring = Ring(kit, gap=800).play(script, script)
        assert ring.moves(side=0) == ring.moves(side=1) == [key]


def test_a_fireball_motion_while_walking_in_is_not_the_special(kit):
    assert Ring(kit, gap=800).play(f"forward*20 {MOTIONS['fireball']}").moves() == ["fireball"]


@pytest.mark.parametrize(
    "script",
    [
        f"{QUARTER_CIRCLE} forward*30 fast_punch",
        "down*2 forward*2 fast_punch",
        "down*2 down+back*2 back fast_punch",
    ],
)
def test_a_stale_or_wrong_motion_is_only_a_punch(kit, script):
    assert Ring(kit, gap=800).play(script).moves() == ["stand_fast_punch"]


def test_a_motion_without_the_mana_gives_the_next_best_thing(kit):
    for mana, key in ((0, "stand_strong_punch"), (RULES.full_mana // 2, "fireball")):
        ring = Ring(kit, gap=800)
        ring.me.mana = mana
        assert ring.play(MOTIONS["super"]).moves() == [key]


@pytest.mark.parametrize("key", ["fireball", "super"])
def test_it_spends_mana_and_needs_it(kit, key):
    cost, ring = kit.moves[key].mana, Ring(kit, gap=800)
    ring.me.mana, ring.foe.mana = cost, cost - 10
    ring.play(key, key)
    assert ring.moves(side=0) == [key] and ring.me.mana == 0
    assert not ring.play("wait*60").moves(side=1)


def test_a_super_spends_a_full_bar(kit):
    assert kit.moves["super"].mana == RULES.full_mana


def test_mana_refills_up_to_a_full_bar(kit):
    ring = Ring(kit)
    ring.me.mana = RULES.full_mana - 12
    assert ring.play(f"wait*{10 * RULES.mana_interval}").me.mana == RULES.full_mana - 2
    assert ring.play("wait*30").me.mana == RULES.full_mana


def test_a_fireball_crosses_the_widest_gap(kit):
    ring = Ring(kit, gap=1000).play("fireball wait*180")
    assert ring.foe.life == FULL_LIFE - kit.moves["fireball"].damage
    assert not ring.fight.projectiles


def test_a_fighter_has_one_fireball_in_flight(kit):
    ring = Ring(kit, gap=1000).play("fireball")
    ring.until_free(ring.me)
    assert ring.fight.projectiles
    assert ring.play("fireball").moves() == ["fireball"]


def test_a_fireball_can_be_jumped(kit):
    def hit(wait):
        return Ring(kit, gap=700).play("fireball wait*150", f"wait*{wait} up+forward*3").events(Kind.HIT)

    assert sum(not hit(wait) for wait in range(10, 70, 3)) >= 3


@pytest.mark.parametrize("foe_kit", KITS, ids=lambda kit: kit.key)
def test_fireballs_cancel_each_other(kit, foe_kit):
    ring = Ring(kit, foe_kit, gap=800).play("fireball wait*90", "fireball")
    assert ring.events(Kind.CLASH) and not ring.fight.projectiles
    assert ring.me.life == ring.foe.life == FULL_LIFE


@pytest.mark.parametrize(
    "kit", [kit for kit in KITS if kit.moves["super"].shot_speed], ids=lambda kit: kit.key
)
def test_a_super_goes_through_a_fireball(kit):
    ring = Ring(kit, gap=800).play("super wait*200", "fireball")
    assert ring.me.life == FULL_LIFE
    assert ring.moves(Kind.HIT) == ["super"] * kit.moves["super"].hits


def test_a_super_goes_through_a_jab(kit):
    ring = Ring(kit).play("super wait*150", "fast_punch")
    assert ring.foe.life < ring.me.life == FULL_LIFE


@pytest.mark.parametrize("cornered", [False, True])
def test_all_of_a_super_is_one_combo_that_knocks_down(kit, cornered):
    ring = Ring(kit, cornered=cornered).play("super")
    ring.until_event(Kind.FALL)
    assert [hit.combo for hit in ring.events(Kind.HIT)] == list(range(1, kit.moves["super"].hits + 1))


@pytest.mark.parametrize("walk", range(1, 25))
def test_rising_from_a_crouch_into_a_walk_is_no_fireball(kit, walk):
    ring = Ring(kit, gap=900).play(f"down*30 down+forward*2 forward*{walk} forward+fast_punch")
    assert ring.moves() == ["fireball" if walk <= 7 else "stand_fast_punch"]


@pytest.mark.parametrize(
    ("script", "key"),
    [
        (f"{QUARTER_CIRCLE} {QUARTER_CIRCLE} forward*12 fast_punch", "stand_fast_punch"),
        ("forward*2 down*2 down+forward*12 down+forward+fast_punch", "crouch_fast_punch"),
    ],
)
def test_resting_on_the_end_of_any_motion_cancels_it(kit, script, key):
    assert Ring(kit, gap=900).play(script).moves() == [key]


@pytest.mark.parametrize(
    "ending", ["forward fast_punch", "forward+fast_punch", "forward*3 fast_punch", "fast_punch"]
)
def test_the_specials_motion_may_overshoot(kit, ending):
    script = f"forward*4 down*3 down+forward*3 {ending}"
    ring = Ring(kit, gap=800).play(script, script)
    assert ring.moves(side=0) == ring.moves(side=1) == ["special"]


@pytest.mark.parametrize("way_in", ["forward*12", "forward*2 wait*2 forward*2 wait*8"])
def test_a_quick_fireball_after_walking_or_dashing_in_is_a_fireball(kit, way_in):
    ring = Ring(kit, gap=900).play(f"{way_in} down*3 down+forward*3 forward fast_punch wait*9")
    assert ring.moves() == ["fireball"]


@pytest.mark.parametrize("key", MOTIONS)
def test_with_motions_off_for_one_side_only_its_button_starts_the_move(kit, key):
    ring = Ring(kit, gap=800)
    ring.me.motions = False
    ring.play(MOTIONS[key], MOTIONS[key])
    assert ring.moves(side=0)[0].endswith("punch") and ring.moves(side=1) == [key]
    assert ring.play(f"wait*200 {key}").moves()[-1] == key
