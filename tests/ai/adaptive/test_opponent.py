import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.adaptive import Opponent, RankController


def trained():
    """On a game in which each action pays its own number."""
    opponent = Opponent(5, seed=0)
    with opponent.training():
        for _ in range(200):
            opponent.reward(opponent.act(0))
            opponent.finish(0)
            opponent.evaluate(1)
    return opponent


@pytest.mark.parametrize(("rank", "action"), [(1, 4), (4, 3), (7, 2), (13, 0)])
def test_it_plays_the_action_that_its_rank_points_to(rank, action):
    opponent = trained()
    opponent.controller = RankController(band=(rank, rank))
    opponent.learner.learns = False
    assert {opponent.act(0) for _ in range(50)} == {action}


def test_training_wanders_over_the_ranks_and_leaves_the_level_alone():
    opponent = Opponent(2, seed=0, controller=RankController(level=4))
    with opponent.training():
        ranks = {opponent.evaluate(1) for _ in range(50)}
        opponent.finish(1)
    assert {1, 13} < ranks
    assert opponent.controller.level == opponent.controller.rank == 4


def test_rewards_add_up_and_stop_at_the_end_of_a_contest():
    opponent = Opponent(1)
    opponent.act(7)
    opponent.reward(2)
    opponent.reward(3)
    opponent.finish(0)
    opponent.reward(100)
    opponent.act(8)
    opponent.finish(0)
    assert [opponent.learner.table.row(state).best for state in (7, 8)] == [[5], [0]]


@given(st.sets(st.integers(0, 4), min_size=1), st.integers(0, 99))
def test_a_mask_and_a_list_allow_the_same(allowed, seed):
    mask = np.array([action in allowed for action in range(5)], np.int8)
    listed, masked = Opponent(5, seed), Opponent(5, seed)
    with listed.training(), masked.training():
        for state in np.arange(10):
            action = listed.act(state, np.flatnonzero(mask))
            assert action == masked.act(state, mask=mask)
            assert type(action) is int and action in allowed


@pytest.mark.parametrize(
    "arguments",
    [
        {"allowed": []},
        {"allowed": [2]},
        {"allowed": [-1]},
        {"allowed": [1, 1]},
        {"allowed": [True, False]},
        {"allowed": np.array([True, False])},
        {"mask": [0, 0]},
        {"mask": [1]},
        {"mask": [1, 1], "allowed": [0]},
        {"state": 0.5},
        {"state": (1, 2)},
        {"state": 2**63},
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(ValueError):
        Opponent(2).act(**{"state": 0, **arguments})


def test_a_reward_that_would_spoil_the_table_is_refused():
    with pytest.raises(ValueError, match="finite"):
        Opponent(2).reward(float("nan"))


def test_a_saved_opponent_comes_back_with_its_values_and_level(tmp_path):
    saved, loaded = trained(), Opponent(5, controller=RankController(margin=0.1))
    saved.finish(-1)
    saved.save(tmp_path / "foe")
    loaded.load(tmp_path / "foe")
    assert loaded.controller.rank == saved.controller.level < 7
    assert loaded.controller.margin == 0.1
    assert loaded.learner.table.row(0) == saved.learner.table.row(0)
    assert [path.name for path in tmp_path.iterdir()] == ["foe"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a saved opponent"),
        (lambda data: data[:18], "not a value table"),
        (lambda data: data[:-1], "not a value table"),
        (lambda data: data[:8] + b"\2" + data[9:], "format 2"),
        (lambda data: data, "5 actions, not 3"),
    ],
)
def test_a_file_that_does_not_fit_changes_nothing(tmp_path, spoil, cause):
    path, opponent = tmp_path / "foe", Opponent(3)
    trained().save(path)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ValueError, match=cause):
        opponent.load(path)
    assert len(opponent.learner.table) == 0
