import errno
import os

import pytest

from game.assault.editor import toolbar
from game.assault.rules.level import Objective, read_level
from game.assault.view import entry
from game.assault.view.play.mission_screen import MissionScreen
from game.engine.scene import Quit
from game.errors import BadInput
from game.lab.offscreen import OffscreenGame

DRAWING = "........\n.P...X.R\n.....X..\n........\n"
LEAVE = "pause up confirm"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "my level.txt"
    path.write_text(DRAWING, newline="\n")
    return path


def editing(path):
    return OffscreenGame(lambda context: entry.edit(context, Quit, path))


def at(stage, tile):
    return ",".join(str(round(along)) for along in stage.scene.easel.camera.centre(tile))


def test_a_drag_paints_a_line_that_is_undone_at_once(path):
    stage = editing(path)
    stage.play(f"click:{at(stage, (0, 3))} click:{at(stage, (4, 3))} wait").still()
    assert stage.scene.draft.level.rows[3] == "XXXXX..."
    assert not stage.play("key:ctrl+z").scene.changed
    assert stage.play("key:ctrl+shift+z").scene.draft.level.rows[3] == "XXXXX..."


def test_the_side_panel_works_by_mouse(path):
    stage = editing(path)
    pit, boxes = ("{},{}".format(*rect.center) for rect in (toolbar.swatch_rect(2), toolbar.button_rect(4)))
    stage.play(
        f"click:{pit} wait click:{boxes} wait click:{at(stage, (2, 2))} click:{at(stage, (3, 3))} wait"
    )
    assert stage.scene.draft.level.pits == {(2, 2), (3, 2), (2, 3), (3, 3)}


def test_a_pad_can_paint_set_the_objective_and_save(path):
    stage = editing(path).play("right previous previous previous confirm wait")
    stage.play("pause up up up confirm down down right").still()
    stage.play("back pause up up confirm")
    saved = read_level(path)
    assert (saved.relays, saved.objective) == (((2, 1),), Objective.HOLD)
    assert [file.name for file in path.parent.glob("my*")] == [path.name]


def test_waves_are_added_checked_and_taken_out(path):
    stage = editing(path).play("key:ctrl+d" + " down" * 6 + " confirm type:ogre confirm")
    assert stage.scene.typing
    stage.play("back confirm type:2r confirm back")
    assert stage.scene.draft.level.waves == (("rusher", "rusher"),)
    assert "gate" in stage.scene.problems[0].text
    stage.play("key:ctrl+d" + " down" * 6 + " confirm" + " key:backspace" * 9 + " confirm back")
    assert not stage.scene.changed


def test_an_unplayable_level_says_why_and_is_not_played(path):
    stage = editing(path).play("remove wait key:ctrl+p")
    stage.still()
    assert "no player" in stage.scene.problems[0].text


def test_a_trial_returns_to_the_same_draft_and_keeps_nothing(path):
    stage = editing(path).play("down confirm wait")
    editor = stage.scene
    assert isinstance(stage.play("key:ctrl+p").scene, MissionScreen)
    assert stage.scene.session.mission.level.sign((1, 2)) == "X"
    while isinstance(stage.scene, MissionScreen):
        stage.play("fire")
    assert stage.play("wait*30 back").scene is editor and editor.changed
    assert stage.context.profile.history("assault").played == 0


def test_the_plan_is_played_out_and_starts_again_after_a_change(path):
    def rehearsal():
        """It is made over as many frames as the machine needs."""
        return next(filter(None, (stage.play("wait").scene.rehearsal for _ in range(1000))))

    stage = editing(path).play("overlay")
    rehearsal()
    stage.play("wait*200")
    stage.still()
    assert stage.scene.rehearsal.session.mission.enemies[0].tile != (7, 1)
    stage.play("down confirm")
    mission = rehearsal().session.mission
    assert mission.enemies[0].tile == (7, 1) and mission.level.sign((1, 2)) == "X"
    while stage.scene.rehearsal and not stage.scene.rehearsal.over:
        stage.play("wait")
    assert rehearsal().session.mission.frame == 1
    assert stage.play("overlay").scene.rehearsal is None


def test_leaving_asks_only_if_there_are_changes(path):
    assert editing(path).play(LEAVE).runner.finished
    stage = editing(path).play(f"down confirm wait {LEAVE} confirm")
    assert stage.scene.changed
    assert stage.play(f"{LEAVE} down confirm").runner.finished
    assert not editing(path).scene.changed


def test_work_survives_the_window_being_closed(path):
    editing(path).play("down confirm wait key:ctrl+d").runner.quit()
    assert path.read_text() == DRAWING
    stage = editing(path)
    assert stage.scene.draft.level.sign((1, 2)) == "X"
    assert not stage.play("key:ctrl+z").scene.changed


@pytest.mark.parametrize("before_opening", [True, False])
def test_comments_and_changes_made_elsewhere_are_backed_up(path, before_opening):
    theirs = "# a note\n" + DRAWING
    if before_opening:
        path.write_text(theirs)
    stage = editing(path)
    path.write_text(theirs)
    stage.play("down confirm wait key:ctrl+s down confirm wait key:ctrl+s")
    assert path.with_name(path.name + ".bak").read_text() == theirs
    assert read_level(path) == stage.scene.draft.level


def test_a_full_disk_leaves_the_old_file_and_the_work(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    stage = editing(path).play("down confirm wait key:ctrl+s")
    assert path.read_text() == DRAWING and stage.scene.changed


def test_a_new_file_is_written_only_when_saved(tmp_path):
    path = tmp_path / "new folder" / "new.txt"
    stage = editing(path).play("wait")
    assert not path.exists() and not stage.scene.problems
    stage.play("key:ctrl+s")
    assert read_level(path) == stage.scene.draft.level


def test_a_file_that_is_no_level_is_refused(path):
    path.write_text("..?.\nP..R")
    with pytest.raises(BadInput, match="line 1, column 3"):
        editing(path)


def test_a_click_on_the_map_of_a_large_board_goes_there_and_paints_nothing(path):
    path.write_text("\n".join(["PR" + "." * 98] + ["." * 100] * 99))
    stage = editing(path)
    x, y = stage.scene.easel.map_rect.bottomright
    stage.play(f"click:{x - 1},{y - 1} wait").still()
    camera = stage.scene.easel.camera
    assert camera.window.contains(camera.rect((99, 99))) and not stage.scene.changed
