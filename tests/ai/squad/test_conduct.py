"""How a squad behaves over a whole assault."""

from dataclasses import replace
from math import inf

import pytest

from ai.squad import Move, Npc, Planner, Stage
from ai.squad.simulation import play_turn
from tests.ai.squad.scenes import FIGURE_1, beside, drawn, played


def at_rest(turns):
    return all(move is Move.WAIT for turn in turns[-5:] for move in turn.moves)


def run_until(planner, player, npcs, done, limit=80):
    for _ in range(limit):
        turn = play_turn(planner, player, npcs)
        npcs = turn.npcs
        if done(turn):
            return turn
    pytest.fail(f"not within {limit} turns")


def charging_on_figure_1():
    board, player, npcs = drawn(FIGURE_1)
    planner = Planner(board, budget_ms=inf)
    return planner, player, run_until(planner, player, npcs, lambda turn: turn.charge_starts).npcs


def test_the_papers_story():
    _, player, _ = scene = drawn(FIGURE_1)
    turns = played(scene, 40)
    charge = next(number for number, turn in enumerate(turns) if any(turn.seen))
    (_, north), (_, south), _ = turns[charge].tiles
    assert north < 4 < 6 < south
    assert turns[charge - 1].moves == [Move.WAIT] * 3
    assert turns[charge - 1].stages == [Stage.POSTED] * 3
    assert turns[charge].breaking_cover == (0, 1, 2)
    assert all(all(turn.seen) for turn in turns[charge:])
    assert beside(turns[-1], player) == 3
    assert at_rest(turns)


@pytest.mark.parametrize(
    ("drawing", "fit"),
    [
        pytest.param("EEE......P..", 1, id="corridor"),
        pytest.param("EE.....P.....EE", 2, id="corridor, both ends"),
        pytest.param("EE..X..... EE.....P.. EE..X.....", 4, id="doorway"),
        pytest.param("EEE.XXXXX ........X XXXXXXX.X XXP.....X", 1, id="dead end"),
        pytest.param("XXXXXX..X EEE....PX XXXXXXXXX", 2, id="a side that lies beyond another"),
        pytest.param("EEE........ .XXXXXXXXX. .....P.....", 2, id="ring"),
        pytest.param("EEE....... EEE....... .......P.. ..........", 4, id="no cover"),
        pytest.param("EE..G.X..... EE.......P.. L.....X.....", 4, id="past a gunner and a lurker"),
        pytest.param("E..X... E..X.P. E..X...", 0, id="no way to the player"),
    ],
)
def test_as_many_as_fit_arrive_and_then_all_stand_still(drawing, fit):
    scene = drawn(drawing)
    turns = played(scene, 45)
    assert beside(turns[-1], scene[1]) == fit
    assert at_rest(turns)


def test_a_greedy_squad_too_shuffles_round_to_a_side_that_lies_beyond_two_others():
    scene = drawn("EEE..XXX XXXX.P.X XXXX...X")
    turns = played(scene, 30, kind="greedy-idle")
    assert beside(turns[-1], scene[1]) == 3
    assert at_rest(turns)


def test_a_gunner_stops_short_and_a_lurker_stays_hidden():
    board, player, _ = scene = drawn(FIGURE_1.replace("2", "G").replace("3", "L"))
    turns = played(scene, 45)
    rusher, gunner, lurker = (board.distances(player)[y, x] for x, y in turns[-1].tiles)
    assert (rusher, 3 <= gunner <= 6, 4 <= lurker <= 9) == (1, True, True)
    assert turns[-1].seen == [True, True, False]
    assert at_rest(turns)


def test_one_that_is_found_at_close_quarters_attacks():
    turn = played(drawn("....X.... .P.E..... ....X...E"), 1)[0]
    assert (turn.moves[0], turn.stages[0]) == (Move.LEFT, Stage.CHARGING)
    assert turn.stages[1] is not Stage.CHARGING


def test_a_regrouped_squad_hides_and_charges_together_again():
    planner, player, npcs = charging_on_figure_1()
    planner.regroup()
    hidden = run_until(planner, player, npcs, lambda turn: not any(turn.seen))
    assert len(run_until(planner, player, hidden.npcs, lambda turn: turn.charge_starts).breaking_cover) == 3


def test_a_squad_that_is_called_in_charges_before_it_is_ready():
    board, player, npcs = drawn(FIGURE_1)
    planner = Planner(board, budget_ms=inf)
    turn = play_turn(planner, player, npcs)
    assert not turn.charge_starts
    planner.charge()
    turn = play_turn(planner, player, turn.npcs)
    assert len(turn.breaking_cover) == 3
    assert play_turn(planner, player, turn.npcs).stages == [Stage.CHARGING] * 3


def test_a_charge_that_loses_half_its_number_falls_back():
    board, player, npcs = drawn(FIGURE_1.replace("...2", "4..2"))
    planner = Planner(board, budget_ms=inf)
    survivors = run_until(planner, player, npcs, lambda turn: turn.charge_starts).npcs[:2]
    assert play_turn(planner, player, survivors).stages == [Stage.MOVING] * 2


def test_a_later_wave_gathers_for_a_charge_of_its_own():
    planner, player, npcs = charging_on_figure_1()
    wave = [Npc(7, (0, 0)), Npc(8, (28, 13)), Npc(9, (0, 5))]
    second = run_until(planner, player, npcs + wave, lambda turn: turn.charge_starts)
    assert sorted(second.breaking_cover) == [7, 8, 9]


def test_a_shoved_npc_finds_its_way_back_and_the_rest_wait_for_it():
    board, player, npcs = drawn(FIGURE_1)
    planner = Planner(board, budget_ms=inf)
    first, *rest = run_until(planner, player, npcs, lambda turn: set(turn.stages) == {Stage.POSTED}).npcs
    shoved = [replace(first, tile=(10, 1)), *rest]
    assert len(run_until(planner, player, shoved, lambda turn: turn.charge_starts).breaking_cover) == 3


def test_a_hunter_takes_no_post_and_nobody_waits_for_it():
    board, player, (first, *rest) = drawn(FIGURE_1)
    turns = played((board, player, [replace(first, hunts=True), *rest]), 40)
    assert {(turn.stages[0], turn.posts[0]) for turn in turns} == {(Stage.HUNTING, None)}
    assert next(turn for turn in turns if turn.charge_starts).breaking_cover == (1, 2)
    assert beside(turns[17], player) == 1
    assert beside(turns[-1], player) == 3


def test_a_squad_arrives_from_the_far_end_of_a_maze():
    rows = [("." * 40, "X" * 39 + ".", "." * 40, "." + "X" * 39)[y % 4] for y in range(29)]
    scene = drawn(" ".join(["P" + rows[0][1:], *rows[1:-1], rows[-1][:-3] + "EEE"]))
    turns = played(scene, 640)
    assert scene[0].distances(scene[1]).clip(max=999)[28, 39] > 600
    assert beside(turns[-1], scene[1]) == 1
    assert at_rest(turns)
