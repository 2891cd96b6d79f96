"""Kills, full disks, damage and second copies."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given

from game.saves import ReplayHeader, Saves, database_file, open_saves
from game.saves.backup import spare_of
from tests.saves.kills import kill_and_check
from tests.saves.samples import EDITS, Counter, damaged, full_disk, learn, learned, play_a_round

ROOT = Path(__file__).parents[2]


@pytest.fixture
def file(saves_folder):
    """A profiles file with one round in it."""
    with open_saves() as saves:
        play_a_round(saves.profile)
    return saves_folder / "profiles.sqlite3"


def rounds_saved():
    with open_saves() as saves:
        assert saves.profile.history("fight").played == saves.profile.get("counter", Counter).count
        return saves.profile.history("fight").played


def open_saves_and_hear(words):
    with open_saves() as saves:
        pass
    assert words in " ".join(saves.notices.take())


def tamper(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(statement)


def test_killed_while_saving_it_opens_with_a_whole_save(saves_folder):
    for seed in range(5):
        kill_and_check(saves_folder, random.Random(seed))


def test_a_game_that_dies_of_an_error_still_saves(file):
    code = (
        "from game.saves import open_saves; from tests.saves.samples import play_a_round;"
        "profile = open_saves().profile; [play_a_round(profile) for _ in range(20)]; 1 / 0"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 1
    assert rounds_saved() == 21


def test_on_a_full_disk_it_plays_on_and_says_so_once(file):
    before = {path: path.read_bytes() for path in file.parent.iterdir()}
    with full_disk(), open_saves() as saves:
        for _ in range(3):
            play_a_round(saves.profile)
            saves.replays.add(ReplayHeader("fight", "Sola v Toro"), b"buttons")
        saves.settings.shake = False
        assert saves.profile.history("fight").played == 4
    (notice,) = saves.notices.take()
    assert notice.startswith("Cannot save")
    assert {path: path.read_bytes() for path in file.parent.rglob("*") if path.is_file()} == before


def test_what_a_full_disk_held_up_is_saved_once_there_is_room(file):
    with open_saves() as saves, full_disk():
        for number in range(3):
            play_a_round(saves.profile)
            learn(saves.profile, lambda old, number=number: old + b"%d" % number)
            saves.replays.add(ReplayHeader("fight", "Sola v Toro"), b"buttons")
        for setting in ("shake", "flashes"):
            setattr(saves.settings, setting, False)
            lost = saves.unsaved()
    assert lost.startswith("Could not save progress, 3 replays, settings (")
    assert saves.unsaved() == ""
    assert rounds_saved() == 4
    with open_saves() as saves:
        assert learned(saves.profile) == b"012"
        assert (saves.settings.shake, saves.settings.flashes) == (False, False)
        assert len(saves.replays.newest_first()) == 3


@pytest.mark.skipif(os.name == "nt" or os.geteuid() == 0, reason="permissions do not bind this user")
def test_a_read_only_folder_is_read_and_left_as_it_is(file):
    for path in (*file.parent.iterdir(), file.parent):
        path.chmod(0o555)
    with open_saves() as saves:
        play_a_round(saves.profile)
        saves.settings.shake = False
        assert saves.profile.history("fight").played == 2
    assert len(saves.notices.take()) == 1
    assert rounds_saved() == 1


def test_a_folder_that_cannot_be_made_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    with Saves(tmp_path / "file" / "saves") as saves:
        play_a_round(saves.profile)
        assert saves.replays.newest_first() == []
    (notice,) = saves.notices.take()
    assert notice.startswith("Cannot save")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:5000],
        lambda data: data[::-1],
        lambda data: data[:18] + b"\x09" + data[19:],
    ],
)
def test_a_damaged_file_is_set_aside_and_the_spare_is_used(file, damage):
    file.write_bytes(broken := damage(file.read_bytes()))
    with open_saves() as saves:
        saves.flush()
        (aside,) = file.parent.glob("*damaged*")
        assert aside.read_bytes() == broken
        assert aside.name in saves.notices.take()[0]
        play_a_round(saves.profile)
    assert rounds_saved() == 2


def test_with_no_spare_a_damaged_file_is_still_kept(file):
    file.write_bytes(b"not a database" * 100)
    spare_of(file).unlink()
    open_saves_and_hear("start anew")
    assert len([*file.parent.glob("*damaged*")]) == 1


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_deleted_or_emptied_file_is_restored_from_the_spare(file, lose):
    lose(file)
    open_saves_and_hear("restored from its spare")
    assert rounds_saved() == rounds_saved() == 1


def test_a_file_deleted_during_play_is_restored(file):
    with open_saves() as saves:
        saves.flush()
        file.unlink()
        play_a_round(saves.profile)
    assert rounds_saved() == 2


def test_with_the_file_gone_and_the_disk_full_the_spare_is_played_from_and_kept(file):
    file.unlink()
    with full_disk(), open_saves() as saves:
        assert saves.profile.history("fight").played == 1
    assert rounds_saved() == 1


@pytest.mark.parametrize("table", ["profiles", "records", "results"])
def test_a_spare_is_never_replaced_by_less(file, table):
    spare = spare_of(file).read_bytes()
    tamper(file, f"DELETE FROM {table}")
    open_saves_and_hear("holds less than its spare")
    assert [path.read_bytes() for path in file.parent.glob("*-kept-*")] == [spare]


def test_an_unusable_spare_is_kept_and_does_not_stop_saving(file):
    tamper(spare_of(file), "PRAGMA user_version = 2")
    with open_saves() as saves:
        play_a_round(saves.profile)
    assert (rounds_saved(), len([*file.parent.glob("*-kept-*")])) == (2, 1)


def test_a_profile_that_the_player_deleted_stays_deleted(file):
    with open_saves() as saves:
        saves.profile = saves.profiles.create("Ann")
        saves.profiles.delete(saves.profiles.named("Player 1"))
    assert saves.notices.take() == []
    file.unlink()
    with open_saves() as saves:
        assert [profile.name for profile in saves.profiles.all] == ["Ann"]


@pytest.mark.parametrize(
    "statement",
    [
        "ANALYZE",
        "VACUUM",
        "CREATE VIEW wins AS SELECT * FROM results",
        "CREATE INDEX by_key ON records (key)",
        "CREATE TABLE notes (text)",
        "ALTER TABLE results ADD COLUMN note",
        "PRAGMA journal_mode = WAL",
        "PRAGMA user_version = 0",  # as after a dump and restore
    ],
)
def test_a_file_that_a_database_tool_has_touched_opens(file, statement):
    tamper(file, statement)
    with open_saves() as saves:
        play_a_round(saves.profile)
    assert (saves.notices.take(), rounds_saved()) == ([], 2)
    file.unlink()
    assert rounds_saved() == 2


def test_a_damaged_table_of_version_1_is_reported_and_left_in_the_file(file):
    tamper(file, "INSERT INTO learned SELECT id, 'sola', 'v1', 'rubbish' FROM profiles")
    with open_saves() as saves:
        assert saves.profile.learned("sola") is None
        play_a_round(saves.profile)
    assert "cannot be used" in saves.notices.take()[0]
    assert b"rubbish" in file.read_bytes()


def test_a_damaged_record_is_set_aside_and_the_rest_is_used(file):
    tamper(file, 'UPDATE records SET json = \'{"count": "many"}\'')
    with open_saves() as saves:
        assert saves.profile.get("counter", Counter) == Counter()
        assert "'counter'" in saves.notices.take()[0]
        play_a_round(saves.profile)
        assert saves.profile.history("fight").played == 2
    assert b"many" in file.read_bytes()


@pytest.mark.parametrize("cause", ["newer version", "limit"])
def test_a_newer_or_huge_file_is_never_written(file, cause, monkeypatch):
    if cause == "limit":
        monkeypatch.setattr(database_file, "MAX_BYTES", 1000)
    else:
        tamper(file, "PRAGMA user_version = 2")
    before = file.read_bytes()
    with open_saves() as saves:
        play_a_round(saves.profile)
    assert cause in saves.notices.take()[0]
    assert file.read_bytes() == before


def test_two_games_at_once_lose_nothing(saves_folder):
    with open_saves() as first, open_saves() as second:
        for _ in range(20):
            play_a_round(first.profile)
            play_a_round(second.profile)
        first.settings.shake = False
        second.settings.game_speed = 70
        first.save_settings()
        second.save_settings()
    assert first.notices.take() == second.notices.take() == []
    assert rounds_saved() == 40
    with open_saves() as saves:
        assert (saves.settings.shake, saves.settings.game_speed, len(saves.profiles.all)) == (False, 70, 1)


def test_two_games_that_both_make_ann_share_one(file):
    with open_saves() as first, open_saves() as second:
        first.flush()
        second.flush()
        for saves, name in ((first, "Ann"), (second, "ANN")):
            saves.profile = saves.profiles.create(name)
            play_a_round(saves.profile)
            saves.flush()
        assert [each.name for each in second.profiles.all] == ["Player 1", "Ann"]
    with open_saves() as saves:
        assert [each.name for each in saves.profiles.all] == ["Player 1", "Ann"]
    assert rounds_saved() == 2


def test_a_profile_is_not_renamed_to_one_that_another_game_has_made(file):
    with open_saves() as first, open_saves() as second:
        second.flush()
        first.profiles.create("Ann")
        first.flush()
        second.profiles.rename(second.profile, "Ann")
        second.flush()
        assert [each.name for each in second.profiles.all] == ["Player 1", "Ann"]
        assert "another copy" in second.notices.take()[0]


def test_what_two_games_learn_at_once_is_merged(file):
    with open_saves() as first, open_saves() as second:
        for _ in range(10):
            learn(first.profile, lambda old: old + b"1")
            learn(second.profile, lambda old: old + b"2")
    with open_saves() as saves:
        assert sorted(learned(saves.profile)) == sorted(b"12" * 10)


def test_play_goes_on_while_another_program_holds_the_lock(file):
    with open_saves() as saves, closing(sqlite3.connect(file, isolation_level=None)) as other:
        saves.flush()
        other.execute("BEGIN EXCLUSIVE")
        play_a_round(saves.profile)
        assert saves.profile.history("fight").played == saves.profile.get("counter", Counter).count == 2
    assert (saves.notices.take(), rounds_saved()) == ([], 2)


def test_a_game_that_is_come_back_to_goes_on_from_what_the_other_saved(saves_folder):
    with open_saves() as idle:
        idle.profile.put("level", Counter(9))
        learn(idle.profile, lambda _: b"one match")
        idle.flush()
        with open_saves() as busy:
            busy.profile.put("level", Counter(4))
            learn(busy.profile, lambda _: b"a week")
        idle.catch_up()
        idle.flush()
        assert learned(idle.profile) == b"a week"
        assert idle.profile.get("level", Counter).count == 4


def test_catching_up_never_undoes_a_round(file):
    with open_saves() as saves:
        for played in range(2, 30):
            saves.catch_up()
            play_a_round(saves.profile)
            saves.flush()
            assert saves.profile.history("fight").played == played
        file.write_bytes(b"damaged")
        saves.catch_up()
        saves.flush()
        assert saves.profile.history("fight").played == played


def test_a_match_outlasts_its_profile_being_deleted_in_another_game(saves_folder):
    with open_saves() as playing:
        ana = playing.profiles.create("Ana")
        playing.flush()
        with open_saves() as other:
            other.profiles.delete(other.profiles.named("Ana"))
        play_a_round(ana)
    with open_saves() as saves:
        assert saves.profiles.named("Ana").history("fight").played == 1


@given(edits=EDITS)
def test_fuzzed_profiles_work_or_are_explained(edits):
    sample = ROOT / "tests/saves/version_1/profiles.sqlite3"
    with closing(sqlite3.connect(sample)) as database:
        learned = database.execute("SELECT fighter FROM learned").fetchall()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "profiles.sqlite3").write_bytes(damaged(sample.read_bytes(), edits))
        with Saves(Path(folder)) as saves:
            for profile in saves.profiles.all:
                played = profile.history("fight").played
                play_a_round(profile)
                assert profile.history("fight").chart()[-1][0] == played + 1
            for (fighter,) in learned:
                saves.profiles.all[-1].learned(fighter)
