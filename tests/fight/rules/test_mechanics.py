"""The moves that a fighter may have beyond the basic sixteen."""

import msgspec
import pytest

from game.fight.rules.events import Kind
from game.fight.rules.frame_data import FOLLOW_UP_KEYS, SPECIAL_KEYS, Kit
from game.fight.rules.state import FULL_LIFE, PIXEL, State
from game.fight.training.input_script import script_for
from game.fight.training.room import advantage
from tests.fight.rules.ring import Ring, jump_in
from tests.fight.shipped import ROSTER, RULES, basic

SOLA, CHISPA, TORO, BRUMA = (ROSTER[key] for key in ("sola", "chispa", "toro", "bruma"))
DIRECTED = ("overhead", "lunge", "back_throw", "parry", *SPECIAL_KEYS, *(f"{key}_ex" for key in SPECIAL_KEYS))


def test_every_fighter_has_each_directed_move_from_either_side(kit):
    for key in DIRECTED:
        ring = Ring(kit, gap=900).play(script_for(key), script_for(key))
        assert ring.moves(side=0) == ring.moves(side=1) == [key]


def test_a_fighter_with_only_the_basic_moves_ignores_the_directions():
    plain = ["stand_strong_kick", "stand_strong_punch", "throw", "throw", *["special"] * 6]
    assert [Ring(basic(SOLA)).play(script_for(key)).moves()[0] for key in DIRECTED] == plain


def test_a_stronger_special_costs_mana_and_without_it_the_plain_one_comes_out(kit):
    cost = kit.moves["special_ex"].mana
    for mana, key in ((cost, "special_ex"), (cost - 1, "special")):
        ring = Ring(kit, gap=900)
        ring.me.mana = mana
        assert ring.play("block+special").moves() == [key] and ring.me.mana == mana - kit.moves[key].mana


def test_the_direction_counts_when_the_button_is_pressed_and_forward_does_not_break_a_chain():
    ring = Ring(SOLA).play("fast_punch wait*6 forward+strong_punch forward*18 forward+special wait*40")
    assert ring.moves(Kind.HIT) == ["stand_fast_punch", "stand_strong_punch", "forward_special"]


def test_an_overhead_beats_only_a_crouching_block(kit):
    assert Ring(kit).play("forward+strong_kick wait*30", "down+block*31").moves(Kind.HIT) == ["overhead"]
    assert Ring(kit).play("forward+strong_kick wait*30", "block*31").moves(Kind.BLOCKED) == ["overhead"]


def test_a_blocked_lunge_leaves_its_owner_to_act_first(kit):
    ring = Ring(kit).play("forward+strong_punch", "block")
    ring.until_event(Kind.BLOCKED, theirs="block")
    assert advantage(ring.fight) > 0


@pytest.mark.parametrize("cornered", [False, True])
def test_a_back_throw_changes_sides_even_with_a_wall_behind(kit, cornered):
    ring = Ring(kit, cornered=cornered).play("", "back+throw wait*120")
    assert ring.moves(Kind.HIT, 1) == ["back_throw"]
    assert ring.foe.x < ring.me.x <= RULES.wall


def test_a_juggle_ends_after_its_last_hit_however_well_it_is_timed():
    jab = msgspec.structs.replace(
        SOLA.moves["stand_fast_punch"], box=type(SOLA.moves["throw"].box)(0, 900, 0, 900)
    )
    ring = Ring(msgspec.structs.replace(SOLA, moves=SOLA.moves | {jab.key: jab}))
    ring.play("down+strong_punch " + "wait fast_punch " * 60)
    assert max(hit.combo for hit in ring.events(Kind.HIT)) == 1 + RULES.juggle_hits


def test_only_a_launcher_from_the_floor_starts_a_juggle():
    for script, theirs in (("down+strong_kick", ""), ("throw", ""), ("wait*3 down+strong_punch", "up*4")):
        ring = Ring(SOLA).play(script, theirs)
        ring.until_event(Kind.HIT)
        assert ring.foe.state is State.LAUNCHED and not ring.foe.juggles


