"""The turn's solver against the full payoff table, and that table against the terms' definitions."""

from itertools import product
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai import nash
from ai.squad import KINDS, Move, Planner
from tests.ai.squad.scenes import FIGURE_1, drawn, played, scenes

NO_PURE_ON_TURN_3 = """
XXX.......21
..........X3
...........X
............
.......P....
XX.........X
XX.........X
"""


def table_regret(turn):
    strategies = [chances[legal] for chances, legal in zip(turn.mixture, turn.game.legal_moves, strict=True)]
    return nash.regret(turn.game.table(), strategies)


def pure_equilibria(table):
    stable = [own >= own.max(axis=player, keepdims=True) - 1e-9 for player, own in enumerate(table)]
    return [tuple(profile) for profile in np.argwhere(np.all(stable, axis=0))]


def payoff_by_hand(s, me, moves):
    """One NPC's payoff from one joint move, term by term, with no arrays of NPCs."""
    move, weights, rest = moves[me], s.npcs[me].role.weights, [i for i in range(s.size) if i != me]
    ends = [Move(pick).apply(npc.tile) for pick, npc in zip(moves, s.npcs, strict=True)]
    steps = [s.board.distances(s.player)[y, x] for x, y in ends]
    peers = [steps[i] for i in rest if steps[i] < 10**6]
    (dx, dy), (last_x, last_y) = Move(move).step, Move(s.last_moves[me]).step
    values = {
        "aggression": s.progress[me, move],
        "safety": -min(s.threat[me, move] / (1 + sum(s.exposed[i, moves[i]] for i in rest)), 3),
        "balance": -abs(steps[me] - np.mean(peers)) if peers and steps[me] < 10**6 else 0,
        "ambition": s.restless * (s.progress[me, move] > 0),
        "personal_space": min([7, *(s.board.distances(ends[me])[ends[i][::-1]] for i in rest)]),
        "inertia": (1 + dx * last_x + dy * last_y) / 2 if (dx or dy) and (last_x or last_y) else 0,
        "error": np.random.default_rng(s.seed).random((s.size, 5))[me, move],
    }
    swaps = any(ends[i] == s.npcs[me].tile and ends[me] == s.npcs[i].tile for i in rest)
    clashes = move != Move.WAIT and (swaps or ends.count(ends[me]) > 1)
    return sum(weights[name] * value for name, value in values.items()) - 10_000 * clashes


@settings(max_examples=20)
@given(scenes(most=3), st.integers(1, 8))
def test_the_table_holds_the_weighted_sum_of_the_terms(scene, turns):
    game = played(scene, turns)[-1].game
    expected = [
        [payoff_by_hand(game.situation, npc, moves) for moves in product(*game.legal_moves)]
        for npc in range(game.size)
    ]
    assert game.table().reshape(game.size, -1) == pytest.approx(np.array(expected))


@given(scenes(most=5), st.sampled_from(["nash", "paper"]))
def test_a_solved_turn_is_an_equilibrium_of_the_full_table(scene, kind):
    for turn in played(scene, 6, kind=kind):
        assert turn.method != "greedy"
        assert table_regret(turn) <= 1e-6
        assert turn.regret <= 1e-6


@given(scenes(), st.sampled_from(["greedy-idle", "greedy-repeat"]))
def test_a_greedy_turn_reports_its_true_regret(scene, kind):
    for turn in played(scene, 4, kind=kind):
        assert turn.regret == pytest.approx(table_regret(turn))


@given(scenes(most=14), st.sampled_from(KINDS), st.sampled_from([0, 2]))
def test_no_planner_shares_a_tile_swaps_or_walks_through_anything(scene, kind, budget_ms):
    board, player, npcs = scene
    for turn in played(scene, 6, kind=kind, budget_ms=budget_ms):
        ends = {npc.tile: end for npc, end in zip(npcs, turn.tiles, strict=True)}
        assert len({player, *turn.tiles}) == len(npcs) + 1
        assert all(map(board.is_floor, turn.tiles))
        assert not any(end != start and ends.get(end) == start for start, end in ends.items())
        assert all(ends[npc.tile] == npc.tile for npc in npcs if npc.stunned)
        npcs = turn.npcs


def test_a_turn_with_no_pure_equilibrium_is_played_mixed():
    turns = [played(drawn(NO_PURE_ON_TURN_3), 3, seed=seed)[-1] for seed in range(12)]
    turn = turns[0]
    assert not pure_equilibria(turn.game.table())
    assert turn.method == "mixed"
    assert table_regret(turn) <= 1e-6
    assert turn.regret <= 1e-6
    assert len({tuple(each.moves) for each in turns}) > 1


def test_of_holding_and_charging_the_higher_total_is_played():
    turn = next(turn for turn in played(drawn(FIGURE_1), 20) if turn.charge_starts)
    table = turn.game.table()
    totals = sorted(table.sum(axis=0)[profile] for profile in pure_equilibria(table))
    assert totals[0] < totals[-1] == pytest.approx(turn.payoffs[range(3), turn.moves].sum())


def test_the_papers_planner_plays_the_first_equilibrium_of_the_table():
    for turn in played(drawn(FIGURE_1), 14, kind="paper"):
        first = pure_equilibria(turn.game.table())[0]
        assert turn.moves == [legal[index] for legal, index in zip(turn.game.legal_moves, first, strict=True)]


def test_with_no_time_every_turn_is_greedy():
    turns = played(drawn(FIGURE_1), 5, budget_ms=0)
    assert {(turn.method, turn.why_greedy) for turn in turns} == {("greedy", "out of time")}


@pytest.mark.parametrize(("kind", "follower"), [("greedy-idle", Move.WAIT), ("greedy-repeat", Move.RIGHT)])
def test_greedy_assumes_that_the_one_ahead_waits_or_goes_on(kind, follower):
    board, player, npcs = drawn("21.......P")
    planner = Planner(board, budget_ms=inf)
    npcs = planner.plan(player, npcs).npcs
    planner.kind = kind
    turn = planner.plan(player, npcs)
    assert (turn.moves, turn.why_greedy) == ([Move.RIGHT, follower], "chosen")
