"""Mods in the commands and on the screens."""

import itertools
import json
import shutil

import pytest

from game.cli import main
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.fight.modes.records import Bests, Picks
from game.fight.roster import roster
from game.fight.training.combo_trials import written_trials
from game.fight.view import entry
from game.fight.view.flow import main_menu
from game.fight.view.widgets.face_grid import FaceGrid
from game.lab.offscreen import OffscreenGame
from game.mods.balance import verdict
from game.mods.live import install_mods
from game.mods.loader import installed_content
from tests.fight.shipped import ROSTER
from tests.mods.made import CAMPAIGN, fighter, shipped, write_mod

SOLA = ROSTER["sola"].moves


@pytest.fixture
def run(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main([str(word) for word in words])
        return ended.value.code, *capsys.readouterr()

    return run


def test_a_new_mod_passes_its_check_and_is_never_written_over(run, saves_folder):
    assert run("mod", "new", "Vega", "--from", "toro")[0] == 0
    status, out, _ = run("mod", "check", "vega", "--rounds", "1")
    assert status == 0 and "Best combo" in out and "Against Bruma" in out and "borrows" not in out
    trials = written_trials(installed_content())
    assert trials["vega"] == trials["toro"]
    for name in ("vega", "sola", "kits", "../up", ""):
        assert run("mod", "new", name)[0] == 2
    assert [path.name for path in (saves_folder / "mods").iterdir()] == ["vega"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ((f"damage = {SOLA['super'].damage}", "damage = 9000"), "The limit is 40"),
        (("hit_stun = 11\nblock_stun = 9\npush = 34", "hit_stun = 20"), "never end"),
    ],
)
def test_the_check_finds_a_combo_past_the_limit(run, saves_folder, change, cause):
    write_mod(saves_folder, "vega", fighter("vega", *change))
    status, _, error = run("mod", "check")
    assert status == 2 and cause in error and "vega.toml: line" in error


def test_headless_commands_read_mods_and_keep_notices_out_of_their_json(run, saves_folder):
    write_mod(saves_folder, "ambush", CAMPAIGN)
    write_mod(saves_folder, "broken", {"fighters/ox.toml": "key"})
    for command in ("simulate ridge --turns 1", "trial ridge --bot novice --runs 1"):
        status, out, error = run(*command.split(), "--json")
        assert status == 0 and json.loads(out) and "ox.toml: line 1" in error


def test_training_takes_in_each_save_and_outlasts_a_typo(saves_folder):
    write_mod(saves_folder, "vega", fighter("vega", "walk_speed = 440", "walk_speed = 10000"))
    game = OffscreenGame(
        lambda context: main_menu.choose_training(context, Quit), install_mods(offscreen_context())
    )
    game.play("left confirm confirm wait confirm").scene.view.arena.boxes = True

    def jab():
        return game.play("wait*30 right*90 fast_punch wait*20").scene.room.meters.move.damage

    first = SOLA["stand_fast_punch"].damage
    assert jab() == first
    for damage, felt in (("1234", 1234), ("lots", 1234), ("55", 55)):
        write_mod(saves_folder, "vega", fighter("vega", f"damage = {first}", f"damage = {damage}"))
        assert jab() == felt and game.scene.view.arena.boxes
    shutil.rmtree(saves_folder / "mods")
    assert jab() == first and game.scene.room.fight.p1.kit.key == "sola"


def test_a_typo_is_not_a_reload_and_its_notice_goes_when_it_is_mended(saves_folder):
    write_mod(saves_folder, "garza", fighter("garza"))
    write_mod(saves_folder, "later", CAMPAIGN)
    context = install_mods(offscreen_context())
    assert not context.toasts.showing
    for _ in range(2):
        write_mod(saves_folder, "garza", fighter("garza", "walk_speed", "walkspeed"))
        assert not context.reload_mods()
        (notice,) = context.toasts.showing
        assert "not reloaded" in notice and "garza.toml: line" in notice
        write_mod(saves_folder, "garza", fighter("garza"))
        assert context.reload_mods() and context.toasts.showing == ["Mods reloaded."]


@pytest.mark.parametrize(
    ("wins", "rounds", "words"),
    [
        ((11, 6, 7, 15), 15, "lopsided: it is too strong against Bruma."),
        ((1, 14, 7, 8), 15, "too weak against Sola and too strong against Chispa."),
        ((11, 6, 7, 4), 15, "about as strong"),
        ((1, 0, 1, 0), 1, "about as strong"),
        ((15, 12, 12, 9), 15, "stronger than"),
        ((0, 3, 3, 6), 15, "weaker than"),
    ],
)
def test_the_verdict_names_a_pairing_too_lopsided_for_luck(wins, rounds, words):
    assert words in verdict(dict(zip(("Sola", "Chispa", "Toro", "Bruma"), wins, strict=True)), rounds)


def test_a_replay_and_a_profile_open_when_their_mod_has_gone(run, saves_folder, tmp_path):
    story = '[stories.vega]\nhome = "pier"\nrival = "sola"\ntaunt = ""\nending = ""'
    write_mod(
        saves_folder,
        "vega",
        fighter("vega") | {"ladders.toml": story, "stages/pier.toml": shipped("stages/harbour.toml")},
    )
    assert run("spar", "novice", "--opponent-fighter", "vega", "--fights", 1, "--replays", tmp_path)[0] == 0
    shutil.rmtree(saves_folder / "mods")
    replay, context = tmp_path / "round-001.replay", install_mods(offscreen_context())
    assert "Sola v Vega" in run("replay", replay, "--verify")[1]
    game = OffscreenGame(lambda context: entry.watch_replay(context, Quit, replay), context)
    game.play("wait*150").still()
    assert (game.scene.playback.timeline.frame, game.scene.playback.replay.setup.stage) == (150, "pier")
    Picks(("vega", "vega"), "pier").store(context.profile)
    Bests(champions=frozenset({"vega", "toro"})).merge(context.profile)
    OffscreenGame(lambda context: main_menu.home(context, Quit), context).play("confirm wait").still()
    assert Bests.of(context.profile).champions_among(roster(context.content)) == "1 of 4"


@pytest.mark.parametrize("count", [4, 5, 7, 13, 30, 60])
def test_every_card_can_be_reached_and_lies_between_the_figures(count):
    grid = FaceGrid(count)
    for place in range(count):
        rect = grid.rect(place)
        assert rect.left > 340 and rect.right < 940 and rect.top > 180 and rect.bottom < 670
        assert [other for other in range(count) if grid.covers(other, rect.center)] == [place]
        assert grid.moved(grid.moved(place, 0, 1), 0, -1) == place
    assert {*itertools.accumulate(range(count), lambda place, _: grid.moved(place, 1, 0))} == {*range(count)}
