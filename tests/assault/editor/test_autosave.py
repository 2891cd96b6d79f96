import errno
import os
import random
from pathlib import Path

import pygame
import pytest

from game.assault.view import entry
from game.assault.view.play.mission_screen import MissionScreen
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.errors import BadInput
from game.lab.offscreen import OffscreenGame
from game.saves import Saves
from tests.assault.editor.kills import editing, kill_and_check
from tests.assault.shipped import (
    parse,
    read_level,
)

DRAWING = "........\n.P...X.R\n.....X..\n........\n"
PAINTED = "........\n.P...X.R\n.X...X..\n........\n"
BY_HAND = "# by hand\n~~~~~~~~\n.P.....G\n"
PAINT, SAVE = "down confirm wait ", "key:ctrl+s "


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "levels" / "my [level].txt"
    path.parent.mkdir()
    path.write_text(DRAWING, newline="\n")
    return path


def texts(path, pattern):
    return sorted(file.read_text() for file in path.parent.glob(pattern))


def refuse_writes(monkeypatch, folder, code):
    opener = Path.open

    def refusing(file, mode="r", *args, **named):
        if "r" not in mode and file.is_relative_to(folder):
            raise OSError(code, os.strerror(code))
        return opener(file, mode, *args, **named)

    monkeypatch.setattr(Path, "open", refusing)


@pytest.mark.parametrize("while_open", [False, True])
@pytest.mark.parametrize("choice", ["draft", "file"])
def test_a_draft_and_a_rewritten_file_both_survive(path, choice, while_open):
    game = editing(path).play(PAINT)
    if while_open:
        path.write_text(BY_HAND)
    game.runner.quit()
    path.write_text(BY_HAND)
    game = editing(path)
    game.still()
    game.play("down confirm " + SAVE if choice == "draft" else "up confirm " + SAVE).runner.quit()
    kept, backup = (PAINTED, BY_HAND) if choice == "draft" else (BY_HAND, PAINTED)
    assert read_level(path) == parse(kept) and "# by hand" in path.read_text()
    assert (texts(path, "*.bak"), texts(path, "*.unsaved")) == ([backup], [])


@pytest.mark.parametrize("answer", ["", "back", "confirm", "confirm " + SAVE])
def test_a_draft_that_was_not_chosen_is_offered_again(path, answer):
    editing(path).play(PAINT).runner.quit()
    path.write_text(BY_HAND)
    editing(path).play(answer).runner.quit()
    assert path.read_text() == BY_HAND
    assert editing(path).play("down confirm").scene.draft.level == parse(PAINTED)


def test_an_old_draft_that_is_worked_on_and_closed_still_backs_up_the_file(path):
    editing(path).play(PAINT).runner.quit()
    path.write_text(BY_HAND)
    editing(path).play("down confirm right confirm wait").runner.quit()
    editing(path).play("down confirm " + SAVE)
    assert texts(path, "*.bak") == [BY_HAND] and len(read_level(path).find("X")) == 4


@pytest.mark.parametrize(
    ("theirs", "answer", "kept", "backups"),
    [
        (BY_HAND, "confirm", BY_HAND, []),
        (BY_HAND, "down confirm", PAINTED, [BY_HAND]),
        (BY_HAND, "down down confirm " + SAVE, BY_HAND, [PAINTED]),
        ("..?.\n", "down confirm", PAINTED, ["..?.\n"]),
    ],
)
def test_saving_over_a_file_that_changed_meanwhile_asks(path, theirs, answer, kept, backups):
    game = editing(path).play(PAINT)
    path.write_text(theirs)
    game.play(SAVE).still()
    assert path.read_text() == theirs
    game.play(answer)
    assert (path.read_text(), texts(path, "*.bak")) == (kept, backups)


def test_a_backup_never_replaces_another(path):
    game = editing(path).play(PAINT)
    for text in (BY_HAND, DRAWING):
        path.write_text(text)
        game.play(SAVE + "down confirm")
    assert texts(path, "*.bak") == [BY_HAND, DRAWING]


def test_a_draft_left_by_the_first_release_is_offered(path):
    Path(f"{path}.unsaved").write_text(PAINTED)
    editing(path).play("down confirm " + SAVE)
    assert (path.read_text(), texts(path, "*.bak"), texts(path, "*.unsaved")) == (PAINTED, [DRAWING], [])


@pytest.mark.parametrize("opened_first", [True, False])
@pytest.mark.parametrize("script", ["wait*70", "key:ctrl+z wait*70"])
def test_a_second_editor_leaves_the_draft_of_the_first(path, opened_first, script):
    early = editing(path)
    editing(path).play(PAINT + "wait*60")
    (early if opened_first else editing(path)).play(script).runner.quit()
    assert texts(path, "*.unsaved") == [PAINTED]


