import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.adaptive import Gains, RankController
from ai.fighter.paper import StepController


def test_it_plays_stronger_when_behind_and_weaker_when_ahead():
    assert RankController().evaluate(-0.1) < 7 < RankController().evaluate(0.1)


def test_a_lead_at_the_margin_changes_nothing():
    assert RankController(level=5, margin=-0.06).evaluate(-0.06) == 5


def test_the_same_lead_matters_more_near_the_end():
    assert RankController().evaluate(0.03, progress=0.9) > RankController().evaluate(0.03, progress=0.1)


def test_with_lateness_an_early_lead_leaves_the_level_alone():
    controller = RankController(gains=Gains(lateness=2))
    assert controller.evaluate(0.3, progress=0) > controller.level == 7


def test_the_next_contest_starts_at_the_level():
    controller = RankController()
    controller.evaluate(0.2, progress=1)
    controller.finish(0.2)
    assert 7 < controller.rank == controller.level


@given(st.lists(st.tuples(st.floats(-1, 1), st.floats(0, 1))), st.integers(1, 13), st.integers(1, 13))
def test_the_rank_stays_in_its_band(readings, a, b):
    low, high = sorted((a, b))
    controller = RankController(band=(low, high))
    for reading in readings:
        assert low <= controller.evaluate(*reading) <= high
    assert low <= controller.level <= high


@pytest.mark.parametrize("lead", [2, float("nan")])
def test_a_lead_out_of_range_is_refused(lead):
    with pytest.raises(ValueError, match="lead"):
        RankController().evaluate(lead)


def test_the_papers_controller_moves_one_step_from_six():
    controller = StepController()
    assert [controller.evaluate(lead) for lead in (-0.01, -0.5, 0, 0.09, 0.1, 0.9)] == [5, 4, 4, 4, 5, 6]
