import pytest

from game.lab.bench.fighter.life_gaps import LifeGaps
from game.lab.spar import Round


@pytest.mark.parametrize(
    ("mean", "sd", "published_p"), [(1.20, 18.32, 0.72), (9.23, 37.13, 0.18), (-52.73, 10.92, 0)]
)
def test_the_significance_test_gives_the_papers_p_values(mean, sd, published_p):
    spread = sd * (29 / 30) ** 0.5
    leads = LifeGaps(Round(n, (mean + spread * (-1) ** n, 0), 0, [], None) for n in range(30))
    assert leads.sd == pytest.approx(sd)
    assert leads.p_value == pytest.approx(published_p, abs=0.006)
