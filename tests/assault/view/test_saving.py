"""What is kept of a mission or a run, however it ends."""

import random

import pytest

from game.assault.modes import campaign
from game.assault.modes.run import state
from game.assault.modes.run.records import run_records
from game.assault.view import entry
from game.assault.view.mission_flow import MissionFlow
from game.assault.view.play.mission_screen import MissionScreen
from game.assault.view.run.choices import RouteChoice, UpgradeChoice
from game.assault.view.run.start_page import RunPage
from game.assault.view.run.summary import RunSummary
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves
from tests.assault.run.kills import kill_and_check
from tests.assault.shipped import CAMPAIGN, new_session, parse

DUEL = "........\nP......R\n........"
LEAVE, RESTART = "pause up confirm", "pause up up confirm"


def win(game):
    while not game.scene.session.mission.outcome:
        game.play("fire")
    return game


def duel(**options):
    return OffscreenGame(lambda context: MissionFlow(context, parse(DUEL), Quit, seed=1, **options).play())


def saved(game):
    return run_records(game.context.profile)


@pytest.fixture
def stage_won(monkeypatch):
    """A run, on the frame that wins its first stage."""
    monkeypatch.setattr(state, "make_stage", lambda *_: parse(DUEL))
    return win(OffscreenGame(lambda context: RunPage(context, Quit)).play("confirm"))


@pytest.mark.parametrize(
    ("way_out", "resumed", "upgrades"),
    [
        (LEAVE, UpgradeChoice, 0),
        ("wait*190 back", UpgradeChoice, 0),
        ("wait*190 confirm wait*40 back", RouteChoice, 1),
        (f"wait*190 confirm wait*40 confirm wait*20 {LEAVE}", MissionScreen, 1),
    ],
)
def test_a_run_goes_on_from_wherever_it_was_left(stage_won, way_out, resumed, upgrades):
    score = saved(stage_won).unfinished.score
    assert score and isinstance(stage_won.play(way_out).scene, RunPage)
    (run,) = saved(stage_won).best
    assert (run.stage, run.score, len(run.upgrades)) == (2, score, upgrades)
    assert isinstance(stage_won.play("confirm").scene, resumed)


def test_closing_the_game_does_not_undo_a_hit(stage_won):
    mission = stage_won.play("wait*190 confirm wait*40 confirm wait*20").scene.session.mission
    while not mission.stats.damage:
        stage_won.play("wait")
    stage_won.runner.quit()
    assert saved(stage_won).unfinished.wounds == 1


def test_a_defeat_ends_the_run_and_one_press_starts_another(stage_won):
    stage_won.play("wait*190 confirm wait*40 confirm wait*20").scene.session.mission.player.health = 1
    while not isinstance(stage_won.scene, RunSummary):
        stage_won.play("wait")
    assert not saved(stage_won).unfinished
    assert stage_won.play("wait*30").still() and isinstance(stage_won.play("confirm").scene, MissionScreen)


def test_a_new_run_asks_before_it_ends_the_saved_one(stage_won):
    stage_won.play(f"{LEAVE} down confirm").still()
    assert isinstance(stage_won.play("confirm").scene, RunPage) and saved(stage_won).unfinished.stage == 2


def test_a_locked_weapon_starts_no_run():
    game = OffscreenGame(lambda context: RunPage(context, Quit)).play("down down right up confirm up confirm")
    assert isinstance(game.scene, RunPage)


def test_a_kill_during_a_run_loses_no_stage(tmp_path):
    assert kill_and_check(tmp_path, random.Random(0))


@pytest.mark.parametrize(("options", "moves"), [({"campaign": CAMPAIGN}, True), ({}, False)])
def test_only_the_games_own_missions_move_the_rank(options, moves):
    profile = win(duel(**options)).context.profile
    assert profile.history("assault").won == 1
    assert (campaign.lasting_rank(profile) != campaign.START_RANK) == moves


def test_two_games_at_once_both_move_the_rank():
    session = new_session(parse(DUEL), bot="veteran")
    while not session.mission.outcome:
        session.step()
    change = session.level_rank - campaign.START_RANK
    with open_saves() as one:
        one.flush()
        with open_saves() as other:
            for saves in (one, other):
                campaign.record_mission(saves.profile, session, moves_rank=True)
    with open_saves() as saves:
        assert change and campaign.lasting_rank(saves.profile) == pytest.approx(
            campaign.START_RANK + 2 * change
        )


@pytest.mark.parametrize("way_out", [LEAVE, RESTART, "close"])
@pytest.mark.parametrize(("script", "lost"), [("down wait*5", 0), ("fire", 1), ("wait*330", 1)])
def test_leaving_is_a_loss_once_a_blow_has_landed(way_out, script, lost):
    game = duel(rank=1).play(script)
    assert not game.scene.session.mission.outcome
    game.runner.quit() if way_out == "close" else game.play(way_out)
    assert [result.outcome for result in game.context.profile.history("assault").latest(9)] == ["lost"] * lost


def test_a_mission_that_was_left_has_a_replay():
    with open_saves() as saves:
        flow = MissionFlow(offscreen_context(saves), parse(DUEL), Quit)
        OffscreenGame(lambda _: flow.play(), flow.context).play(f"fire*9 {LEAVE}")
        saves.flush()
        assert "unfinished, 9 frames" in entry.verify_replay(saves.replays.newest_first()[0].path)
