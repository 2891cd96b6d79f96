from math import inf

import numpy as np
import pytest

from ai.squad import Move, Npc, Planner, Role, Stage
from game.assault.cpu.habits import HORIZON_SAMPLES, Forecast
from game.assault.cpu.hunting_terms import HuntingTerms
from game.assault.cpu.teamwork_rank import TeamworkRank
from game.assault.rules.inputs import Button, Controls
from game.lab.trial import play_out
from tests.assault.rules.scene import Scene
from tests.assault.shipped import load_level, new_session, parse

LEFT, RIGHT, UP, DOWN, WAIT = Move


def values(term, drawing, heading_for=None):
    """The first enemy's value of each move, if the others wait."""
    mission = Scene(drawing).mission
    path = np.tile(mission.player.tile, (1, HORIZON_SAMPLES + 1, 1))
    path[:, 20:] = heading_for or mission.player.tile
    terms = HuntingTerms(mission, Forecast(path, np.ones(1))).all()
    npcs = [Npc(enemy.id, enemy.tile, Role({term: 1}), hunts=True) for enemy in mission.enemies]
    turn = Planner(mission.level.board, budget_ms=inf, terms=terms).plan(mission.player.tile, npcs)
    return turn.game.shares(np.full(len(npcs), WAIT))[term][0]


@pytest.mark.parametrize(
    ("term", "drawing", "better", "worse"),
    [
        ("surround", "....... .1..... 2...P.. .......", UP, DOWN),
        ("flank", "...1... ....... 2...P.. .......", RIGHT, LEFT),
        ("crossfire", "...1... ....... ..2.P.. .......", RIGHT, WAIT),
        ("exits", "..1.... ....... ...P... ....2..", DOWN, WAIT),
        ("bait", "....... .1.P2.. .......", WAIT, RIGHT),
        ("footing", "....... ~.1P... .......", UP, WAIT),
        ("together", "2..1........P 3.XXXXXXXXXXX", WAIT, RIGHT),
    ],
)
def test_each_term_prefers_what_it_is_named_for(term, drawing, better, worse):
    value = values(term, drawing)
    assert value[better] > value[worse]


def test_cutting_off_prefers_the_way_to_where_the_player_is_going():
    value = values("cut_off", "..1.... ....... P......", heading_for=(5, 2))
    assert value[RIGHT] > value[DOWN] > value[LEFT]


def test_circling_frees_only_steps_that_keep_the_pressure_on():
    assert values("circling", "....... ....1.. ..P.... .......").tolist() == [0, 0.5, 0.5, 0, 0]


@pytest.mark.parametrize(("runs", "hunted"), [(False, False), (True, True)])
def test_the_squad_gathers_against_a_player_who_stands_and_hunts_one_who_runs(runs, hunted):
    session = new_session(load_level("paper-figure-1"), rank=1, locked=True, budget_ms=inf)
    for frame in range(200):
        way = Button.RIGHT if frame // 28 % 2 else Button.LEFT
        session.step(Controls(way if runs else Button.NONE))
    assert [stage is Stage.HUNTING for stage in session.squad.turn.stages] == [hunted] * 3


@pytest.mark.parametrize("rank", [7, 10, 13])
def test_at_no_rank_does_an_enemy_stand_about_in_the_open(rank):
    session = new_session(parse("E" + "." * 11 + "P"), rank=rank, locked=True, budget_ms=inf)
    for _ in range(11 * 20):
        session.step()
    assert session.mission.enemies[0].tile == (11, 0)


def test_the_rank_moves_by_steps_and_keeps_to_the_missions_floor():
    level = parse("weakest rank: 8\nEE.P.EE")
    session = new_session(level, rank=6, budget_ms=inf)
    play_out(session)
    assert set(np.diff(session.rank_history)) <= {-1, 0, 1}
    assert session.rank_history[0] == 6 and max(session.rank_history) == 8


def test_a_floor_leaves_the_lasting_rank_and_a_locked_rank_alone():
    held = TeamworkRank(12.5, locked=False, weakest=9)
    assert (held.rank, held.level) == (9, 12.5)
    assert TeamworkRank(13, locked=True, weakest=9).rank == 13


def test_the_squad_lands_clearly_more_than_a_chase():
    def hits(planner):
        return sum(
            play_out(
                new_session(
                    load_level(name),
                    rank=1,
                    locked=True,
                    bot="novice",
                    planner=planner,
                    budget_ms=inf,
                    health=999,
                    explain=False,
                )
            ).damage
            for name in ("the-pincer", "shield-wall", "keep-moving")
        )

    assert hits("nash") > 1.4 * hits("chase")
