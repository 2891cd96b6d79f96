import pygame
import pytest

from game.assault.chase_rerun import rerun
from game.assault.modes import campaign
from game.assault.replay import save_replay
from game.assault.rules.level import Setting
from game.assault.rules.step import checksum
from game.assault.view import entry, mission_flow
from game.assault.view.menus.briefing import Briefing
from game.assault.view.menus.results import MissionResults
from game.assault.view.overlay import wording
from game.assault.view.play.mission_screen import MissionScreen
from game.assault.view.play.replay_viewer import MissionReplayViewer
from game.engine.context import offscreen_context
from game.engine.input.controls import Input
from game.engine.scene import Quit
from game.errors import BadInput
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves
from tests.assault.shipped import (
    CALLOUTS,
    CAMPAIGN,
    crowd,
    new_session,
    parse,
)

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


def until(game, kind, script="wait"):
    for _ in range(3000):
        if isinstance(game.play(script).scene, kind):
            return game.play("wait*30")
    pytest.fail(f"never reached {kind.__name__}")


def test_keys_move_the_player_at_once():
    game = playing(DUEL).play("down")
    assert game.scene.session.mission.player.tile == (0, 2)


def test_the_mouse_and_the_stick_each_pick_a_target():
    game = playing(BOTH_SIDES).play("next_target wait")
    mission, camera = game.scene.session.mission, game.scene.view.board.camera
    x, y = map(round, camera.centre((0, 1)))
    game.play(f"point:{x},{y}")
    assert mission.player.target == 1
    game.runner.step(Input(aim=(1, 0.2)))
    assert mission.player.target == 2
    game.play(f"click:{x},{y}")
    assert mission.enemy(1).health < mission.enemy(2).health


def test_a_win_is_kept_and_leads_to_the_next_mission():
    context = offscreen_context()
    flow = mission_flow.MissionFlow(context, parse(DUEL), Quit, CAMPAIGN, seed=1)
    game = until(OffscreenGame(lambda _: flow.play(), context), MissionResults, "fire")
    assert campaign.campaign_progress(context.profile).next_mission(CAMPAIGN) == CAMPAIGN.missions[1]
    assert context.profile.history("assault").played == 1
    assert isinstance(game.play("confirm").scene, Briefing)


def test_a_loss_offers_another_try():
    game = until(playing(BOTH_SIDES, assault_rank=1), MissionResults)
    game.still()
    assert game.play("confirm").scene.session.mission.frame == 0


def test_closing_the_game_on_the_verdict_loses_neither_result_nor_replay():
    with open_saves() as saves:
        game = OffscreenGame(
            lambda c: mission_flow.MissionFlow(c, parse(DUEL), Quit).play(), offscreen_context(saves)
        )
        while not game.scene.session.mission.outcome:
            game.play("fire")
        game.runner.quit()
    with open_saves() as saves:
        assert saves.profile.history("assault").played == 1
        assert "won" in entry.verify_replay(saves.replays.newest_first()[0].path)


@pytest.mark.parametrize("tactical", [False, True])
def test_the_overlay_steps_one_turn_at_a_time(tactical):
    game = playing(COVER, tactical_pace=tactical).play(f"wait*60 {INSPECT}")
    session = game.scene.session
    frame, turn = session.mission.frame, session.report.turn
    assert game.play("wait*30").context.settings.overlay
    assert session.mission.frame == frame
    game.play("next wait*60")
    assert session.report.turn == turn + 1
    assert session.tactical == tactical


def test_the_overlay_picks_enemies_and_switches_the_planner():
    game = playing(COVER).play(f"wait*60 {INSPECT} wait")
    overlay, picked = game.scene.view.overlay, set()
    for _ in range(3):
        game.play("right wait*8").still()
        picked.add(overlay.enemy)
    assert picked == {1, 2, 3}
    game.play("option next wait*40")
    assert wording.verdict(game.scene.session.report)[0] == "Greedy: switched"


def test_at_an_equilibrium_the_overlay_never_says_that_deviating_pays():
    session, said = new_session(parse(COVER), rank=1, locked=True, budget_ms=float("inf")), []
    for _ in range(300):
        session.step()
        if session.mission.turn_frame == 1 and session.report.method == "pure":
            report = session.report
            said += [wording.deviation(report.reasons(each.enemy, CALLOUTS)) for each in report.decisions]
    assert any("would lose" in words for words in said)
    assert not any("more" in words for words in said)


