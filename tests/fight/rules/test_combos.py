"""Chains, cancels, damage scaling, and the limit on combos."""

import msgspec
import pytest

from game.fight.rules.events import Kind
from game.fight.rules.frame_data import MANA_MOVES
from game.fight.rules.state import FULL_LIFE
from game.lab.combos import LOOP_HITS, best_combo, best_combos
from tests.fight.rules.ring import GROUND_NORMALS, KITS, Ring, script_for
from tests.fight.shipped import RULES

FAST = [key for key in GROUND_NORMALS if "fast" in key]
STRONG = [key for key in GROUND_NORMALS if "strong" in key]


def string(kit, keys, theirs="wait", **ring):
    """Each move is asked for as the last one connects."""
    ring = Ring(kit, **ring)
    for key in keys[:-1]:
        ring.play(script_for(key), theirs).until_event(Kind.HIT, Kind.BLOCKED, theirs=theirs)
        ring.thaw(theirs=theirs)
    return ring.play(f"{script_for(keys[-1])} wait*150", f"{theirs}*150")


def cut_short(kit, ring):
    starts = ring.frames(Kind.ATTACK)
    first = kit.moves[ring.moves()[0]]
    return len(starts) > 1 and starts[1] - starts[0] < first.frames + first.hit_stop


@pytest.mark.parametrize("fast", FAST)
@pytest.mark.parametrize("theirs", ["wait", "down+block"])
def test_fast_attacks_chain_into_strong_ones_and_nothing_else(kit, fast, theirs):
    for key in (*GROUND_NORMALS, "throw", "fireball"):
        assert cut_short(kit, string(kit, [fast, key], theirs)) == (key in STRONG)


@pytest.mark.parametrize("strong", STRONG)
def test_strong_attacks_but_the_sweep_cancel_into_specials_and_nothing_else(kit, strong):
    for key in ("fireball", "special", "super", "throw", "stand_fast_punch", "stand_strong_kick"):
        allowed = key in MANA_MOVES and not kit.moves[strong].knocks_down
        assert cut_short(kit, string(kit, [strong, key])) == allowed


def test_the_chance_to_cancel_ends_just_after_the_active_frames(kit):
    frames = kit.moves["stand_strong_punch"].active - 1 + RULES.cancel_frames
    for late in (frames - 1, frames):
        ring = Ring(kit).play("strong_punch")
        ring.until_event(Kind.HIT)
        ring.thaw()
        assert cut_short(kit, ring.play(f"wait*{late} fireball")) == (late < frames)


def test_a_miss_cannot_be_cut_short(kit):
    for key, follow in (("stand_fast_punch", "strong_punch"), ("stand_strong_punch", "fireball")):
        move = kit.moves[key]
        ring = Ring(kit, gap=800).play(f"{script_for(key)} wait*{move.startup} {follow} wait*40")
        assert all(frame in (1, 1 + move.frames) for frame in ring.frames(Kind.ATTACK))


@pytest.mark.parametrize("fast", FAST)
def test_every_fast_attack_makes_a_true_combo_with_the_strong_punch(kit, fast):
    assert [hit.combo for hit in string(kit, [fast, "stand_strong_punch"]).events(Kind.HIT)] == [1, 2]


@pytest.mark.parametrize("cornered", [False, True])
def test_a_strong_attack_and_a_special_make_a_combo_whose_damage_scales_down(kit, cornered):
    def damages(keys):
        return [hit.damage for hit in string(kit, keys, cornered=cornered).events(Kind.HIT)]

    def scaled(keys):
        return [
            kit.moves[key].damage * percent // 100
            for key, percent in zip(keys, RULES.combo_scaling, strict=False)
        ]

    strings = [[strong, last] for strong in STRONG for last in ("fireball", "special")]
    assert any(damages(keys) == scaled(keys) for keys in strings)


def test_scaling_falls_to_a_floor_of_35_percent(kit):
    damages = []
    for earlier_hits in range(20):
        ring = Ring(kit)
        ring.foe.combo = earlier_hits
        damages.append(FULL_LIFE - ring.play("strong_kick wait*20").foe.life)
    assert damages == sorted(damages, reverse=True)
    assert damages[-1] == kit.moves["stand_strong_kick"].damage * 35 // 100


def test_scaling_starts_afresh_once_the_foe_is_free(kit):
    ring = Ring(kit).play("fast_punch wait*40 forward*20 fast_punch wait*20")
    assert [hit.damage for hit in ring.events(Kind.HIT)] == [kit.moves["stand_fast_punch"].damage] * 2


def test_a_search_finds_many_routes_none_above_40_percent_and_no_loop(kit):
    """In the corner, where most can follow. `python -m tests.fight.rules.combos` searches everywhere."""
    widest = max(KITS, key=lambda foe_kit: foe_kit.width)
    found, most_hits = best_combos(kit, widest, RULES, cornered=True, stride=12, grain=100)
    after_the_opener = {combo.route[1:] for combo in found if len(combo.route) > 1}
    assert len(after_the_opener) >= 8
    assert max(found).damage <= FULL_LIFE * 40 // 100
    assert most_hits < LOOP_HITS


def test_the_search_does_find_a_loop_that_is_put_there():
    kit = KITS[0]
    jab = msgspec.structs.replace(kit.moves["stand_fast_punch"], push=0)
    jab.hit_stun = jab.frames
    looping = msgspec.structs.replace(kit, moves=kit.moves | {jab.key: jab})
    assert best_combo(looping, kit, RULES, cornered=True, stride=8, grain=100)[1] >= LOOP_HITS
