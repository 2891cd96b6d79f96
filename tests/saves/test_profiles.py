import sqlite3
import tempfile
import threading
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.errors import BadInput
from game.saves import ReplayHeader, Result, Saves, open_saves, throwaway_saves
from game.saves.profile_list import MAX_PROFILES
from tests.saves.samples import Counter, learn, learned, play_a_round


def test_each_profile_keeps_its_own_progress():
    with open_saves() as saves:
        play_a_round(saves.profile)
        saves.profile = saves.profiles.create("Ana")
        learn(saves.profile, lambda _: b"learned")
    with open_saves() as saves:
        first, ana = saves.profiles.all
        assert saves.profile is ana
        assert [each.get("counter", Counter).count for each in (first, ana)] == [1, 0]
        assert [learned(each) for each in (first, ana)] == [b"", b"learned"]


@settings(max_examples=15)
@given(st.text(st.characters(categories=["L", "N", "P", "S"], max_codepoint=0x2FF), min_size=1, max_size=24))
@example("'); DROP TABLE records--")
@example('..\\a/b "c" # [d] = é 闘牛')
@example("007")
def test_any_name_stays_that_text(name):
    with tempfile.TemporaryDirectory(prefix="año nuevo ") as folder:
        with Saves(Path(folder)) as saves:
            saves.profile = saves.profiles.create("Ana")
            saves.profiles.rename(saves.profile, name)
        with Saves(Path(folder)) as saves:
            assert (saves.profile.name, saves.notices.take()) == (name, [])


@pytest.mark.parametrize(
    ("name", "cause"), [(" \n", "1 to 24"), ("x" * 25, "1 to 24"), ("PLAYER 1", "already")]
)
def test_an_unusable_name_is_refused(name, cause):
    with throwaway_saves() as saves, pytest.raises(BadInput, match=cause):
        saves.profiles.create(name)


def test_there_is_a_limit_to_profiles():
    with throwaway_saves() as saves, pytest.raises(BadInput, match="delete one"):
        for number in range(MAX_PROFILES):
            saves.profiles.create(str(number))


def test_deleting_the_last_profile_leaves_an_empty_one():
    with open_saves() as saves:
        play_a_round(saves.profile)
        saves.profiles.delete(saves.profile)
        assert saves.profile.history("fight").played == 0
    with open_saves() as saves:
        assert [each.get("counter", Counter) for each in saves.profiles.all] == [Counter()]


def test_resetting_forgets_what_was_learned_and_nothing_else():
    def state(profile):
        records = [profile.get(key, Counter).count for key in ("learned.level", "counter")]
        return learned(profile), records, profile.history("fight").played

    with open_saves() as saves:
        play_a_round(saves.profile)
        saves.profile.put("learned.level", Counter(5))
        learn(saves.profile, lambda _: b"learned")
        assert state(saves.profile) == (b"learned", [5, 1], 1)
        saves.profile.reset_learning()
        assert state(saves.profile) == (b"", [0, 1], 1)
    with open_saves() as saves:
        assert state(saves.profile) == (b"", [0, 1], 1)


def test_an_update_keeps_what_was_learned_and_the_records_and_history():
    class WiderCounter(msgspec.Struct):
        count: int = 0
        best: int = 9

    with open_saves() as saves:
        play_a_round(saves.profile, level=3.5)
        learn(saves.profile, lambda _: b"learned")
    with open_saves() as saves:
        learn(saves.profile, lambda old: old + b" more")
    with open_saves() as saves:
        assert learned(saves.profile) == b"learned more"
        assert saves.profile.get("counter", WiderCounter) == WiderCounter(1, 9)
        assert saves.profile.history("fight").latest(5)[0].level == 3.5


def test_the_game_goes_on_while_the_disk_is_stuck(monkeypatch):
    disk_answers, waits = threading.Event(), []
    monkeypatch.setattr("os.fsync", lambda _: waits.append(disk_answers.wait(30)))
    with open_saves() as saves:
        learn(saves.profile, lambda _: b"late")
        play_a_round(saves.profile)
        assert saves.profile.history("fight").played == saves.profile.get("counter", Counter).count == 1
        disk_answers.set()
    assert set(waits) == {True}
    with open_saves() as saves:
        assert learned(saves.profile) == b"late"


def test_progress_is_not_written_before_a_setting_that_was_changed_earlier(monkeypatch):
    go_on, counts = threading.Event(), []

    def write_settings(path, changes):
        with closing(sqlite3.connect(path.with_name("profiles.sqlite3"))) as file:
            counts.append(file.execute("SELECT count(*) FROM records WHERE key = 'counter'").fetchone()[0])

    with open_saves() as saves:
        saves.flush()
        monkeypatch.setattr("game.saves.saves.write_changes", write_settings)
        monkeypatch.setattr("os.fsync", lambda _: go_on.wait(30))
        saves.replays.add(ReplayHeader("fight", "Holds up the writer"), b"")
        learn(saves.profile, lambda _: b"first")
        saves.settings.shake = False
        saves.save_settings()
        saves.profile.put("counter", Counter(1))
        go_on.set()
    assert counts == [0]


def test_with_one_game_running_each_change_is_made_once():
    calls = []
    with open_saves() as saves:
        for _ in range(3):
            saves.profile.update("counter", Counter, lambda old: calls.append(1) or Counter(old.count + 1))
            learn(saves.profile, lambda old: calls.append(1) or old + b"x")
    assert len(calls) == 6


def test_throwaway_saves_touch_nothing(saves_folder):
    with throwaway_saves() as saves:
        play_a_round(saves.profile)
        saves.settings.shake = False
    assert not saves_folder.exists()


@given(st.integers(0, 60), st.integers(1, 20))
def test_the_chart_runs_evenly_from_first_to_last(played, points):
    with throwaway_saves() as saves:
        history = saves.profile.history("assault")
        for number in range(1, played + 1):
            history.add(Result("won" if number % 2 else "lost", 7, score=number))
        numbers = [number for number, result in history.chart(points) if result.score == number]
        assert numbers == sorted(set(numbers))
        assert len(numbers) == min(played, points)
        assert len(numbers) < 2 or (numbers[0], numbers[-1]) == (1, played)
        assert [result.score for result in history.latest(3)] == [*range(played, 0, -1)][:3]
        assert (history.played, history.won) == (played, (played + 1) // 2)


def test_the_progress_screen_decodes_only_the_matches_that_it_shows(monkeypatch):
    history = throwaway_saves().profile.history("fight")
    for _ in range(10_000):
        history.add(Result("won", 7))
    decode = Mock(wraps=msgspec.json.decode)
    monkeypatch.setattr(msgspec.json, "decode", decode)
    assert (history.won, len(history.chart(10)), len(history.latest(5))) == (10_000, 10, 5)
    assert decode.call_count == 15
