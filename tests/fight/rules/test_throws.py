import pytest

from game.fight.rules.events import Kind
from game.fight.rules.frame_data import Guard
from game.fight.rules.state import FULL_LIFE, State
from game.fight.training.input_script import script_for
from tests.fight.rules.ring import KITS, Ring
from tests.fight.shipped import RULES

GRABS = [(kit, move) for kit in KITS for move in kit.moves.values() if move.guard is Guard.GRAB]


@pytest.mark.parametrize("block", ["block", "back", "down+block", "down+back"])
def test_a_throw_beats_any_block_and_knocks_down(kit, block):
    ring = Ring(kit, cornered=True).play("throw wait*80", f"{block}*80")
    assert ring.foe.life == FULL_LIFE - kit.moves["throw"].damage
    assert ring.foe.state is State.KNOCKED_DOWN


@pytest.mark.parametrize("late", [1, RULES.escape_frames, RULES.escape_frames + 1])
def test_a_throw_can_be_escaped_for_ten_frames(kit, late):
    ring = Ring(kit).play("throw")
    ring.until_event(Kind.GRAB)
    ring.play("wait*60", f"wait*{late - 1} throw")
    assert len(ring.events(Kind.ESCAPE, 1)) == (ring.foe.life == FULL_LIFE) == (late <= 10)


def test_an_escape_parts_the_two_and_frees_them_together(kit):
    ring = Ring(kit).play("throw")
    gap = ring.gap
    ring.until_event(Kind.GRAB)
    ring.play("wait", "throw").until_free(ring.me)
    assert ring.foe.state is State.STAND and ring.gap > gap


@pytest.mark.parametrize("late", [0, 2])
def test_two_throws_at_once_break(kit, late):
    ring = Ring(kit).play("throw wait*60", f"wait*{late} throw")
    assert len(ring.events(Kind.ESCAPE)) == 1 and not ring.events(Kind.HIT)


def test_a_strike_beats_a_throw_in_the_same_frame(kit):
    ahead = kit.moves["stand_strong_kick"].startup - kit.moves["throw"].startup
    ring = Ring(kit).play(f"wait*{ahead} throw wait*60", "strong_kick")
    assert ring.me.life < ring.foe.life == FULL_LIFE


def test_a_jump_avoids_a_throw(kit):
    ring = Ring(kit).play("throw wait*30", f"wait*{kit.moves['throw'].startup} up")
    assert not ring.events(Kind.GRAB)


def test_a_throw_cannot_catch_an_outstretched_limb(kit):
    kick = kit.moves["stand_strong_kick"]
    ring = Ring(kit, gap=kick.box.far + kit.width // 2 + 2)
    ring.play(f"wait*{kick.startup} throw wait*30", "strong_kick")
    assert ring.moves(Kind.SWING) == ["throw"] and not ring.events(Kind.GRAB)


def test_a_fighter_cannot_be_thrown_as_it_gets_up(kit):
    ring = Ring(kit, cornered=True).play("down+strong_kick")
    ring.until(lambda: ring.foe.state is State.GET_UP, mine="forward")
    ring.until(lambda: ring.foe.duration - ring.foe.clock <= kit.moves["throw"].startup, mine="forward")
    assert not ring.play("throw wait*40").events(Kind.GRAB)
    assert ring.play("throw wait*10").events(Kind.GRAB)


@pytest.mark.parametrize(("kit", "move"), GRABS, ids=[move.name for _, move in GRABS])
def test_a_grab_can_be_neither_blocked_nor_escaped(kit, move):
    ring = Ring(kit).play(script_for(move.key), "block")
    ring.until_event(Kind.GRAB, theirs="block")
    assert ring.play("wait*70", "throw").foe.life == FULL_LIFE - move.damage


def test_a_stunned_fighter_cannot_be_grabbed(kit):
    for state in (State.HIT_STUN, State.BLOCK_STUN):
        ring = Ring(kit)
        ring.foe.enter(state, 30)
        assert not ring.play("throw wait*20").events(Kind.GRAB)