def test_a_hint_that_names_a_button_waits_for_it():
    game = playing("hint: Use {dash}\nhint: Well done\nP...X\nXXXXE").play("wait*400")
    assert game.scene.hints.current == "Use {dash}"
    assert game.play("dash+right").scene.hints.current == "Well done"


def test_drawing_changes_nothing():
    game = playing(COVER, overlay=True).play("smoke wait*20 right*30 fire*60 dash wait*3")
    assert pygame.image.tobytes(game.still(), "RGB") == pygame.image.tobytes(game.still(), "RGB")


def test_a_replay_seeks_both_ways_to_the_recorded_state(tmp_path):
    session, sums = new_session(crowd(20, 12, 4, seed=2), bot="regular", health=50), {}
    for _ in range(600):
        session.step()
        sums[session.mission.frame] = checksum(session.mission)
    save_replay(tmp_path / "r", session.replay())
    game = OffscreenGame(lambda context: entry.watch_replay(context, Quit, tmp_path / "r"))
    game.play("overlay wait*9 confirm")
    for script, frame in [("right right", 370), ("left", 190), ("previous", 189), ("next next", 191)]:
        mission = game.play(f"{script} wait*3").scene.timeline.state
        game.still()
        assert (mission.frame, checksum(mission)) == (frame, sums[frame])


@pytest.mark.parametrize("setting", Setting)
def test_every_piece_and_class_is_drawn_in_every_setting(setting):
    drawing = "+..O..*>\n.P.~.X.B\nRS.~...C\n...X.G.."
    hints = "hint: {move} {fire} {nothing} " + "long " * 30
    game = playing(
        f"setting: {setting}\nobjective: hold\nwave: 2 rushers\nwave seconds: 1\n{hints}\n{drawing}"
    )
    script = ["shove", *["fire*12"] * 6, "smoke", *["wait*12"] * 5, "dash", *["wait*12"] * 5]
    frames = [game.play(part).still() for part in script]
    assert len({pygame.image.tobytes(frame, "RGB") for frame in frames}) == len(frames)


def test_the_largest_board_scrolls_with_the_player():
    game = OffscreenGame(lambda c: mission_flow.MissionFlow(c, crowd(128, 128, 2, seed=1), Quit).play())
    camera = game.scene.view.board.camera
    before = camera.origin
    game.play("left*60").still()
    assert camera.scrolls and camera.origin != before
    assert camera.window.contains(camera.rect(game.scene.session.mission.player.tile))


@pytest.mark.parametrize(("level", "bot"), [("no-such-level", None), (None, "no-such-bot")])
def test_a_bad_name_is_refused_before_anything_is_shown(level, bot):
    with pytest.raises(BadInput, match="no-such"):
        OffscreenGame(lambda context: entry.start(context, Quit, level=level, bot=bot, seed=0))


def test_with_no_level_named_the_campaign_goes_on():
    scene = OffscreenGame(lambda context: entry.start(context, Quit, level=None, bot=None, seed=0)).scene
    assert isinstance(scene, MissionScreen)
    assert scene.session.mission.level.name.lower() == CAMPAIGN.missions[0].replace("-", " ")


def test_a_paused_mission_is_compared_with_a_chase_and_left_as_it_was():
    game = playing("." * 12 + "R\n.P.....X.....\n.......X....R\n.......X.....\nR............").play(
        "down wait*330"
    )
    mission = game.scene.session.mission
    before = checksum(mission)
    game.play("pause").play(
        "down wait " * [item.label for item in game.scene.pause.menu.items].index("Compare with a chase")
    )
    game.play("confirm wait*500").still()
    assert game.play("back wait").scene.pause.open
    assert game.scene.session.mission is mission and checksum(mission) == before

    played, chased = rerun(game.scene.session.timeline)
    assert checksum(played.state) == before != checksum(chased.state)
    assert chased.state.frame == mission.frame


@pytest.mark.parametrize("frames", [0, 100, 400])
def test_a_replay_is_compared_with_a_chase_at_any_moment(frames):
    replay = playing(COVER).play("down wait*200").scene.session.replay()
    game = OffscreenGame(lambda context: MissionReplayViewer(context, replay, Quit))
    at = game.play("wait " * frames + "smoke").scene.timeline.frame
    game.play("wait*300").still()
    assert isinstance(game.play("back wait").scene, MissionReplayViewer)
    assert game.scene.timeline.frame == at
