import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.assault.modes.campaign import CampaignProgress, campaign_progress, lasting_rank, record_mission
from game.assault.modes.score import MissionResult
from game.assault.rules.level import Objective, Setting, problems, to_text
from game.saves import open_saves
from tests.assault.shipped import (
    CAMPAIGN,
    generate,
    load_level,
    new_session,
    parse,
)

DUEL = parse("P....E..")


def finished(session):
    while not session.mission.outcome:
        session.step()
    return session


def test_the_campaign_covers_every_objective_and_setting():
    levels = [load_level(name) for name in CAMPAIGN.missions]
    assert len(levels) == 12
    assert {level.objective for level in levels} == set(Objective)
    assert {level.setting for level in levels} == set(Setting)


def test_a_win_and_the_rank_are_there_after_a_restart():
    session = finished(new_session(DUEL, bot="veteran"))
    with open_saves() as saves:
        record_mission(saves.profile, session, CAMPAIGN.missions[0], moves_rank=True)
    with open_saves() as saves:
        progress = campaign_progress(saves.profile)
        assert (progress.next_mission(CAMPAIGN), progress.medals(CAMPAIGN)) == (CAMPAIGN.missions[1], 2)
        assert lasting_rank(saves.profile) == pytest.approx(session.level_rank)


def test_a_squad_switched_to_greedy_sets_no_record():
    session = new_session(DUEL, bot="veteran")
    session.planner = "greedy"
    with open_saves() as saves:
        record_mission(saves.profile, finished(session), CAMPAIGN.missions[0], moves_rank=True)
        assert not campaign_progress(saves.profile).records


def test_medals_add_up_over_attempts_and_one_mission_may_be_skipped():
    fast, careful = (
        MissionResult(True, 50, 3, 9, 900, 7, True, False),
        MissionResult(True, 99, 0, 9, 500, 7, False, True),
    )
    progress = CampaignProgress().with_win(CAMPAIGN.missions[0], fast).with_win(CAMPAIGN.missions[0], careful)
    assert (progress.medals(CAMPAIGN), progress.records[CAMPAIGN.missions[0]].score) == (2, 900)
    assert [CampaignProgress().is_open(CAMPAIGN, name) for name in CAMPAIGN.missions[:2]] == [True, False]
    assert [progress.is_open(CAMPAIGN, name) for name in CAMPAIGN.missions[:4]] == [True, True, True, False]


def test_a_stronger_squad_is_worth_more():
    strong, weak = (
        finished(new_session(DUEL, bot="still", rank=rank, locked=True)).result() for rank in (1, 13)
    )
    assert strong.score == pytest.approx(2 * weak.score, rel=0.02)


@given(st.integers(0, 999_999), st.integers(1, 60))
def test_a_generated_level_is_playable_and_fixed_by_its_seed(seed, stage):
    level = generate(seed, stage)
    assert not problems(level)
    assert parse(to_text(level)) == generate(seed, stage)


def test_squads_grow_past_thirty():
    assert [len(generate(0, stage).waves[-1]) for stage in (1, 10)] == [4, 32]
