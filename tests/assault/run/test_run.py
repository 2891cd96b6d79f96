"""A run's stages, choices and records."""

from datetime import date
from math import inf
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.assault.modes.run import records, state
from game.assault.modes.run.boards import check_shapes
from game.assault.modes.run.gear import upgrades, weapons
from game.assault.modes.run.state import Run
from game.assault.replay import verify
from game.assault.rules.level import parse, problems, to_text
from game.content import Content
from game.errors import BadInput
from game.lab.bench.run.stages import repeats
from game.saves import open_saves
from tests.assault.shipped import CONTENT, new_session


@settings(max_examples=15)
@given(st.integers(0, state.SEEDS), st.integers(1, 60), st.integers(0, 3))
def test_every_stage_is_playable_and_no_run_repeats_one(seed, stage, tier):
    for _, level in state.routes(CONTENT, Run(seed, tier=tier, stage=stage)):
        assert not problems(level) and parse(to_text(level), level.ruleset) == level
        assert bool(level.boss) == (stage % 4 == 0)
    assert not repeats(seed)


def test_a_seed_gives_the_same_run_on_any_machine():
    runs = [Run(state.daily_seed(date(2027, 1, 1)), stage=stage, picks=1) for stage in range(1, 13)]
    made = [to_text(level) for run in runs for _, level in state.routes(CONTENT, run)]
    assert crc32("".join(made + state.upgrades_on_offer(CONTENT, runs[0])).encode()) == 1092520355


def test_a_shape_with_no_sure_way_round_is_refused(tmp_path):
    check_shapes(CONTENT)
    (tmp_path / "assault").mkdir()
    (tmp_path / "assault/shapes.toml").write_text('[pen]\ntitle = "Pen"\ndrawings = ["Proo1+"]')
    with pytest.raises(BadInput, match=r"no sure way from P to the \+ in row 1, column 6"):
        check_shapes(Content([tmp_path]))


@pytest.mark.parametrize(("weapon", "stage"), [("scatter", 4), ("rail", 8), ("launcher", 12)])
def test_a_boss_with_every_upgrade_is_explained_and_replays_from_its_own_data(weapon, stage):
    level = state.stage_of(CONTENT, Run(1, weapon, stage=stage, upgrades=tuple(upgrades(CONTENT))[::2]))
    session, plans = new_session(level, bot="veteran", budget_ms=inf), set()
    for _ in range(600):
        session.step()
        plans.add(session.report.plan)
    assert any(word in plan for plan in plans for word in ("warden", "together", "real"))
    assert session.mission.trigger_counts
    assert verify(session.replay()).enemies == session.mission.enemies


def test_gear_that_a_removed_mod_had_counts_for_nothing():
    run = Run(1, "flail", tier=9, upgrades=("drum",), picks=1, wounds=99)
    assert len(state.upgrades_on_offer(CONTENT, run)) == 3 and state.health_of(CONTENT, run) == (1, 5)


def test_medals_and_wins_unlock_weapons_and_tiers():
    with open_saves() as saves:
        profile, run = saves.profile, Run(1, score=10)

        def unlocked():
            guns = [name for name, gun in weapons(CONTENT).items() if records.is_unlocked(profile, gun)]
            return len(guns), records.run_records(profile).tiers_won

        records.save_run(profile, replace(run, won=True, switched=True), medals=9)
        assert unlocked() == (1, 0)
        records.save_run(profile, run, medals=4)
        assert unlocked() == (2, 0)
        records.save_run(profile, replace(run, won=True))
        assert unlocked() == (4, 1) and len(records.run_records(profile).best) == 1
