import pygame
import pytest

from game.assault.modes import campaign, endless
from game.assault.modes.stress_level import crowd
from game.assault.replay import save_replay
from game.assault.rules.level import Setting, parse
from game.assault.rules.step import checksum
from game.assault.session import MissionSession
from game.assault.view import entry, mission_flow
from game.assault.view.menus.briefing import Briefing
from game.assault.view.menus.results import MissionResults
from game.assault.view.overlay import wording
from game.assault.view.play.mission_screen import MissionScreen
from game.engine.context import offscreen_context
from game.engine.input.controls import Input
from game.engine.scene import Quit
from game.errors import BadInput
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves

DUEL = "........\nP......R\n........"
BOTH_SIDES = "...............\nR......P.....R.\n..............."
COVER = "..........R\n.P.....X..R\n.......X..G\n..........."
INSPECT = "pause down confirm"


def playing(drawing, **settings):
    def make(context):
        for name, value in settings.items():
            setattr(context.settings, name, value)
        return mission_flow.MissionFlow(context, parse(drawing), Quit, seed=1).play()

    return OffscreenGame(make)


def until(stage, kind, script="wait"):
    for _ in range(3000):
        if isinstance(stage.play(script).scene, kind):
            return stage.play("wait*30")
    pytest.fail(f"never reached {kind.__name__}")


def test_keys_move_the_player_at_once():
    stage = playing(DUEL).play("down")
    assert stage.scene.session.mission.player.tile == (0, 2)


def test_the_mouse_and_the_stick_each_pick_a_target():
    stage = playing(BOTH_SIDES).play("next_target wait")
    mission, camera = stage.scene.session.mission, stage.scene.screen.picture.camera
    x, y = map(round, camera.centre((0, 1)))
    stage.play(f"point:{x},{y}")
    assert mission.player.target == 1
    stage.runner.step(Input(aim=(1, 0.2)))
    assert mission.player.target == 2
    stage.play(f"click:{x},{y}")
    assert mission.enemy(1).health < mission.enemy(2).health


def test_a_win_is_kept_and_leads_to_the_next_mission():
    context = offscreen_context()
    outing = mission_flow.MissionFlow(context, parse(DUEL), Quit, campaign.CAMPAIGN[0], seed=1)
    stage = until(OffscreenGame(lambda _: outing.play(), context), MissionResults, "fire")
    assert campaign.campaign_progress(context.profile).next_mission == campaign.CAMPAIGN[1]
    assert context.profile.history("assault").played == 1
    assert isinstance(stage.play("confirm").scene, Briefing)


def test_a_loss_offers_another_try():
    stage = until(playing(BOTH_SIDES, assault_rank=1), MissionResults)
    stage.still()
    assert stage.play("confirm").scene.session.mission.frame == 0


def test_closing_the_game_on_the_verdict_loses_neither_result_nor_replay():
    with open_saves() as saves:
        stage = OffscreenGame(
            lambda c: mission_flow.MissionFlow(c, parse(DUEL), Quit).play(), offscreen_context(saves)
        )
        while not stage.scene.session.mission.outcome:
            stage.play("fire")
        stage.runner.quit()
    with open_saves() as saves:
        assert saves.profile.history("assault").played == 1
        assert "won" in entry.verify_replay(saves.replays.newest_first()[0].path)


@pytest.mark.parametrize("tactical", [False, True])
def test_the_lens_steps_one_turn_at_a_time(tactical):
    stage = playing(COVER, tactical_pace=tactical).play(f"wait*60 {INSPECT}")
    session = stage.scene.session
    frame, turn = session.mission.frame, session.report.turn
    assert stage.play("wait*30").context.settings.overlay
    assert session.mission.frame == frame
    stage.play("next wait*60")
    assert session.report.turn == turn + 1
    assert session.tactical == tactical


def test_the_lens_picks_enemies_and_switches_the_planner():
    stage = playing(COVER).play(f"wait*60 {INSPECT} wait")
    lens, picked = stage.scene.screen.lens, set()
    for _ in range(3):
        stage.play("right wait*8").still()
        picked.add(lens.enemy)
    assert picked == {1, 2, 3}
    stage.play("option next wait*40")
    assert wording.verdict(stage.scene.session.report)[0] == "Greedy: switched"