@pytest.mark.parametrize("key", ["stand_strong_kick", "crouch_strong_kick", "overhead"])
def test_a_parry_catches_any_height_and_leaves_time_for_a_launcher(kit, key):
    ring = Ring(kit, SOLA).play(f"wait*{SOLA.moves[key].startup - 4} down+throw", script_for(key))
    ring.until_event(Kind.PARRY)
    ring.until_free(ring.me)
    assert ring.play("down+strong_punch wait*12", "block*13").moves(Kind.HIT) == ["crouch_strong_punch"]
    assert ring.me.life == FULL_LIFE


def test_a_parried_jump_in_can_be_juggled():
    ring = jump_in(SOLA, "strong_kick", "wait*34 down+throw wait")
    assert ring.moves(Kind.PARRY, 1) == ["air_strong_kick"] and ring.foe.life == FULL_LIFE
    assert ring.events(Kind.FALL, 0) or ring.me.juggles


def test_a_parried_fireball_does_no_harm_and_earns_mana():
    ring = Ring(SOLA, gap=400).play("fireball wait*30")
    ring.foe.mana = 0
    ring.play("", "wait*3 down+throw wait*10")
    assert ring.events(Kind.PARRY, 1) and ring.foe.life == FULL_LIFE
    assert ring.foe.mana >= RULES.mana_for_parrying and ring.me.state is not State.HIT_STUN


def test_a_parry_that_catches_nothing_is_hit_or_thrown_with_no_escape(kit):
    assert Ring(SOLA, kit).play("wait*12 strong_punch wait*12", "down+throw block*24").events(Kind.HIT)
    thrown = Ring(SOLA, kit).play("throw wait*40", "down+throw wait*8 throw")
    assert thrown.moves(Kind.HIT) == ["throw"]


def test_armour_takes_one_strike_and_its_damage_but_not_a_low_a_throw_or_a_second_strike():
    ring = Ring(TORO, SOLA).play("forward+strong_punch wait*50", "strong_punch")
    assert ring.moves(Kind.HIT) == ["lunge"] and ring.events(Kind.ARMOUR, 1)
    assert ring.me.life == FULL_LIFE - SOLA.moves["stand_strong_punch"].damage
    for answer in ("down+fast_kick", "throw", "fast_punch wait*6 strong_punch"):
        ring = Ring(TORO, SOLA).play("forward+strong_punch wait*60", answer)
        assert ring.events(Kind.HIT, 1) and not ring.events(Kind.HIT, 0), answer


@pytest.mark.parametrize(
    ("key", "asked", "breaks"),
    [
        ("stand_strong_punch", None, False),
        ("stand_strong_punch", True, True),
        ("crouch_fast_kick", None, True),
        ("crouch_fast_kick", False, False),
        ("super", None, True),
    ],
)
def test_a_move_breaks_armour_if_its_file_says_so_or_says_nothing_of_a_low_or_a_super(key, asked, breaks):
    move = msgspec.structs.replace(SOLA.moves[key], breaks_armour=asked)
    kit = Kit(**msgspec.structs.asdict(SOLA) | {"moves": SOLA.moves | {key: move}})
    ring = Ring(TORO, kit).play("forward+strong_punch wait*60", script_for(key))
    assert bool(ring.events(Kind.ARMOUR, 1)) != breaks


def test_a_move_can_be_made_to_earn_no_mana():
    def earned(earns_mana):
        move = msgspec.structs.replace(SOLA.moves["stand_strong_punch"], earns_mana=earns_mana)
        ring = Ring(msgspec.structs.replace(SOLA, moves=SOLA.moves | {move.key: move}))
        ring.me.mana = 0
        return ring.play("strong_punch wait*12").me.mana

    share = SOLA.moves["stand_strong_punch"].damage * RULES.mana_for_hitting_percent // 100
    assert earned(True) - earned(False) == share > 0


