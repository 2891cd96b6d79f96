"""Getting up is a guess for both: a search over the attacks on a fallen fighter, and the answers to them."""

from itertools import product

import pytest

from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.frame_data import FOLLOW_UP_KEYS
from game.fight.rules.state import BLOCK, State
from game.fight.rules.step import step
from game.fight.training.input_script import parse, script_for
from tests.fight.rules.ring import KITS, Ring
from tests.fight.shipped import RULES

UP_AT = {True: RULES.early_rise_frames, False: RULES.knocked_down_frames}  # by whether it rises early
LEAD = 30  # frames that the attacker has before the foe meets the floor
AHEAD = 4  # frames before it is up that the foe begins its answer, which the buffer keeps
LATENESS = (-2, 0, 4, RULES.grab_protection_frames + 1, 14)  # of a strike, from the foe's first free frame
FREE_ANSWERS = (
    "block*60",
    "down+block*60",
    "escape",
    "down+throw",
    "up*8",
    "forward*8",
    "fast_punch",
    "special",
)


def answers(kit):
    reversals = [script_for(key) for key, move in kit.moves.items() if move.invulnerable]
    return [*FREE_ANSWERS, *reversals]


def attacks(kit):
    """Each move, timed for each rise; over a trap, too, if the fighter has one; and a block that punishes."""
    traps = [script_for(key) for key, move in kit.moves.items() if move.trap_frames and not move.ex]
    for (key, move), rise, late, setup in product(kit.moves.items(), UP_AT.values(), LATENESS, ("", *traps)):
        if not (key.startswith("air") or key in FOLLOW_UP_KEYS or move.parry):
            press, first = parse(script_for(key, kit)), parse(setup)
            wait = LEAD + rise + RULES.get_up_frames + late - move.startup - len(press)
            yield first + [0] * (wait - len(first)) + press
    yield "bait"


def fallen(kit, foe_kit):
    ring = Ring(kit, foe_kit, cornered=True)
    ring.foe.enter(State.KNOCKED_DOWN, 1000)
    return ring.fight


def gets_through(start, attack, early, answer):
    """Whether the riser is hit before it has hit back, or the attack has come to nothing."""
    fight, bait = start.copy(), attack == "bait"
    me, foe = fight.fighters
    up = LEAD + UP_AT[early] + RULES.get_up_frames
    theirs = [0] * LEAD + [b.UP * early] + [0] * (up - LEAD - 1 - AHEAD)
    theirs += parse("down+block*60" if answer == "escape" else answer, -1)
    for frame in range(up + (150 if bait else 60)):
        if frame == LEAD:
            foe.enter(State.KNOCKED_DOWN, RULES.knocked_down_frames)
        held = theirs[frame] if frame < len(theirs) else b.DOWN | b.BLOCK
        if foe.state is State.THROWN and answer == "escape":
            held = b.THROW
        mine = _bait(me, foe) if bait else attack[frame] if frame < len(attack) else 0
        for event in step(fight, (mine, held)):
            if event.kind is Kind.HIT:
                return event.side == 0
    return False


def _bait(me, foe):
    """Block a strike or jump a grab, and hit it as it recovers."""
    move = foe.move
    if move and move.guard == "grab" and foe.clock < move.startup + move.active:
        return b.UP
    spent = foe.state is State.LAND or (move and not foe.y and foe.clock > move.startup + move.active)
    if me.state is State.JUMP:
        return b.STRONG_KICK if me.vy < 0 and me.y < 15000 else 0
    return b.STRONG_PUNCH if spent and me.state <= BLOCK else b.BLOCK


def unanswerable(kit, foe_kit, answers=FREE_ANSWERS):
    start = fallen(kit, foe_kit)
    return [
        attack
        for attack, early in product(attacks(kit), UP_AT)
        if all(gets_through(start, attack, early, answer) for answer in answers)
    ]


PAIRS = list(zip(KITS, [*KITS[1:], KITS[0]], strict=True))


@pytest.mark.parametrize(("kit", "foe_kit"), PAIRS, ids=lambda kit: kit.key)
def test_every_attack_has_an_answer_that_costs_no_mana_whenever_the_foe_rises(kit, foe_kit):
    assert not unanswerable(kit, foe_kit)


@pytest.mark.parametrize(("kit", "foe_kit"), list(product(KITS, KITS)), ids=lambda kit: kit.key)
def test_every_answer_loses_to_some_attack(kit, foe_kit):
    start, tried = fallen(kit, foe_kit), list(attacks(kit))[::-1]
    for early, answer in product(UP_AT, answers(foe_kit)):
        winner = next((attack for attack in tried if gets_through(start, attack, early, answer)), None)
        assert winner, (early, answer)
        tried.insert(0, winner)  # it is likely to beat the next too


def test_a_fighter_who_could_only_block_would_have_no_answer_to_throws():
    last_buttons = {attack[-1] & b.ATTACKS for attack in unanswerable(*KITS[:2], FREE_ANSWERS[:2])}
    assert last_buttons == {b.THROW}
