"""Frame data, hits, blocks, push-back and trades."""

import pytest

from game.fight.rules.events import Kind
from game.fight.rules.frame_data import MOVE_KEYS, NORMAL_NAMES, Guard
from game.fight.rules.hitboxes import hit_box, hurt_boxes
from game.fight.rules.state import FULL_LIFE, PIXEL, State
from tests.fight.rules.ring import GROUND_NORMALS, KITS, Ring, jump_in, script_for
from tests.fight.shipped import RULES

CONTACT = (Kind.HIT, Kind.BLOCKED)


@pytest.mark.parametrize("key", [*GROUND_NORMALS, "throw"])
def test_a_move_has_its_start_up_active_and_recovery_frames(kit, key):
    move, ring = kit.moves[key], Ring(kit, gap=800).play(script_for(key))
    striking = []
    while ring.me.state is State.ATTACK:
        striking.append(hit_box(ring.me) is not None)
        ring.play("wait")
    # The last frame of recovery ends with the fighter free.
    assert striking == [False] * move.startup + [True] * move.active + [False] * (move.recovery - 1)


@pytest.mark.parametrize("key", GROUND_NORMALS)
@pytest.mark.parametrize("theirs", ["wait", "down"])
def test_every_ground_attack_hits_once_standing_or_crouching(kit, key, theirs):
    move = kit.moves[key]
    ring = Ring(kit).play(f"{script_for(key)} wait*60", f"{theirs}*60")
    assert ring.moves(Kind.HIT) == [key]
    assert ring.frames(Kind.HIT) == [1 + move.startup]
    assert ring.foe.life == FULL_LIFE - move.damage


@pytest.mark.parametrize("name", NORMAL_NAMES)
def test_every_attack_comes_out_in_the_air_once_a_jump(kit, name):
    ring = Ring(kit, gap=800).play(f"up wait*3 {name} wait*30 {name} wait*30")
    assert ring.moves() == [f"air_{name}"]


def test_a_hit_box_reaches_as_far_as_it_says(kit):
    reach = kit.moves["stand_fast_kick"].box.far + kit.width // 2
    assert Ring(kit, gap=reach - 1).play("fast_kick wait*30").events(Kind.HIT)
    assert not Ring(kit, gap=reach + 1).play("fast_kick wait*30").events(Kind.HIT)


def test_an_outstretched_limb_can_be_hit(kit):
    sweep, poke = kit.moves["crouch_strong_kick"], kit.moves["crouch_fast_kick"]
    gap = sweep.box.far + poke.box.far - RULES.limb_tip // PIXEL - 2
    punish = f"wait*{sweep.startup + sweep.active} down+fast_kick wait*20"
    assert Ring(kit, gap=gap).play(punish, "down+strong_kick").moves(Kind.HIT) == [poke.key]
    assert not Ring(kit, gap=gap).play(punish).events(Kind.HIT)


def test_crouching_lowers_the_hurt_box(kit):
    ring = Ring(kit).play("down")
    assert hurt_boxes(ring.me)[0][3] == kit.crouch_height * PIXEL < hurt_boxes(ring.foe)[0][3]


@pytest.mark.parametrize("key", ["stand_fast_punch", "stand_strong_kick", "crouch_fast_kick"])
def test_hit_stop_then_hit_stun_or_block_stun(kit, key):
    move = kit.moves[key]
    block = "down+block" if move.guard is Guard.LOW else "block"
    for theirs, stun in (("wait", move.hit_stun), (block, move.block_stun)):
        ring = Ring(kit).play(script_for(key), theirs)
        ring.until_event(*CONTACT, theirs=theirs)
        frozen = ring.me.clock, ring.foe.x
        assert ring.thaw() == move.hit_stop
        assert (ring.me.clock, ring.foe.x) == frozen
        assert ring.until_free(ring.foe) == stun


def test_a_counter_hit_stuns_for_longer(kit):
    ring = Ring(kit).play("fast_punch", "strong_kick")
    ring.until_event(Kind.HIT)
    ring.thaw()
    assert ring.events(Kind.HIT)[0].counter
    assert ring.until_free(ring.foe) == kit.moves["stand_fast_punch"].hit_stun + RULES.counter_hit_stun


def test_hitting_a_recovery_is_not_a_counter_hit(kit):
    ring = Ring(kit).play("down+block", "down+strong_kick")
    ring.until_event(Kind.BLOCKED, mine="down+block")
    ring.until_free(ring.me)
    ring.play("fast_punch wait*10")
    assert [hit.counter for hit in ring.events(Kind.HIT, 0)] == [False]


@pytest.mark.parametrize("theirs", ["wait", "block"])
def test_push_back_moves_the_defender_or_in_a_corner_the_attacker(kit, theirs):
    middle, corner = Ring(kit), Ring(kit, cornered=True)
    start, gap = middle.me.x, middle.gap
    for ring in (middle, corner):
        ring.play("fast_kick wait*60", f"{theirs}*60")
    assert middle.me.x == start and corner.foe.x == RULES.wall
    assert gap < middle.gap == corner.gap <= gap + kit.moves["stand_fast_kick"].push * PIXEL


@pytest.mark.parametrize("key", GROUND_NORMALS)
def test_blows_in_the_same_frame_trade(kit, key):
    ring = Ring(kit).play(f"{script_for(key)} wait*60", script_for(key))
    assert ring.me.life == ring.foe.life == FULL_LIFE - kit.moves[key].damage


