from math import inf

import pytest

from game.assault.cpu import pacing
from game.lab.bench.squad.mission_trial import play
from tests.assault.shipped import CAMPAIGN, load_level, new_session, parse

SIX_SECONDS = 360
FAR_POSTS = """
.E........................
E.....XXXXXXXXXXXXXXXXX...
.E....X...............X...
......X...................
..........X.P.........X...
......XXXXXXXXXXXXXXXXX...
"""


@pytest.mark.parametrize(("lull", "in_time"), [(pacing.LULL_FRAMES, True), (9999, False)])
def test_a_squad_that_would_gather_for_too_long_is_called_in(monkeypatch, lull, in_time):
    monkeypatch.setattr(pacing, "LULL_FRAMES", lull)
    assert (play(parse(FAR_POSTS), "novice", 0, 1).seen.longest_lull < SIX_SECONDS) == in_time


def test_a_grenadier_stays_hidden_only_while_its_grenades_land(monkeypatch):
    monkeypatch.setattr("game.assault.cpu.carelessness.PRIOR_LAPSES", 5)

    def comes_out(bot):
        level = parse("..........\n.P...X.B..\n.....X....\n..........")
        session = new_session(level, bot=bot, rank=1, locked=True, health=99, budget_ms=inf)
        session.squad.aimer.rationing.carelessness.share = 1
        for _ in range(700):
            session.step()
        return session.mission.stats.kills > 0

    assert comes_out("regular") and not comes_out("still")


def test_each_mission_has_its_own_shape_and_the_campaign_teaches_every_tool():
    levels = [load_level(name) for name in CAMPAIGN.missions]
    assert len({(level.width, level.height, level.rows[0], level.rows[1]) for level in levels}) == 12
    assert {level.gadget for level in levels} == {"none", "decoy", "jammer", "mines"}
    for piece in ("barrels", "crates", "doors", "friendly_fire"):
        assert any(getattr(level, piece) for level in levels)
    assert [level.boss for level in levels if level.boss] == ["warden", "twin", "mirage"]
    assert levels[-1].boss
