"""Kills, full disks, damage and second copies."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from hypothesis import given

from game.saves import ReplayHeader, Saves, database_file, open_saves
from tests.saves.kills import kill_and_check
from tests.saves.samples import EDITS, Tally, damaged, play_a_round

ROOT = Path(__file__).parents[2]


@pytest.fixture
def file(saves_folder):
    """A profiles file with one round in it."""
    with open_saves() as saves:
        play_a_round(saves.profile)
    return saves_folder / "profiles.sqlite3"


def rounds_saved():
    with open_saves() as saves:
        assert saves.profile.history("fight").played == saves.profile.get("tally", Tally).count
        return saves.profile.history("fight").played


def tamper(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(statement)


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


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
            saves.profile.put_table("sola", "v1", lambda number=number: b"%d" % number)
        saves.flush()
    assert rounds_saved() == 4
    with open_saves() as saves:
        assert saves.profile.table("sola", "v1") == b"2"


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
        lambda data: b"",
        lambda data: data[:5000],
        lambda data: data[::-1],
        lambda data: data[:18] + b"\x09" + data[19:],
    ],
)
def test_a_damaged_file_is_set_aside_and_the_spare_is_used(file, damage):
    assert rounds_saved() == 1  # this start makes the spare
    file.write_bytes(broken := damage(file.read_bytes()))
    with open_saves() as saves:
        (aside,) = file.parent.glob("*damaged*")
        assert aside.read_bytes() == broken
        assert aside.name in saves.notices.take()[0]
        play_a_round(saves.profile)
    assert rounds_saved() == 2


def test_with_no_spare_a_damaged_file_is_still_kept(file):
    file.write_bytes(b"not a database" * 100)
    with open_saves() as saves:
        assert "start anew" in saves.notices.take()[0]
    assert len([*file.parent.glob("*damaged*")]) == 1


def test_a_damaged_record_is_set_aside_and_the_rest_is_used(file):
    tamper(file, 'UPDATE records SET json = \'{"count": "many"}\'')
    with open_saves() as saves:
        assert saves.profile.get("tally", Tally) == Tally()
        assert "'tally'" in saves.notices.take()[0]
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


def test_a_game_that_is_come_back_to_goes_on_from_what_the_other_saved(saves_folder):
    with open_saves() as idle:
        idle.profile.put("level", Tally(9))
        idle.profile.put_table("sola", "shipped", lambda: b"one match")
        idle.flush()
        with open_saves() as busy:
            busy.profile.put("level", Tally(4))
            busy.profile.put_table("sola", "shipped", lambda: b"a week")
        idle.catch_up()
        idle.flush()
        assert idle.profile.table("sola", "shipped") == b"a week"
        assert idle.profile.get("level", Tally).count == 4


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
        learned = database.execute("SELECT fighter, fingerprint FROM learned").fetchall()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "profiles.sqlite3").write_bytes(damaged(sample.read_bytes(), edits))
        with Saves(Path(folder)) as saves:
            for profile in saves.profiles.all:
                played = profile.history("fight").played
                play_a_round(profile)
                assert profile.history("fight").chart()[-1][0] == played + 1
            for fighter, fingerprint in learned:
                saves.profiles.all[-1].table(fighter, fingerprint)