def test_an_overhead_cancels_into_a_special():
    ring = Ring(SOLA).play("forward+strong_kick", "down+block")
    ring.until_event(Kind.HIT, theirs="down+block")
    assert [hit.combo for hit in ring.play("forward+special wait*40").events(Kind.HIT)] == [1, 2]


def test_a_sweep_goes_under_a_standing_punch(kit):
    assert Ring(kit, SOLA).play("down+strong_kick wait*20", "fast_punch").moves(Kind.HIT) == [
        "crouch_strong_kick"
    ]


@pytest.mark.parametrize("kit", [SOLA, TORO, BRUMA], ids=lambda kit: kit.key)
@pytest.mark.parametrize("theirs", ["throw", "wait*2 down+fast_kick down*20"])
def test_a_rising_strong_punch_goes_over_a_throw_or_a_low_and_knocks_down(kit, theirs):
    ring = Ring(kit, kit).play("up*4 strong_punch wait*12", theirs)
    assert ring.moves(Kind.HIT) == ["air_strong_punch"] and ring.foe.state is State.LAUNCHED


def test_the_dive_kick_beats_the_armoured_anti_air():
    def hits(kit):
        scripts = (("up+forward*24 special wait*40", f"wait*{wait} down+special") for wait in range(24, 40))
        return sum(bool(Ring(kit, TORO, gap=280).play(*each).events(Kind.HIT, 0)) for each in scripts)

    blunt = msgspec.structs.replace(CHISPA.moves["air_special"], breaks_armour=False)
    assert hits(CHISPA) > hits(msgspec.structs.replace(CHISPA, moves=CHISPA.moves | {blunt.key: blunt}))


def test_armour_does_not_survive_the_last_blow():
    ring = Ring(TORO, SOLA)
    ring.me.life = 1
    assert ring.play("forward+strong_punch wait*30", "fast_punch").fight.outcome.winner == 1


@pytest.mark.parametrize("press", ["up", "fast_kick"])
def test_up_or_an_attack_gets_a_fighter_up_early_but_only_in_time(press):
    def frames_down(wait):
        ring = Ring(SOLA).play("down+strong_kick")
        ring.until_event(Kind.FALL)
        ring.play("", f"wait*{wait} {press}")
        return wait + 1 + ring.until(lambda: ring.foe.state is State.GET_UP)

    assert frames_down(RULES.early_rise_frames) - frames_down(2) == (
        RULES.knocked_down_frames - RULES.early_rise_frames
    )


def test_fighting_earns_mana_and_a_move_that_costs_mana_earns_none():
    def earned(script, theirs=""):
        ring = Ring(SOLA)
        ring.me.mana = ring.foe.mana = 600
        ring.play(f"{script} wait*60", theirs)
        spent = sum(SOLA.moves[key].mana for key in ring.moves())
        return ring.me.mana + spent - 600, ring.foe.mana - 600

    idle, hit, blocked = earned("wait"), earned("strong_punch"), earned("strong_punch", "block*40")
    assert hit[0] > blocked[0] > idle[0] > 0 and hit[0] > hit[1] > idle[1]
    assert earned("block+special")[0] <= idle[0]


def test_a_held_fireball_waits_and_at_full_charge_goes_through_another():
    move = SOLA.moves["fireball"]
    late = Ring(SOLA, gap=900).play(f"fireball*{move.startup + 10} wait*5")
    assert late.moves(Kind.SHOT) == ["fireball"] and late.frames(Kind.SHOT) == [move.startup + 11]
    full = Ring(SOLA, gap=900).play("fireball*120", "wait*30 fireball")
    assert full.moves(Kind.HIT) == ["charged_fireball"] and full.me.life == FULL_LIFE


