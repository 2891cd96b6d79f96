import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.adaptive import Corrections, Examples, Step, ValueNetwork, fit, lambda_returns


def examples(rng, count=2000):
    """An option is worth 1 if it points the way that the state does, and else -1."""
    states, options = (rng.choice([-1, 1], (count, size)).astype(np.float32) for size in (3, 2))
    return Examples(states, options, states[:, 0] * options[:, 0])


def test_it_learns_values_that_depend_on_both_state_and_option():
    rng = np.random.default_rng(0)
    network, unseen = ValueNetwork.untrained(3, 2, rng), examples(rng)
    assert np.abs(network.values(unseen.states, unseen.options) - unseen.targets).mean() > 0.8
    fit(network, examples(rng), 0.01, 20, rng)
    assert network.values(unseen.states, unseen.options) == pytest.approx(unseen.targets, abs=0.1)


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(1)
    network, batch = (
        ValueNetwork(3, 2, ValueNetwork.untrained(3, 2, rng).weights.astype(float)),
        examples(rng, 9),
    )
    direction = rng.normal(size=network.weights.shape)

    def error(distance):
        moved = ValueNetwork(3, 2, network.weights + distance * direction)
        return np.mean((moved.values(batch.states, batch.options) - batch.targets) ** 2) / 2

    slope = network.gradient(batch.states, batch.options, batch.targets) @ direction
    assert slope == pytest.approx((error(1e-7) - error(-1e-7)) / 2e-7, rel=1e-4)


def test_a_network_comes_back_from_bytes_and_from_another_process_able_to_learn():
    rng = np.random.default_rng(2)
    network, batch = ValueNetwork.untrained(3, 2, rng), examples(rng, 5)
    for twin in (ValueNetwork.from_bytes(3, 2, network.to_bytes()), pickle.loads(pickle.dumps(network))):
        assert (twin.values(batch.states, batch.options) == network.values(batch.states, batch.options)).all()
        twin.weights[:] = 0
        assert not twin.values(batch.states, batch.options).any()


@pytest.mark.parametrize("damage", [lambda d: d[:-4], lambda d: d[:-1], lambda d: b"\xff" * len(d)])
def test_damaged_weights_are_refused(damage):
    with pytest.raises(ValueError, match=r"weights|size"):
        ValueNetwork.from_bytes(
            3, 2, damage(ValueNetwork.untrained(3, 2, np.random.default_rng(0)).to_bytes())
        )


def test_a_return_passes_back_a_later_surprise_but_not_the_cost_of_exploring():
    explored = Step(value=-4, state_value=10, reward=-2)
    assert lambda_returns([Step(0, 0, reward=1, elapsed=2), explored], 0.5, 0.5) == [1 + (10 + 1) / 4, -2]


@given(st.lists(st.floats(-9, 9), min_size=1, max_size=9))
def test_with_a_whole_trace_and_no_discount_a_return_is_the_sum_of_what_followed(rewards):
    steps = [Step(3, 3, reward) for reward in rewards]
    assert lambda_returns(steps, 1, 1) == pytest.approx(
        [sum(rewards[n:]) for n in range(len(rewards))], abs=1e-9
    )


def test_corrections_learn_what_did_better_than_the_rest_and_fade():
    corrections = Corrections()
    corrections.learn([(7, 0), (7, 1)], [-8, -12], rate=0.5)
    assert corrections.rows == {7: {0: 1, 1: -1}}
    corrections.fade(0.5, negligible=0.6)
    assert corrections.rows == {7: {0: 0.5, 1: -0.5}}
    corrections.fade(0.5, negligible=0.6)
    assert corrections.rows == {}


def test_only_the_largest_corrections_are_kept():
    assert Corrections({1: {0: 0.1, 1: -3}, 2: {0: 2}}).largest(2).rows == {1: {1: -3}, 2: {0: 2}}
