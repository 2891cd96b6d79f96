import json
from statistics import median

import pytest

from game.lab.bench.squad import paper, scaling, suite


@pytest.mark.parametrize("npcs", suite.SQUADS)
def test_a_clump_spreads_out_charges_together_and_arrives(npcs):
    trials = suite.trials(0, 12, npcs, "nash", [1.6], clump=True)
    assert all(trial.arrived for trial in trials)
    assert sum(trial.together for trial in trials) >= 11
    assert median(trial.span for trial in trials) >= 90


def test_a_walking_player_is_reached():
    assert all(trial.arrived for trial in suite.trials(0, 8, 6, "nash", [1.6], walking=True))


def test_mixed_nerves_break_a_greedy_charge_but_not_an_equilibrium():
    nash, greedy = (suite.trials(0, 5, 3, kind, [1.6, 1.3, 2.1]) for kind in ("nash", "greedy-idle"))
    assert sum(trial.together for trial in nash) == 5 > sum(trial.together for trial in greedy)


@pytest.mark.parametrize("bench", [suite, scaling, paper])
def test_a_quick_run_gives_plain_tables_and_a_plot(bench, tmp_path):
    for table in bench.run(0, tmp_path, quick=True):
        assert len({tuple(row) for row in json.loads(json.dumps(table.rows))}) == 1
    assert len(list(tmp_path.glob("*.png"))) == 1
