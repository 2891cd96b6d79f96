from game.assault.rules.events import CoreTaken, EnemyArrived, WaveCalled
from game.assault.rules.objectives import goal_text, progress
from game.assault.rules.state import MissionOutcome
from tests.assault.rules.scene import Scene, play

WALLED_IN = " XXXXXXXX E......."


def test_clear_is_won_only_after_the_last_wave():
    scene = play("P..E...+", "fire*70", settings="wave: rusher")
    assert scene.saw(WaveCalled)
    assert (scene.mission.outcome, progress(scene.mission)) == (None, 0.5)
    assert goal_text(scene.mission) == "1 enemy left"
    assert scene.play("fire*200").mission.outcome is MissionOutcome.WON


def test_five_hits_lose_and_then_nothing_more_happens():
    scene = play("EP......", "wait*700")
    assert (scene.mission.outcome, scene.player.health) == (MissionOutcome.LOST, 0)


def test_a_wave_comes_on_time_and_by_the_gate_away_from_the_player():
    scene = play("+P.........+ XXXXXXXXXXXX E...........", "wait*180", settings="wave: 2 R;wave seconds: 1")
    assert [arrival.tile for arrival in scene.saw(EnemyArrived)] == [(11, 0), (10, 0)]


def test_once_the_board_is_clear_a_wave_comes_by_the_nearest_gate_though_it_is_in_sight():
    scene = play("PR......+.. XXXXXXXXXX. +..........", "fire wait*30 fire wait*150", settings="wave: R")
    assert [arrival.tile for arrival in scene.saw(EnemyArrived)] == [(8, 0)]


def test_standing_on_a_gate_does_not_stop_a_wave():
    assert play("P+......", "wait*25 right wait*120", settings="wave: rusher").saw(EnemyArrived)


def test_the_upload_runs_only_by_the_relay():
    scene = play("P...O..." + WALLED_IN, "wait*200", settings="objective: hold;hold seconds: 2")
    assert scene.mission.upload == 0
    assert scene.play("right*15 wait*120").mission.outcome is MissionOutcome.WON


def test_the_exit_opens_once_every_core_is_lifted():
    scene = play("P>*....." + WALLED_IN, "right*15 wait*30", settings="objective: collect")
    assert (scene.mission.outcome, scene.saw(CoreTaken)) == (None, [])
    assert scene.play("wait*340 left").mission.outcome is MissionOutcome.WON


def test_killing_the_captain_wins_though_the_rest_live():
    assert (
        play("~CP....." + WALLED_IN, "shove", settings="objective: captain").mission.outcome
        is MissionOutcome.WON
    )


def test_a_wave_comes_from_one_side():
    scene = Scene("+..............+ ........P....... +..............+", "wave: 4 rushers")
    arrivals = scene.play("wait*20").mission.incoming
    assert len(arrivals) == 4 and len({spawn.tile[0] > 8 for spawn in arrivals}) == 1