def test_two_editors_keep_a_draft_each(path):
    first, second = editing(path).play(PAINT), editing(path).play("up confirm wait")
    drawn = {first.scene.draft.level, second.scene.draft.level}
    first.runner.quit()
    second.runner.quit()
    assert {editing(path).play("down " * n + "confirm").scene.draft.level for n in (1, 2)} == drawn


def test_a_draft_is_written_when_the_window_loses_focus(path):
    editing(path).play(PAINT).runner.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert texts(path, "*.unsaved") == [PAINTED]


def test_closing_on_a_full_disk_asks_even_during_a_trial(path, monkeypatch):
    game = editing(path).play(PAINT)
    editor = game.scene
    assert not editor.unsaved
    refuse_writes(monkeypatch, path.parent, errno.ENOSPC)
    assert "No space left" in game.play(PAINT).scene.unsaved
    game.play("key:ctrl+p").still()
    game.runner.handle(pygame.Event(pygame.QUIT))
    assert isinstance(game.scene, MissionScreen) and game.runner.asking
    game.play("back back")
    while isinstance(game.scene, MissionScreen):
        game.play("fire")
    assert game.scene is not editor
    game.runner.handle(pygame.Event(pygame.QUIT))
    assert game.runner.asking and not game.runner.finished
    assert game.play("back wait*30 back").scene is editor
    assert game.play("wait").context.suspended is None
    monkeypatch.undo()
    assert not editor.unsaved and editing(path).scene.draft.level == editor.draft.level


def test_the_draft_of_a_level_in_a_read_only_folder_is_kept_with_the_saves(path, saves_folder, monkeypatch):
    with Saves(saves_folder) as saves:

        def open_editor():
            return OffscreenGame(lambda context: entry.edit(context, Quit, path), offscreen_context(saves))

        refuse_writes(monkeypatch, path.parent, errno.EACCES)
        assert "saves folder" in open_editor().play(PAINT).scene.unsaved
        game = open_editor()
        assert game.scene.draft.level == parse(PAINTED)
        monkeypatch.undo()
        game.play(SAVE)
    assert path.read_text() == PAINTED and not list(saves_folder.rglob("*.unsaved"))


def test_comments_and_the_title_survive_saves_and_drafts(path):
    top, end = "The yard\n# by Ann\n", "// the end\n"
    path.write_text(top + DRAWING + end)
    editing(path).play(PAINT + SAVE + PAINT + SAVE + "remove wait").runner.quit()
    editing(path).play(SAVE)
    assert texts(path, "*") == [top + PAINTED + end]


def test_a_draft_brings_back_a_deleted_file_with_its_comments(path):
    path.write_text("# by Ann\n" + DRAWING)
    editing(path).play(PAINT).runner.quit()
    path.unlink()
    editing(path).play("down confirm " + SAVE)
    assert texts(path, "*") == ["# by Ann\n" + PAINTED]


@pytest.mark.parametrize("text", ["", "\ufeff\r\n \n", "# to do"])
def test_an_empty_file_opens_as_a_new_level(path, text):
    path.write_bytes(text.encode())
    game = editing(path).play(SAVE)
    assert not game.scene.problems and read_level(path) == game.scene.draft.level
    assert ("# to do" in path.read_text()) == ("#" in text)


@pytest.mark.parametrize("folder", [".", "..", "/"])
def test_a_folder_is_refused(folder):
    with pytest.raises(BadInput, match="not a file"):
        editing(Path(folder))


def test_a_level_whose_file_name_is_not_utf_8_is_edited_played_and_recorded(tmp_path, saves_folder):
    path = tmp_path / "caf\udce9.txt"
    try:
        path.write_text(DRAWING)
    except (OSError, UnicodeError):
        pytest.skip("this file system refuses such names")
    editing(path).play(PAINT + SAVE).still()
    with Saves(saves_folder) as saves:
        game = OffscreenGame(
            lambda context: entry.start(context, Quit, level=str(path), bot=None, seed=1),
            offscreen_context(saves),
        )
        while isinstance(game.scene, MissionScreen):
            game.play("fire")
        game.still()
    with Saves(saves_folder) as saves:
        assert saves.profile.history("assault").played == 1
    (replay,) = saves_folder.rglob("*.replay")
    assert entry.verify_replay(replay).startswith("caf?: ")


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_in_the_middle_of_a_stroke_loses_little(tmp_path, seed):
    assert kill_and_check(tmp_path, random.Random(seed)) <= 5
