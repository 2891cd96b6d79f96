"""What must hold whatever the two players press."""

from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.physics import closest_gap
from game.fight.rules.state import FULL_LIFE, State
from game.fight.rules.step import step
from tests.fight.rules.ring import KITS, Ring, mashing
from tests.fight.shipped import ROSTER, RULES

LONGEST_STATE_FRAMES = 120
FRAMES = 900


def names(kits):
    return "-".join(kit.key for kit in kits)


def opening(kits, seed):
    """Close together, so that much happens; in turn mid-ring, in the corner, and near the end."""
    fight = Ring(*kits, gap=160, cornered=seed % 3 == 1, time_limit=FRAMES - 100).fight
    if seed % 3 == 2:
        fight.p1.life = fight.p2.life = FULL_LIFE // 10
    return fight


def check_frame(fight, lives_before):
    first, second = fight.fighters
    assert closest_gap(first, second) <= (second.x - first.x) * fight.order <= RULES.widest_gap
    assert (first.state is State.THROWN) <= (second.state is State.THROWING)
    assert (second.state is State.THROWN) <= (first.state is State.THROWING)
    for fighter, life_before in zip(fight.fighters, lives_before, strict=True):
        assert 0 <= fighter.life <= life_before <= FULL_LIFE
        assert 0 <= fighter.mana <= RULES.full_mana
        assert abs(fighter.x) <= RULES.wall and fighter.y >= 0
        assert not fighter.y or fighter.state in (State.JUMP, State.ATTACK, State.LAUNCHED)
        assert fighter.state <= State.BLOCK or fighter.clock < LONGEST_STATE_FRAMES or not fighter.life
        assert fighter.life or fight.outcome


def check_round(fight, inputs):
    for buttons in inputs:
        lives = fight.p1.life, fight.p2.life
        over = fight.outcome
        step(fight, buttons)
        check_frame(fight, lives)
        assert not over or (fight.outcome is over and lives == (fight.p1.life, fight.p2.life))
    for _ in range(2 * LONGEST_STATE_FRAMES):
        step(fight, (0, 0))
    assert not fight.projectiles
    for fighter in fight.fighters:
        assert fighter.state is (State.STAND if fighter.life else State.KNOCKED_DOWN)


@pytest.mark.parametrize("kits", list(product(KITS, KITS)), ids=names)
def test_random_buttons_never_overlap_stick_or_leave_range(kits):
    for turn in range(3):
        seed = 3 * (kits[0].order * 10 + kits[1].order) + turn
        check_round(opening(kits, seed), mashing(seed, FRAMES))


@given(
    st.tuples(st.sampled_from(KITS), st.sampled_from(KITS)),
    st.integers(0, 2),
    st.lists(st.tuples(*[st.integers(0, 2 * b.SUPER - 1)] * 2, st.integers(1, 20)), max_size=30),
)
def test_any_chords_at_all_keep_the_fight_sound(kits, seed, chords):
    check_round(opening(kits, seed), [chord[:2] for chord in chords for _ in range(chord[2])])


def test_the_random_buttons_reach_every_state_and_event():
    states, kinds = set(), set()
    for seed in range(1000):
        if (states, kinds) == (set(State), set(Kind)):
            break
        fight = opening((ROSTER["chispa"], ROSTER["toro"]) if seed % 4 else (KITS[0], KITS[0]), seed)
        for buttons in mashing(seed, FRAMES):
            kinds |= {event.kind for event in step(fight, buttons)}
            states |= {fight.p1.state, fight.p2.state}
    assert states == set(State)
    assert kinds == set(Kind)


def reflected(fight):
    """Left becomes right."""
    fighters = tuple(
        replace(
            f,
            x=-f.x,
            facing=-f.facing,
            vx=-f.vx,
            slide=-f.slide,
            heading=-f.heading,
            jump_heading=-f.jump_heading,
            buffered_dash=-f.buffered_dash,
            held=b.mirrored(f.held),
            buffered_with=b.mirrored(f.buffered_with),
            stick=tuple((b.mirrored(way), frame) for way, frame in f.stick),
        )
        for f in fight.fighters
    )
    shots = [replace(shot, x=-shot.x, facing=-shot.facing) for shot in fight.projectiles]
    return replace(fight, fighters=fighters, projectiles=shots, order=-fight.order)


def swapped(fight):
    """Player one becomes player two."""
    outcome = fight.outcome
    if outcome and outcome.winner is not None:
        outcome = replace(outcome, winner=1 - outcome.winner)
    return replace(
        fight,
        fighters=(replace(fight.p2, side=0), replace(fight.p1, side=1)),
        projectiles=[replace(shot, side=1 - shot.side) for shot in fight.projectiles],
        order=-fight.order,
        outcome=outcome,
    )


def shots_by_side(fight):
    return replace(fight, projectiles=sorted(fight.projectiles, key=lambda shot: shot.side))


def check_mirrors(kits, seed):
    fight = opening(kits, seed)
    mirror, swap = reflected(fight), swapped(fight)
    for first, second in mashing(seed, FRAMES):
        events = step(fight, (first, second))
        step(mirror, (b.mirrored(first), b.mirrored(second)))
        step(swap, (second, first))
        if events:
            assert reflected(mirror) == fight
            assert shots_by_side(swapped(swap)) == shots_by_side(fight)


@pytest.mark.parametrize("kits", list(combinations_with_replacement(KITS, 2)), ids=names)
def test_mirrored_inputs_give_the_mirrored_fight_bit_for_bit(kits):
    for turn in range(3):
        check_mirrors(kits, 3 * (kits[0].order * 10 + kits[1].order) + turn)


def test_twins_who_mirror_each_other_draw(kit):
    fight = Ring(kit, gap=160, time_limit=FRAMES).fight
    for buttons, _ in mashing(kit.order, FRAMES):
        step(fight, (buttons, b.mirrored(buttons)))
        assert (fight.p1.x, fight.p1.life) == (-fight.p2.x, fight.p2.life)
    assert fight.p1.life < FULL_LIFE
    assert fight.outcome.winner is None


def checksums(fight, inputs):
    return [fight.checksum() for buttons in inputs if step(fight, buttons)]


def test_the_same_inputs_give_the_same_fight_and_others_do_not():
    first, again, other = (checksums(opening(KITS[:2], 0), mashing(seed, FRAMES)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_copy_plays_on_alike_and_leaves_the_original_alone():
    fight = Ring(*KITS[:2], gap=600).play("fireball wait*30", "up+forward*4").fight
    twin, before = fight.copy(), fight.checksum()
    assert twin.projectiles and twin == fight
    future = checksums(twin, mashing(5, 300))
    assert fight.checksum() == before != twin.checksum()
    assert checksums(fight, mashing(5, 300)) == future


def test_the_checksum_notices_any_number_that_changes():
    fight = Ring(*KITS[:2], gap=600).play("fireball wait*30").fight
    sums = [fight.checksum()]
    for thing in (fight, *fight.fighters, *fight.projectiles):
        for name in thing.__slots__:
            if isinstance(value := getattr(thing, name), int) and name not in (
                "time_limit",
                "motions",
                "buffered_with",
            ):
                setattr(thing, name, value + 1)
                sums.append(fight.checksum())
    assert len(set(sums)) == len(sums) > 40
