import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.state import BLOCK, FULL_LIFE, PIXEL, State
from game.fight.training.dummy import Behaviour, Rising, facing_right
from game.fight.training.input_script import parse
from game.fight.training.lesson import BASICS, DEFENCE, NEAR, Lesson
from game.fight.training.room import Room, Spot
from tests.fight.modes.sessions import SOLA
from tests.fight.shipped import CONTENT, ROSTER, RULES

WALK_UP = "forward*90 "
CHAIN = "fast_punch wait*8 strong_punch wait*20"


def room_with(behaviour=Behaviour.STAND, kit=SOLA):
    room = Room((kit, SOLA), RULES)
    room.dummy.behaviour = behaviour
    return room


def play(room, script):
    return [event for held in parse(script) for event in room.step(held)]


def kinds(events, side=0):
    return [event.kind for event in events if event.side == side and event.kind in (Kind.HIT, Kind.BLOCKED)]


@pytest.mark.parametrize(
    ("behaviour", "stun"), [(Behaviour.STAND, "hit_stun"), (Behaviour.BLOCK, "block_stun")]
)
def test_frame_advantage_is_the_stun_less_what_is_left_of_the_move(behaviour, stun):
    room, jab = room_with(behaviour), SOLA.moves["stand_fast_punch"]
    play(room, WALK_UP + "fast_punch wait*30")
    assert room.meters.advantage == getattr(jab, stun) - (jab.active - 1 + jab.recovery)
    assert room.meters.blocked == (behaviour is Behaviour.BLOCK)


def test_combo_damage_is_the_life_lost_and_the_life_comes_back():
    room = room_with()
    play(room, WALK_UP + CHAIN)
    assert (room.meters.hits, room.meters.damage) == (2, FULL_LIFE - room.fight.p2.life)
    play(room, "wait*120")
    assert room.fight.p2.life == FULL_LIFE


@pytest.mark.parametrize("kit", ROSTER.values(), ids=ROSTER)
def test_a_blocking_dummy_picks_the_right_height(kit):
    for attack in (
        "strong_kick",
        "down+fast_kick",
        "down+strong_kick",
        "fireball",
        "forward+strong_kick",
        "up*4 wait*30 strong_kick",
    ):
        events = play(room_with(Behaviour.BLOCK, kit), f"forward*130 wait*20 {attack} wait*70")
        assert kinds(events) == [Kind.BLOCKED], attack


def test_blocking_after_a_hit_tells_a_combo_from_two_hits():
    assert kinds(play(room_with(Behaviour.BLOCK_AFTER_HIT), WALK_UP + CHAIN)) == [Kind.HIT, Kind.HIT]
    late = "fast_punch wait*24 strong_kick wait*30"
    assert kinds(play(room_with(Behaviour.BLOCK_AFTER_HIT), WALK_UP + late)) == [Kind.HIT, Kind.BLOCKED]


def test_the_dummy_repeats_a_recording_from_either_side():
    room = room_with()
    room.dummy.record()
    assert kinds(play(room, "left*90 strong_kick wait*40"), side=1) == [Kind.HIT]
    room.reset()
    room.fight.p1.x, room.fight.p2.x = room.fight.p2.x, room.fight.p1.x
    assert kinds(play(room, "wait*131"), side=1) == [Kind.HIT]


@given(
    st.lists(st.integers(0, 2 * b.SUPER - 1), max_size=40),
    st.sampled_from(Behaviour),
    st.sampled_from(Spot),
)
def test_a_reset_leaves_nothing_behind(mashing, behaviour, spot):
    used, fresh = room_with(behaviour), room_with(behaviour)
    for room in (used, fresh):
        room.dummy.recorded, room.spot = parse("forward*20 fast_kick wait*9"), spot
    play(used, WALK_UP + "fast_punch wait*8 strong_punch wait*9")
    for held in mashing:
        used.step(held)
    for room in (used, fresh):
        room.reset()
        play(room, WALK_UP + CHAIN)
    assert (used.fight, used.meters, used.history) == (fresh.fight, fresh.meters, fresh.history)


def test_nobody_is_ever_knocked_out():
    room = room_with()
    assert kinds(play(room, "super wait*80 " * 30)).count(Kind.HIT) >= 10
    assert room.fight.outcome is None


ANSWERS = (
    *("wait", "fast_kick", "strong_punch", "block*60", "down*3 down+strong_kick", "forward*20 throw"),
    *("fireball", "up+forward*4 wait*28 strong_kick", "forward*20 " + CHAIN, "super"),
)


