from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.adaptive import Adaptation, FairController

EVALUATIONS = 30


def contest(controller, skill, head_start=0.0):
    """Its final lead over a player who is as good as rank `skill`, in a game with no luck."""
    lead = head_start
    for number in range(1, EVALUATIONS + 1):
        lead += (skill - controller.rank) * controller.adaptation.lead_per_rank / EVALUATIONS
        lead = max(-1, min(1, lead))
        controller.evaluate(lead, number / EVALUATIONS)
    controller.finish(lead)
    return lead


@given(st.floats(1, 13), st.lists(st.floats(-1, 1), max_size=40))
def test_the_rank_moves_by_steps_and_stays_near_the_level(level, leads):
    controller = FairController(level)
    ranks = [controller.rank, *(controller.evaluate(lead, n / 40) for n, lead in enumerate(leads))]
    assert all(abs(a - b) <= 1 + 1e-9 for a, b in pairwise(ranks))
    assert all(1 <= rank <= 13 and abs(rank - level) <= Adaptation().reach + 1e-9 for rank in ranks)


@pytest.mark.parametrize("better_by", [0.5, 1, 2, -1])
def test_it_shrinks_the_gap_but_the_better_player_wins(better_by):
    fair, fixed = (
        contest(FairController(7, adaptation=how), 7 - better_by)
        for how in (Adaptation(), Adaptation(reach=0))
    )
    assert 0.1 < fair / fixed < 0.6


def test_a_large_head_start_is_not_handed_back():
    assert contest(FairController(7), 7, head_start=0.5) > 0.05


@pytest.mark.parametrize("how", [Adaptation(), Adaptation(reach=0), Adaptation(step=13, reach=13)])
@pytest.mark.parametrize("margin", [-0.07, 0, 0.06])
def test_the_level_and_rating_find_the_player_however_it_adapts(how, margin):
    controller = FairController(9, margin, adaptation=how)
    leads = [contest(controller, 4) for _ in range(30)]
    assert (controller.level, controller.rating) == pytest.approx((4, 4), abs=0.1)
    assert leads[-1] == pytest.approx(margin, abs=0.03)
