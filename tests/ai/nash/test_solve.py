from itertools import islice, pairwise, product
from math import prod

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ai.nash import OutOfTime, regret, solve, to_nfg
from ai.nash.lemke_howson import follow_pivot_paths
from ai.nash.logit import follow_logit_paths
from ai.nash.supports import enumerate_supports, first_pure

PENNIES = np.array([[[1, -1], [-1, 1]], [[-1, 1], [1, -1]]])


def zero_sum(rows):
    return np.array([rows, -np.array(rows)])


def regret_by_hand(table, strategies):
    gains = []
    for player, own in enumerate(table):
        values = np.zeros(len(strategies[player]))
        for profile in product(*map(range, own.shape)):
            others = [strategies[other][action] for other, action in enumerate(profile) if other != player]
            values[profile[player]] += prod(others) * own[profile]
        gains.append(values.max() - values @ strategies[player])
    return max(gains)


@st.composite
def hard_games(draw):
    """With no pure equilibrium if one is soon found, and often full of ties."""
    shape = draw(st.sampled_from([(2, 3), (10, 10), (7, 2), (3, 1, 3), (3, 3, 3), (2, 3, 2, 3), (3,) * 5]))
    levels = draw(st.sampled_from([2, 4, 10**6]))
    rng = np.random.default_rng(draw(st.integers(0, 2**32 - 1)))
    for _ in range(100):
        table = rng.integers(levels, size=(len(shape), *shape))
        table[-1] = -table[:-1].sum(axis=0)
        if first_pure(table) is None:
            break
    return table * draw(st.sampled_from([1e-9, 1.0, 1e9]))


@settings(max_examples=30)
@given(hard_games())
def test_random_games_are_solved(table):
    found = solve(table)
    assert all(mix.min() >= 0 and mix.sum() == pytest.approx(1) for mix in found.strategies)
    assert regret_by_hand(table, found.strategies) <= 1e-9 * np.ptp(table)
    assert found.regret <= 1e-9 * np.ptp(table)


@pytest.mark.parametrize(
    ("payoffs", "expected"),
    [
        pytest.param([[[3, 0], [5, 1]], [[3, 5], [0, 1]]], [[0, 1], [0, 1]], id="prisoner's dilemma"),
        pytest.param(zero_sum([[3, -1], [-2, 1]]), [[3 / 7, 4 / 7], [2 / 7, 5 / 7]], id="uneven pennies"),
        pytest.param(
            zero_sum([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]), [[1 / 3] * 3] * 2, id="rock paper scissors"
        ),
        pytest.param(
            zero_sum([[1, -1], [-1, 1], [-2, -2]]), [[0.5, 0.5, 0], [0.5, 0.5]], id="a dominated action"
        ),
        pytest.param(zero_sum(np.eye(12)), [[1 / 12] * 12] * 2, id="full supports"),
        pytest.param(PENNIES * 1e308, [[0.5, 0.5]] * 2, id="huge payoffs"),
        pytest.param(np.zeros((2, 2, 2)), [[1, 0], [1, 0]], id="all ties"),
        pytest.param([[1, 3, 2]], [[0, 1, 0]], id="one player"),
        pytest.param([[[7]], [[7]]], [[1], [1]], id="one action each"),
    ],
)
def test_known_games(payoffs, expected):
    for found, mix in zip(solve(payoffs).strategies, expected, strict=True):
        assert found == pytest.approx(mix)


@pytest.mark.parametrize("search", [enumerate_supports, follow_logit_paths])
def test_either_search_solves_three_player_pennies_alone(search):
    a, b, c = np.indices((2, 2, 2))
    table = np.array([(a == b) * (1 + a) / 2, b == c, c != a], dtype=float)
    strategies = next(filter(None, search(table)))
    assert regret_by_hand(table, strategies) < 1e-9


@pytest.mark.parametrize("levels", [2, 10**6])
@pytest.mark.parametrize("shape", [(2, 2), (3, 17), (25, 4), (40, 40)])
@pytest.mark.parametrize("opposed", [False, True])
def test_pivoting_solves_a_two_player_game_alone(shape, levels, opposed):
    table = np.random.default_rng(shape).integers(levels, size=(2, *shape)) / (levels - 1)
    if opposed:
        table[1] = 1 - table[0]
    strategies = next(filter(None, islice(follow_pivot_paths(table), 500)))
    assert regret_by_hand(table, strategies) < 1e-9


def test_regret_is_the_best_deviation():
    assert regret(PENNIES, [[1, 0], [1, 0]]) == 2
    with pytest.raises(ValueError, match="add up to 1"):
        regret(PENNIES, [[1, 1], [1, 0]])


@pytest.mark.parametrize(
    ("payoffs", "cause"),
    [
        (3, "shape"),
        (np.zeros((3, 2, 2)), "shape"),
        (np.zeros((2, 0, 2)), "at least one action"),
        ([[[1, 2], [3]], [[1, 2], [3, 4]]], "rectangular"),
        ([["a", "b"]], "real numbers"),
        ([[1j, 2]], "real numbers"),
        ([[np.nan, 1]], "NaN"),
        ([[np.inf, 1]], "finite"),
        (np.broadcast_to(0.0, (2, 10**5, 10**5)), "too large"),
    ],
)
def test_a_bad_game_is_refused(payoffs, cause):
    with pytest.raises(ValueError, match=cause):
        solve(payoffs)


def test_the_search_gives_up_at_its_deadline():
    with pytest.raises(OutOfTime):
        solve(PENNIES, budget_ms=0)


def test_nfg_lists_the_first_players_actions_fastest_in_plain_decimals():
    text = to_nfg([[[1e-7, 2], [3, 4]], [[-0.0, 0.1], [1e17, 8]]], 'a "game"', ["A", "B"], ["ud", "lr"])
    assert text.splitlines() == [
        r'NFG 1 R "a \"game\"" { "A" "B" }',
        '{ { "u" "d" } { "l" "r" } }',
        '""',
        "",
        "0.0000001 0",
        "3 100000000000000000",
        "2 0.1",
        "4 8",
    ]


def read_label_as_gambit(text):
    """The quoted label that `text` starts with. Gambit unescapes a quote, and keeps other backslashes."""
    label = ""
    for before, character in pairwise(text):
        if before == "\\":
            label += character if character == '"' else before + character
        elif character == '"':
            return label
        elif character != "\\":
            label += character
    return None


@given(st.text('a\\" ', max_size=6))
@example(r"C:\games")
def test_an_nfg_label_reads_back_the_same_or_is_refused(label):
    try:
        text = to_nfg(PENNIES, label, "AB", ["ht", "ht"])
    except ValueError:
        assert label.endswith("\\") or "\\\\" in label or '\\"' in label
    else:
        assert read_label_as_gambit(text.removeprefix("NFG 1 R ")) == label
