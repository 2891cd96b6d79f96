from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.adaptive import MovePicker

ranks = st.floats(1, 13)
values = st.lists(st.integers(-50, 50) | st.sampled_from([-1003, -1001]), min_size=1, max_size=7)


def picks(values, times=300, **options):
    picker = MovePicker(**{"win": 1000, "seed": 0, **options})
    return [picker.pick(values) for _ in range(times)]


@given(values, ranks, st.sampled_from([995, 1004, inf]))
def test_it_takes_the_best_win_at_any_rank(others, rank, win):
    assert set(picks([*others, 990, win], 5, level=rank)) == {len(others) + 1}


@given(values, ranks, st.integers(0, 60))
def test_no_mistake_is_worse_than_the_limit(values, rank, limit):
    assert all(values[move] >= max(values) - limit for move in picks(values, 9, level=rank, max_loss=limit))


def test_each_weaker_rank_gives_up_more_and_only_the_weak_half_overlooks_a_loss():
    values = np.array([9, 8, 5, 1, -6, -1001])
    played = {rank: values[picks(values, level=rank)] for rank in range(1, 14, 2)}
    means = [each.mean() for each in played.values()]
    assert means[0] == 9 and all(np.diff(means) < 0)
    assert [rank for rank, each in played.items() if -1001 in each] == [9, 11, 13]


def test_the_scale_of_the_values_does_not_matter():
    values = np.array([9.0, 8, 5, 1, -6, -1001])
    assert picks(values, level=5) == picks(values / 1024, level=5, win=1000 / 1024)


def test_it_picks_keys_and_never_an_illegal_move():
    assert set(picks({"e4": 1, (2, 3): 0, "no": -inf}, level=13)) == {"e4", (2, 3)}
    assert MovePicker(None).pick(np.array([nan, 1, 5], np.float32), mask=[0, 1, 0]) == 1
    assert set(picks([0, -inf], level=13, win=inf)) == {0, 1}
    assert set(picks([-inf, -inf], win=inf)) == {0, 1}


def test_the_level_follows_results_within_the_band():
    picker, levels = MovePicker(1, band=(6, 9)), []
    for result in (1, 1, 1, 0, -1):
        picker.finish(result)
        levels.append(picker.level)
    assert levels == [8, 9, 9, 9, 8]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: MovePicker(0), "above 0"),
        (lambda: MovePicker(1, max_loss=-1), "max_loss"),
        (lambda: MovePicker(1, level=nan), "level"),
        (lambda: MovePicker(1).pick([]), "no move"),
        (lambda: MovePicker(1).pick([0, nan]), "NaN"),
        (lambda: MovePicker(1).pick([[0, 1]]), "a number for each"),
        (lambda: MovePicker(1).pick([0, 1], mask=[1]), "mask has 1"),
        (lambda: MovePicker(1).finish(1000), "-1 to 1"),
    ],
)
def test_bad_input_is_refused_by_name(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