def test_a_slow_pupil_who_does_as_told_finishes_the_lesson_in_two_minutes():
    lesson, reading = Lesson(CONTENT), "wait*200"
    fight = lesson.room.fight

    def do(script):
        for held in parse(script):
            lesson.step(facing_right(held, fight.p1))

    for number, answer in enumerate(ANSWERS):
        do(reading)
        while lesson.number == number and fight.frame < 120 * 60:
            gap = abs(fight.p1.x - fight.p2.x)
            far = gap > (330 * PIXEL if answer.startswith(("up", "fireball")) else NEAR)
            if answer.startswith("up") and gap < 260 * PIXEL:
                do("back")
            else:
                do(
                    "wait"
                    if lesson.praise or fight.p1.state > BLOCK
                    else "forward"
                    if far
                    else f"{answer} wait*40"
                )
    assert lesson.finished and len(ANSWERS) == len(BASICS)


def approach_and(script):
    return lambda me, foe: "forward" if abs(me.x - foe.x) > NEAR else f"{script} wait*60"


# What a pupil does, from what it sees.
DEFENCES = (
    lambda me, foe: "down+block",
    lambda me, foe: "block",
    lambda me, foe: "wait*6 down+strong_punch down*30" if foe.vy < 0 else "down",
    lambda me, foe: "wait*6 throw" if me.state is State.THROWN else "wait",
    lambda me, foe: "up*30" if me.state is State.LAUNCHED else "wait",
    lambda me, foe: "wait*16 down+throw wait*40" if foe.move and not foe.clock else "wait",
    lambda me, foe: "back*3 wait*3 back*3 wait*30",
    approach_and("forward+special"),
    approach_and("block+special"),
    approach_and("forward*10 down+strong_punch wait*44 strong_kick"),
)


def test_a_pupil_who_does_as_told_finishes_the_lesson_on_defence_in_two_minutes():
    lesson = Lesson(CONTENT, DEFENCE)
    fight = lesson.room.fight
    for number, answer in enumerate(DEFENCES):
        script = "wait*200"
        while lesson.number == number and fight.frame < 120 * 60:
            for held in parse(script):
                lesson.step(facing_right(held, fight.p1))
            script = "wait" if lesson.praise else answer(*fight.fighters)
    assert lesson.number == len(DEFENCES) == len(DEFENCE)


def test_a_dummy_that_blocks_at_random_stops_some_strings_whole_and_takes_the_others_whole():
    room = room_with(Behaviour.BLOCK_AT_RANDOM)
    results = {tuple(kinds(play(room, f"{WALK_UP} {CHAIN} wait*30"))) for _ in range(12)}
    assert results == {(Kind.HIT, Kind.HIT), (Kind.BLOCKED, Kind.BLOCKED)}


def risings(rising, kit, times=1):
    """For each knock-down, whether the dummy rose early, and the moves that it hit a meaty attack with."""
    room, found = Room((SOLA, kit), RULES), set()
    room.dummy.rising = rising
    for _ in range(times):
        events = play(room, WALK_UP * 2 + "down+strong_kick wait*50")
        while room.fight.p2.state is not State.GET_UP:
            events += play(room, "forward")
        events += play(room, "forward*12 wait strong_punch wait*150")
        hits = tuple(event.move.ex for event in events if event.side == 1 and event.kind is Kind.HIT)
        found.add((any(event.kind is Kind.RISE for event in events), hits))
    return found


@pytest.mark.parametrize("kit", ROSTER.values(), ids=ROSTER)
def test_the_dummy_gets_up_as_it_is_told(kit):
    assert risings(Rising.LATE, kit) == {(False, ())}
    assert risings(Rising.EARLY, kit) == {(True, ())}
    assert risings(Rising.REVERSAL, kit) == {(False, (True,))}


def test_a_dummy_that_gets_up_at_random_does_each():
    assert risings(Rising.AT_RANDOM, SOLA, 12) >= {(False, ()), (True, ()), (False, (True,))}


@pytest.mark.parametrize("tasks", [BASICS, DEFENCE], ids=["basics", "defence"])
def test_the_lesson_does_not_pass_by_itself(tasks):
    lesson = Lesson(CONTENT, tasks)
    for number in range(len(tasks)):
        for _ in range(300):
            lesson.step(0)
        assert (lesson.number, lesson.count) == (number, 0)
        lesson.skip()


def test_a_blocking_dummy_stops_a_low_shot_while_its_thrower_kicks_the_air():
    room = room_with(Behaviour.BLOCK, ROSTER["toro"])
    assert kinds(play(room, "back*40 fireball wait*54 up*3 wait*3 strong_kick wait*90")) == [Kind.BLOCKED]
