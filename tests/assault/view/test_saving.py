"""What is kept of a mission or an Endless run, however it ends."""

import random

import pytest

from game.assault.modes import campaign, endless
from game.assault.view import entry
from game.assault.view.menus.endless import EndlessPage
from game.assault.view.menus.results import MissionResults
from game.assault.view.mission_flow import MissionFlow
from game.assault.view.play.mission_screen import MissionScreen
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves
from tests.assault.endless_kills import kill_and_check
from tests.assault.shipped import CAMPAIGN, new_session, parse

DUEL = "........\nP......R\n........"
LEAVE, RESTART, YES = "pause up confirm", "pause up up confirm", "down confirm"


def win(game):
    while not game.scene.session.mission.outcome:
        game.play("fire")
    return game


def duel(**options):
    return OffscreenGame(lambda context: MissionFlow(context, parse(DUEL), Quit, seed=1, **options).play())


def table(game):
    return [(best.stage, best.score) for best in endless.high_scores(game.context.profile)]


@pytest.fixture
def stage_won(monkeypatch):
    """An Endless run, on the frame that wins its first stage."""
    monkeypatch.setattr(endless, "generate", lambda *_: parse(DUEL))
    return win(OffscreenGame(lambda context: EndlessPage(context, Quit)).play("confirm"))


def test_a_stage_is_banked_on_the_frame_that_wins_it(stage_won):
    assert table(stage_won) == [(2, stage_won.scene.session.result().score)]


@pytest.mark.parametrize(
    "way_out",
    [
        f"{LEAVE} {YES}",
        f"wait*170 back {YES}",
        f"wait*170 down confirm {YES}",
        f"wait*170 confirm {LEAVE} {YES}",
    ],
)
def test_a_run_is_in_the_table_once_however_it_is_left(stage_won, way_out):
    banked = table(stage_won)
    assert isinstance(stage_won.play(way_out).scene, EndlessPage)
    assert table(stage_won) == banked == [(best.stage, best.score) for best in stage_won.scene.scores]


@pytest.mark.parametrize("script", ["", "wait*170", "wait*170 confirm wait*5"])
def test_closing_the_game_keeps_the_run(stage_won, script):
    banked = table(stage_won)
    stage_won.play(script).runner.quit()
    assert table(stage_won) == banked


def test_the_table_shows_the_points_of_a_stage_that_was_left(stage_won, monkeypatch):
    monkeypatch.setattr(endless, "generate", lambda *_: parse("PR~.....\n.......R"))
    ((_, banked),) = table(stage_won)
    page = stage_won.play(f"wait*170 confirm shove {LEAVE} {YES}").scene
    assert [best.score > banked for best in page.scores] == [True]


@pytest.mark.parametrize(
    ("script", "kind"), [("wait*170 back", MissionResults), (f"wait*170 confirm {LEAVE}", MissionScreen)]
)
def test_ending_a_run_asks_first(stage_won, script, kind):
    stage_won.play(script).still()
    assert isinstance(stage_won.play("confirm").scene, kind)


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
