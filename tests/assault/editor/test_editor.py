import errno
import os

import pytest

from game.assault.editor import toolbar
from game.assault.rules.level import Objective
from game.assault.view import entry
from game.assault.view.play.mission_screen import MissionScreen
from game.engine.scene import Quit
from game.errors import BadInput
from game.lab.offscreen import OffscreenGame
from tests.assault.shipped import (
    read_level,
)

DRAWING = "........\n.P...X.R\n.....X..\n........\n"
LEAVE = "pause up confirm"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "my level.txt"
    path.write_text(DRAWING, newline="\n")
    return path


def editing(path):
    return OffscreenGame(lambda context: entry.edit(context, Quit, path))


def at(game, tile):
    return ",".join(str(round(along)) for along in game.scene.board.camera.centre(tile))


def test_a_drag_paints_a_line_that_is_undone_at_once(path):
    game = editing(path)
    game.play(f"click:{at(game, (0, 3))} click:{at(game, (4, 3))} wait").still()
    assert game.scene.draft.level.rows[3] == "XXXXX..."
    assert not game.play("key:ctrl+z").scene.changed
    assert game.play("key:ctrl+shift+z").scene.draft.level.rows[3] == "XXXXX..."


def test_the_side_panel_works_by_mouse(path):
    game = editing(path)
    pit, boxes = ("{},{}".format(*rect.center) for rect in (toolbar.swatch_rect(2), toolbar.button_rect(4)))
    game.play(f"click:{pit} wait click:{boxes} wait click:{at(game, (2, 2))} click:{at(game, (3, 3))} wait")
    assert game.scene.draft.level.pits == {(2, 2), (3, 2), (2, 3), (3, 3)}


def test_a_pad_can_paint_set_the_objective_and_save(path):
    game = editing(path).play("right" + " previous" * 6 + " confirm wait")
    game.play("pause up up up confirm down down right").still()
    game.play("back pause up up confirm")
    saved = read_level(path)
    assert (saved.relays, saved.objective) == (((2, 1),), Objective.HOLD)
    assert [file.name for file in path.parent.glob("my*")] == [path.name]


def test_waves_are_added_checked_and_taken_out(path):
    game = editing(path).play("key:ctrl+d" + " down" * 6 + " confirm type:ogre confirm")
    assert game.scene.typing
    game.play("back confirm type:2r confirm back")
    assert game.scene.draft.level.waves == (("rusher", "rusher"),)
    assert "gate" in game.scene.problems[0].text
    game.play("key:ctrl+d" + " down" * 6 + " confirm" + " key:backspace" * 9 + " confirm back")
    assert not game.scene.changed


def test_an_unplayable_level_says_why_and_is_not_played(path):
    path.write_text(DRAWING.replace("P", "."))
    game = editing(path).play("key:ctrl+p")
    game.still()
    assert toolbar.problem_text(game.scene.problems[0]) == "The drawing has no player"


@pytest.mark.parametrize("stroke", ["confirm", "remove", "key:5 confirm", "key:ctrl+b confirm confirm+right"])
def test_painting_does_not_erase_the_player(path, stroke):
    assert editing(path).play(f"{stroke} wait").scene.draft.level.sign((1, 1)) == "P"


def test_a_trial_returns_to_the_same_draft_and_keeps_nothing(path):
    game = editing(path).play("down confirm wait")
    editor = game.scene
    assert isinstance(game.play("key:ctrl+p").scene, MissionScreen)
    assert game.scene.session.mission.level.sign((1, 2)) == "X"
    while isinstance(game.scene, MissionScreen):
        game.play("fire")
    assert game.play("wait*30 back").scene is editor and editor.changed
    assert game.context.profile.history("assault").played == 0


def test_the_plan_is_played_out_and_starts_again_after_a_change(path):
    def squad_preview():
        """It is made over as many frames as the machine needs."""
        return next(filter(None, (game.play("wait").scene.squad_preview for _ in range(1000))))

    game = editing(path).play("overlay")
    squad_preview()
    game.play("wait*200")
    game.still()
    assert game.scene.squad_preview.session.mission.enemies[0].tile != (7, 1)
    game.play("down confirm")
    mission = squad_preview().session.mission
    assert mission.enemies[0].tile == (7, 1) and mission.level.sign((1, 2)) == "X"
    while game.scene.squad_preview and not game.scene.squad_preview.over:
        game.play("wait")
    assert squad_preview().session.mission.frame == 1
    assert game.play("overlay").scene.squad_preview is None


def test_leaving_asks_only_if_there_are_changes(path):
    assert editing(path).play(LEAVE).runner.finished
    game = editing(path).play(f"down confirm wait {LEAVE} confirm")
    assert game.scene.changed
    assert game.play(f"{LEAVE} down confirm").runner.finished
    assert not editing(path).scene.changed


def test_work_survives_the_window_being_closed(path):
    editing(path).play("down confirm wait key:ctrl+d").runner.quit()
    assert path.read_text() == DRAWING
    game = editing(path)
    assert game.scene.draft.level.sign((1, 2)) == "X"
    assert not game.play("key:ctrl+z").scene.changed


def test_a_full_disk_leaves_the_old_file_and_the_work(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    game = editing(path).play("down confirm wait key:ctrl+s")
    assert path.read_text() == DRAWING and game.scene.changed


def test_a_new_file_is_written_only_when_saved(tmp_path):
    path = tmp_path / "new folder" / "new.txt"
    game = editing(path).play("wait")
    assert not path.exists() and not game.scene.problems
    game.play("key:ctrl+s")
    assert read_level(path) == game.scene.draft.level


def test_a_file_that_is_no_level_is_refused(path):
    path.write_text("..?.\nP..R")
    with pytest.raises(BadInput, match="line 1, column 3"):
        editing(path)


def test_a_click_on_the_map_of_a_large_board_goes_there_and_paints_nothing(path):
    path.write_text("\n".join(["PR" + "." * 98] + ["." * 100] * 99))
    game = editing(path)
    x, y = game.scene.board.map_rect.bottomright
    game.play(f"click:{x - 1},{y - 1} wait").still()
    camera = game.scene.board.camera
    assert camera.window.contains(camera.rect((99, 99))) and not game.scene.changed
