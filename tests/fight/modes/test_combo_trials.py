import tomllib

import pytest

import assets
from game.fight.training.combo_trials import ComboTrial, TrialAttempt, demonstration, trials_for
from game.fight.training.input_script import parse
from tests.fight.shipped import CONTENT, ROSTER, RULES, basic

WRITTEN = tomllib.loads((assets.ROOT / "fight/combo_trials.toml").read_text(encoding="utf-8"))
SOLA, TORO = ROSTER["sola"], ROSTER["toro"]
CHAIN = ComboTrial("Chain", ("stand_fast_punch", "stand_strong_punch"))


def passes(trial, kits, buttons):
    attempt = TrialAttempt(trial, kits, RULES)
    for held in buttons:
        attempt.step(held)
    return attempt.passed


@pytest.mark.parametrize("kit", ROSTER.values(), ids=ROSTER)
def test_each_fighter_has_eight_trials_that_their_demonstrations_pass(kit):
    kits = kit, TORO if kit is SOLA else SOLA
    trials = trials_for(CONTENT, kits, RULES)
    assert len(trials) == len(WRITTEN[kit.key]["trials"]) >= 8
    for trial, buttons in trials.items():
        assert passes(trial, kits, buttons), trial.title
        assert not passes(trial, kits, buttons[:-1]), trial.title


def test_the_moves_must_be_one_combo_and_in_order():
    assert passes(CHAIN, (SOLA, TORO), parse("fast_punch wait*8 strong_punch wait*30"))
    assert not passes(CHAIN, (SOLA, TORO), parse("fast_punch wait*30 strong_punch wait*30"))
    assert not passes(CHAIN, (SOLA, TORO), parse("strong_punch wait*30 fast_punch wait*30"))


@pytest.mark.parametrize("moves", [("crouch_strong_kick", "stand_fast_punch"), ("lunge", "no_such_move")])
def test_what_cannot_be_done_has_no_demonstration(moves):
    assert demonstration(ComboTrial("Impossible", moves), (SOLA, TORO), RULES) is None


def test_a_fighter_with_no_trials_borrows_those_that_it_can_do():
    vega = basic(SOLA, key="vega")
    trials = trials_for(CONTENT, (vega, SOLA), RULES)
    assert 2 < len(trials) < len(WRITTEN["sola"]["trials"])
