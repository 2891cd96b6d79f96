from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.adaptive import Learner, Learning, ValueTable, by_rank, by_softmax


def taught(rewards, table=None, rounds=50):
    """A one-step game in state 7, in which each action always earns its reward."""
    learner = Learner(ValueTable(3) if table is None else table)
    for _ in range(rounds):
        for action, reward in rewards.items():
            learner.rank(7, [0, 1, 2], 0)
            learner.commit(action)
            learner.finish(reward)
    return learner.table


def test_actions_are_ranked_by_what_they_earned():
    ranked = Learner(taught({0: 1, 1: 5, 2: -2})).rank(7, [0, 1, 2], 0)
    assert ranked == [(5, 1), (1, 0), (-2, 2)]


def test_only_allowed_actions_are_ranked():
    assert [action for _, action in Learner(taught({0: 1, 1: 5, 2: -2})).rank(7, [0, 2], 0)] == [0, 2]
    with pytest.raises(ValueError, match="allowed"):
        Learner(ValueTable(3)).rank(7, [], 0)


def test_the_two_values_assume_the_best_and_the_worst_play_afterwards():
    learner = Learner(taught({0: 10, 1: 0, 2: -10}), Learning(discount=0.5))
    learner.rank(1, [0], 0)
    learner.commit(0)
    learner.rank(7, [0, 1, 2], 0, reward=1, elapsed=2)
    row = learner.table.row(1)
    assert (row.best[0], row.worst[0]) == (1 + 10 / 4, 1 - 10 / 4)
    assert learner.rank(1, [0], weakness=0.5) == [(1, 0)]


def test_a_spill_moves_the_untried_actions_with_the_tried():
    learner = Learner(ValueTable(3), Learning(spill=0.5))
    learner.rank(7, [0, 1, 2], 0)
    learner.commit(1)
    learner.finish(-4)
    assert learner.table.row(7).best == learner.table.row(7).worst == [-2, -4, -2]


def test_a_table_survives_saving_and_a_copy_learns_alone():
    table = ValueTable.from_bytes(taught({0: 1, 1: 5}).to_bytes())
    taught({0: 100}, table.copy())
    assert table.row(7).best == [1, 5, 0]


def test_what_was_learned_fades_back_to_what_was_loaded():
    table = taught({0: 9}, ValueTable.from_bytes(taught({0: 1}).to_bytes()), rounds=400)
    assert table.row(7).best[0] == pytest.approx(9, abs=0.01)
    table.fade(0.25)
    assert table.row(7).best[0] == pytest.approx(7, abs=0.01)


@given(st.integers(0, 300), st.binary(max_size=6))
def test_damaged_bytes_load_or_are_refused_clearly(place, junk):
    data = taught({0: 1}, rounds=1).to_bytes()
    try:
        table = ValueTable.from_bytes(data[:place] + junk + data[place + 3 :])
    except ValueError as error:
        assert "not a value table" in str(error)
    else:
        assert len(table) <= 1


@given(st.integers(1, 30), st.floats(0, 1))
def test_a_rank_averages_to_its_fraction_of_the_list(count, weakness):
    rng = Random(0)
    places = [by_rank(count, weakness, rng) for _ in range(400)]
    assert max(places) - min(places) <= 1
    assert sum(places) / len(places) == pytest.approx(weakness * (count - 1), abs=0.1)


def test_softmax_strays_to_near_values_but_not_far_ones():
    rng = Random(0)
    assert {by_softmax([5, 4.9, -20], 0, 0.25, rng) for _ in range(100)} == {0, 1}
