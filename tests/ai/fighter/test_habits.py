import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.fighter import Action, Stance, Window
from ai.fighter.habits import NOTHING, Habit, HabitMemory, Moment
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.players import make_player
from tests.fight.shipped import CONTENT, ROSTER, RULES

SOLA = ROSTER["sola"]


def after(deeds):
    memory = HabitMemory()
    for deed in deeds:
        memory.note(Moment.NEAR, deed)
    return memory.habit(Moment.NEAR)


def test_a_habit_is_told_with_its_count():
    habit = after(["Throw"] * 9 + ["Jump"] * 9 + ["Sweep"] * 4 + ["Jump"] + ["Sweep"] * 2)
    assert str(habit) == "Sweep up close: 6 of 7"


def test_two_deeds_in_turn_are_a_habit():
    assert str(after(["Jump"] * 9 + ["Throw", "Sweep"] * 20)) == "Sweep or Throw up close: 40 of 40"


@pytest.mark.parametrize(
    "deeds",
    [
        ["Sweep"] * 4,
        ["Sweep", "Throw", "Jump"] * 20,
        ["Sweep", "Throw"] * 10,
        ["Sweep"] * 99 + ["Jump"] * 3,
        [NOTHING] * 9,
    ],
)
def test_too_few_mixed_or_dropped_deeds_are_no_habit(deeds):
    assert after(deeds) is None


@given(st.lists(st.sampled_from(["Sweep", "Sweep", "Sweep", "Jump"]), max_size=200))
def test_the_count_is_true(deeds):
    if habit := after(deeds):
        named = [deed for deed in deeds[-habit.total :] if deed in habit.deed.split(" or ")]
        assert len(named) == habit.count > habit.total / 2


class WakeUpSweeper:
    reaction_frames = 0

    def act(self, seen):
        if seen.window is not Window.GROUND:
            return Action.STAND
        if seen.distance > seen.reach.crouching[Action.STRONG_KICK] - 0.3:
            return Action.APPROACH
        waits = seen.foe.stance is Stance.KNOCKED_DOWN and not 0 < seen.foe.busy < 9
        return Action.STRONG_KICK if seen.me.crouching and not waits else Action.CROUCH


def test_it_notices_a_sweep_as_it_gets_up_and_answers_it_at_its_weakest_rank():
    agent, answered = make_player(CONTENT, "rank:13", SOLA, 1), {}

    def watch(fight, events):
        if agent.decision and agent.decision.answering:
            answered[id(agent.decision)] = agent.decision

    for _ in range(5):
        play_round((agent, WakeUpSweeper()), (SOLA, SOLA), RULES, watch)
    habit = agent.player.habits.habit(Moment.MY_GET_UP)
    assert habit == Habit(Moment.MY_GET_UP, "Sweep", habit.count, habit.total) and habit.count >= 6
    assert len(answered) > 20
    assert sum(decision.place < 2 for decision in answered.values()) > len(answered) / 2
