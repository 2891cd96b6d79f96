from functools import partial
from itertools import count
from math import inf, nan

import numpy as np
import pytest

from ai.squad import DEFAULT_WEIGHTS, IS_WAIT, KINDS, JointTerm, Move, Npc, Planner, Role, Term
from ai.squad.simulation import play_turn
from tests.ai.squad.scenes import FIGURE_1, drawn, played


def with_weights(drawing, **weights):
    board, player, npcs = drawn(drawing)
    return board, player, [Npc(npc.id, npc.tile, Role({**DEFAULT_WEIGHTS, **weights})) for npc in npcs]


def moves(turns):
    return [turn.moves for turn in turns]


def test_a_forecast_comes_true_and_changes_nothing():
    board, player, npcs = scene = with_weights(FIGURE_1, error=0.3)
    undisturbed = moves(played(scene, 20))
    planner = Planner(board, budget_ms=inf)
    for number in range(17):
        turn = play_turn(planner, player, npcs)
        npcs = turn.npcs
        assert [turn.moves, *moves(planner.forecast(player, npcs))] == undisturbed[number : number + 4]


def test_tiles_may_be_numpy_integers():
    board, player, npcs = scene = drawn(FIGURE_1)
    from_numpy = board, tuple(np.array(player)), [Npc(npc.id, tuple(np.array(npc.tile))) for npc in npcs]
    assert moves(played(from_numpy, 30)) == moves(played(scene, 30))


def test_the_seed_fixes_the_error_term():
    scene = with_weights(FIGURE_1, error=2.0)
    assert (
        moves(played(scene, 8, seed=1)) == moves(played(scene, 8, seed=1)) != moves(played(scene, 8, seed=2))
    )


def test_posts_are_the_same_when_spread_over_many_frames():
    board, player, npcs = drawn(FIGURE_1)
    planner = Planner(board, budget_ms=0)
    frames = next(frame for frame in range(1, 99) if planner.prepare(player, npcs))
    assert frames > 5
    assert (
        planner.plan(player, npcs).posts
        == Planner(board, budget_ms=inf).plan(player, npcs).posts
        != [None] * 3
    )


@pytest.mark.parametrize("kind", ["nash", "paper"])
def test_wherever_the_deadline_falls_the_search_stops_there(kind):
    methods = set()
    for budget_ms in range(14):
        readings = count()  # each look at this clock takes a millisecond
        clock = partial(lambda readings: next(readings) / 1000, readings)
        for turn in played(drawn(FIGURE_1), 3, kind=kind, budget_ms=budget_ms, clock=clock):
            assert turn.ms <= budget_ms + 4
            assert turn.method == "greedy" or turn.regret <= 1e-6
            methods.add(turn.method)
    assert methods == {"greedy", "pure"}


def test_a_term_of_ones_own_steers_the_squad_and_is_explained():
    scene = with_weights(FIGURE_1, laziness=5.0)
    turn = played(scene, 1, terms=[Term("laziness", lambda situation: IS_WAIT)])[0]
    assert turn.moves == [Move.WAIT] * 3
    assert turn.explain(0).reason == "laziness"
    assert turn.explain(0).terms["laziness"] == (0, 0, 0, 0, 5)


def test_a_joint_term_of_ones_own_sees_the_others_picks():
    def same_column(situation, others):
        return ((others.pick(situation.x) == situation.x[..., None]) & (others.gaps < 7)).sum(axis=-1)

    scene = with_weights("1..... ...... ..2... ...... .....P", aggression=0.0, column=9.0)
    turn = played(scene, 1, terms=[JointTerm("column", same_column)])[0]
    assert turn.game.shares(np.array([Move.RIGHT, Move.LEFT]))["column"][0].tolist()[1:4:2] == [9, 0]


def test_an_explanation_adds_up():
    for turn in played(drawn(FIGURE_1), 14):
        for index in range(3):
            told = turn.explain(index)
            payoffs = turn.game.payoffs(np.array(turn.moves))[index]
            assert [-inf if total is None else total for total in told.totals] == pytest.approx(payoffs)
            assert sum(values[told.move] for values in told.terms.values()) == pytest.approx(payoffs.max())


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_squad_has_an_empty_turn(kind):
    board, player, _ = drawn("P.")
    turn = Planner(board, kind).plan(player, [])
    assert (turn.moves, turn.tiles, turn.seen, turn.stages, turn.regret) == ([], [], [], [], 0)


@pytest.mark.parametrize(
    ("npcs", "cause"),
    [
        ([Npc(0, (2, 0))], "not a floor tile"),
        ([Npc(0, (-1, 0))], "not a floor tile"),
        ([Npc(0, (0, 0))], "one tile"),
        ([Npc(0, (1, 0)), Npc(0, (3, 0))], "same id"),
        ([Npc(0, (1, 0), Role({"agression": 1}))], "no term is named 'agression'"),
        ([Npc(0, (1, 0), Role({"misshapen": 1}))], "'misshapen' gave shape"),
        ([Npc(0, (1, 0), Role({"unreal": 1}))], "not finite: look at unreal"),
    ],
)
def test_a_bad_squad_is_refused_by_name(npcs, cause):
    board, player, _ = drawn("P.X.")
    terms = [Term("misshapen", lambda situation: np.zeros(4)), Term("unreal", lambda situation: nan)]
    with pytest.raises(ValueError, match=cause):
        Planner(board, budget_ms=inf, terms=terms).plan(player, npcs)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kind": "clever"}, "clever"),
        ({"budget_ms": nan}, "budget"),
        ({"terms": [Term("safety", len)]}, "safety"),
    ],
)
def test_a_bad_planner_is_refused_by_name(options, cause):
    with pytest.raises(ValueError, match=cause):
        Planner(drawn("P.")[0], **options)