@pytest.mark.parametrize("block", ["block", "back", "down+block", "down+back"])
@pytest.mark.parametrize("key", GROUND_NORMALS)
def test_the_button_or_holding_back_blocks_but_a_low_needs_a_crouch(kit, key, block):
    ring = Ring(kit, cornered=True).play(f"{script_for(key)} wait*40", f"{block}*40")
    gets_through = key in ("crouch_fast_kick", "crouch_strong_kick") and "down" not in block
    assert ring.moves(Kind.HIT if gets_through else Kind.BLOCKED) == [key]
    assert (ring.foe.life < FULL_LIFE) == gets_through


@pytest.mark.parametrize("name", NORMAL_NAMES)
def test_a_jump_in_beats_a_crouching_block_but_not_a_standing_one(kit, name):
    assert jump_in(kit, name, "down+block").moves(Kind.HIT) == [f"air_{name}"]
    assert jump_in(kit, name, "block").moves(Kind.BLOCKED) == [f"air_{name}"]


def test_nobody_blocks_in_the_air(kit):
    ring = Ring(kit).play("down+strong_punch wait*20", "up block*20")
    assert ring.moves(Kind.HIT) == ["crouch_strong_punch"]


@pytest.mark.parametrize("jumper", KITS, ids=lambda kit: kit.key)
@pytest.mark.parametrize("name", ["strong_punch", "strong_kick"])
def test_an_anti_air_beats_a_jump_in_with_frames_to_spare(kit, jumper, name):
    lands = jump_in(jumper, name, "wait", kit).frames(Kind.HIT)[0]
    startup = kit.moves["crouch_strong_punch"].startup
    for early in range(startup - 2, startup + 3):
        ring = jump_in(jumper, name, f"wait*{lands - 1 - early} down+strong_punch wait", kit)
        assert ring.moves(Kind.HIT, 1) == ["crouch_strong_punch"]
        assert ring.foe.life == FULL_LIFE


def test_chip_damage_hurts_but_never_kills(kit):
    for life, left in (
        (FULL_LIFE, FULL_LIFE - kit.moves["fireball"].damage * RULES.chip_percent // 100),
        (2, 1),
    ):
        ring = Ring(kit, gap=300)
        ring.foe.life = life
        ring.play("fireball", "down+block").until_event(Kind.BLOCKED, theirs="down+block")
        assert ring.foe.life == left < life
        assert not ring.fight.outcome


def blocked_then_punished(kit, key, foe_kit, answer):
    """Whether `answer`, on the first frame after blocking `key`, hits someone who is holding block."""
    ring = Ring(kit, foe_kit).play(script_for(key), "down+block")
    ring.until_event(Kind.BLOCKED, theirs="down+block")
    ring.until_free(ring.foe, theirs="down+block")
    ring.until(lambda: not ring.me.y)
    ring.play("down+block*40", answer)
    return bool(ring.events(Kind.HIT, 1))


@pytest.mark.parametrize("key", [key for key in GROUND_NORMALS if "fast" in key])
def test_fast_attacks_are_safe_on_block(kit, key):
    for foe_kit in KITS:
        strikes = [move for move in foe_kit.moves.values() if move.guard is Guard.MID and not move.shot_speed]
        quickest = min(strikes, key=lambda move: move.startup)
        assert not blocked_then_punished(kit, key, foe_kit, script_for(quickest.key))


@pytest.mark.parametrize("key", ["crouch_strong_kick", "fireball", "special", "super"])
def test_sweeps_and_specials_can_be_punished(kit, key):
    if kit.moves[key].guard is Guard.GRAB:
        ring = Ring(kit).play(key, "up")
        ring.thaw(theirs="up")
        ring.until(lambda: ring.foe.vy < 0 and ring.foe.y < kit.height * PIXEL * 3 // 4)
        assert ring.play("block*30", "fast_kick").events(Kind.HIT, 1)
        return
    for foe_kit in KITS:
        assert any(
            blocked_then_punished(kit, key, foe_kit, answer) for answer in ("fast_kick", "down+strong_kick")
        )


def test_a_sweep_knocks_down_and_the_get_up_cannot_be_hit(kit):
    ring = Ring(kit, cornered=True).play("down+strong_kick")
    ring.until_event(Kind.HIT)
    states = []
    while ring.foe.state > State.BLOCK:
        assert not hurt_boxes(ring.foe)
        states += [ring.foe.state] * (ring.foe.state not in states)
        ring.play("forward" if ring.fight.frame % 2 else "down+fast_kick")
    assert states == [State.LAUNCHED, State.KNOCKED_DOWN, State.GET_UP]
    assert len(ring.events(Kind.HIT)) == 1 < len(ring.events(Kind.SWING))


def test_a_fighter_can_block_on_the_first_frame_after_getting_up(kit):
    ring = Ring(kit, cornered=True).play("down+strong_kick")
    ring.until(lambda: ring.foe.state is State.GET_UP, mine="forward")
    ring.until(lambda: ring.foe.duration - ring.foe.clock <= kit.moves["stand_strong_kick"].startup + 3)
    ring.play("strong_kick wait*30", "block*30")
    assert ring.moves(Kind.BLOCKED) == ["stand_strong_kick"]


@pytest.mark.parametrize("key", [key for key in MOVE_KEYS if not key.startswith("air")])
def test_every_move_hurts_a_foe_who_stands_there(kit, key):
    assert set(Ring(kit).play(f"{script_for(key)} wait*150").moves(Kind.HIT)) == {key}