def test_at_an_equilibrium_the_overlay_never_says_that_deviating_pays():
    session, said = MissionSession(parse(COVER), rank=1, locked=True, budget_ms=float("inf")), []
    for _ in range(300):
        session.step()
        if session.mission.turn_frame == 1 and session.report.method == "pure":
            report = session.report
            said += [wording.deviation(report.reasons(each.enemy)) for each in report.decisions]
    assert any("would lose" in words for words in said)
    assert not any("more" in words for words in said)


def test_drawing_changes_nothing():
    stage = playing(COVER, overlay=True).play("smoke wait*20 right*30 fire*60 dash wait*3")
    assert pygame.image.tobytes(stage.still(), "RGB") == pygame.image.tobytes(stage.still(), "RGB")


def test_a_replay_seeks_both_ways_to_the_recorded_state(tmp_path):
    session, sums = MissionSession(crowd(20, 12, 4, seed=2), bot="regular", health=50), {}
    for _ in range(600):
        session.step()
        sums[session.mission.frame] = checksum(session.mission)
    save_replay(tmp_path / "r", session.replay())
    stage = OffscreenGame(lambda context: entry.watch_replay(context, Quit, tmp_path / "r"))
    stage.play("overlay wait*9 confirm")
    for script, frame in [("right right", 370), ("left", 190), ("previous", 189), ("next next", 191)]:
        mission = stage.play(f"{script} wait*3").scene.playback.mission
        stage.still()
        assert (mission.frame, checksum(mission)) == (frame, sums[frame])


@pytest.mark.parametrize("way_out", ["back", "close", "confirm pause up confirm"])
def test_an_endless_run_is_scored_once_however_it_is_left(way_out, monkeypatch):
    monkeypatch.setattr(endless, "generate", lambda seed, stage: parse(DUEL))
    stage = until(
        OffscreenGame(lambda context: mission_flow.EndlessFlow(context, 7, Quit).play()),
        MissionResults,
        "fire",
    )
    stage.runner.quit() if way_out == "close" else stage.play(way_out)
    assert stage.runner.finished
    assert [best.seed for best in endless.high_scores(stage.context.profile)] == [7]


@pytest.mark.parametrize("setting", Setting)
def test_every_piece_and_class_is_drawn_in_every_setting(setting):
    drawing = "+..O..*>\n.P.~.X.B\nRS.~...C\n...X.G.."
    hints = "hint: {move} {fire} {nothing} " + "long " * 30
    stage = playing(
        f"setting: {setting}\nobjective: hold\nwave: 2 rushers\nwave seconds: 1\n{hints}\n{drawing}"
    )
    script = "shove fire*70 smoke wait*60 dash wait*60"
    frames = stage.strip(script, every=12)
    assert len({pygame.image.tobytes(frame, "RGB") for frame in frames}) == len(frames)


def test_the_largest_board_scrolls_with_the_player():
    stage = OffscreenGame(lambda c: mission_flow.MissionFlow(c, crowd(128, 128, 2, seed=1), Quit).play())
    camera = stage.scene.screen.picture.camera
    before = camera.origin
    stage.play("left*60").still()
    assert camera.scrolls and camera.origin != before
    assert camera.window.contains(camera.rect(stage.scene.session.mission.player.tile))


@pytest.mark.parametrize(("level", "bot"), [("no-such-level", None), (None, "no-such-bot")])
def test_a_bad_name_is_refused_before_anything_is_shown(level, bot):
    with pytest.raises(BadInput, match="no-such"):
        OffscreenGame(lambda context: entry.start(context, Quit, level=level, bot=bot, seed=0))


def test_with_no_level_named_the_campaign_goes_on():
    scene = OffscreenGame(lambda context: entry.start(context, Quit, level=None, bot=None, seed=0)).scene
    assert isinstance(scene, MissionScreen)
    assert scene.session.mission.level.name.lower() == campaign.CAMPAIGN[0].replace("-", " ")