def test_an_air_dash_is_level_once_a_jump_and_only_for_a_fighter_who_has_one():
    taps = "up*4 wait*10 " + "forward wait forward wait*3 " * 3
    ring = Ring(CHISPA, gap=900).play("up*4 wait*10 forward wait forward")
    height = ring.me.y
    assert ring.play("wait*8").me.y == height and ring.me.vx == CHISPA.air_dash_speed
    assert len(Ring(CHISPA, gap=900).play(taps).events(Kind.AIR_DASH)) == 1
    assert not Ring(SOLA, gap=900).play(taps).events(Kind.AIR_DASH)


def test_a_dive_kick_stops_a_rising_jump_and_goes_straight_down_and_forward():
    move, ring = CHISPA.moves["air_special"], Ring(CHISPA, gap=900).play("up*4 wait*10 special")
    x, y = ring.me.x, ring.me.y
    ring.play(f"wait*{move.startup + 4}")
    assert (ring.me.x - x, y - ring.me.y) == (5 * move.dive[0], 5 * move.dive[1])
    ring.until_event(Kind.LAND)
    assert ring.me.duration == move.recovery


@pytest.mark.parametrize(("ending", "block"), [("high_finish", "down+block"), ("low_finish", "block")])
def test_each_end_of_a_blocked_rush_beats_one_block(ending, block):
    ring = Ring(CHISPA)
    for key in ("forward_special", "follow_up", ending):
        ring.play(script_for(key), block).until_event(Kind.HIT, Kind.BLOCKED, theirs=block)
    assert (ring.moves(Kind.BLOCKED), ring.moves(Kind.HIT)) == (["forward_special", "follow_up"], [ending])


def test_a_rush_that_misses_cannot_go_on():
    ring = Ring(CHISPA, gap=900).play("forward+special " + "wait special " * 12)
    assert not set(ring.moves()) & set(FOLLOW_UP_KEYS)


def test_a_slide_goes_under_a_fireball():
    ring = Ring(CHISPA, SOLA, gap=340).play("wait*19 down+special wait*40", "fireball")
    assert ring.moves(Kind.HIT) == ["down_special"] and ring.me.life == FULL_LIFE


def test_a_trap_stays_for_whoever_walks_in_and_does_not_stop_a_dart():
    ring = Ring(BRUMA, SOLA, gap=700).play("down+special wait*200")
    (trap,) = ring.fight.projectiles
    x = trap.x
    assert ring.play("wait*20").fight.projectiles[0].x == x
    ring.until_event(Kind.HIT, theirs="forward")
    assert ring.moves(Kind.HIT) == ["down_special"] and ring.foe.juggles and not ring.fight.projectiles
    assert Ring(BRUMA, gap=900).play("down+special wait*40 fireball").moves() == ["down_special", "fireball"]


def test_a_trap_is_no_shield_against_a_shot():
    ring = Ring(BRUMA, SOLA, gap=800).play("down+special wait*120", "wait*20 fireball")
    assert ring.moves(Kind.CLASH) == ["down_special"] and ring.moves(Kind.HIT, 1) == ["fireball"]


def test_a_trap_goes_when_it_is_replaced_shot_or_old_or_its_owner_is_hit():
    def traps(mine="", theirs="", gap=800):
        ring = Ring(BRUMA, SOLA, gap=gap).play(f"down+special wait*40 {mine}", theirs)
        return sum(shot.move.trap_frames > 0 for shot in ring.fight.projectiles)

    assert traps("wait*100") == traps("down+special wait*40") == traps(gap=110) == 1
    assert not traps("wait*100", "wait*20 fireball")
    assert not traps("wait*400")
    assert not traps(theirs="wait*18 fast_punch", gap=110)


def test_a_vault_leaves_the_corner_over_the_foe(kit):
    ring = Ring(kit, BRUMA, cornered=True).play("block*90", "forward+special")
    assert ring.foe.x < ring.me.x and RULES.wall - ring.foe.x > 300 * PIXEL
