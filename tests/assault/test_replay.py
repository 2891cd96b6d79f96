import dataclasses
import tracemalloc
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.assault.cpu.turn_report import ROUTE_TILES
from game.assault.editor.draft import painted
from game.assault.replay import ControlsRun, MissionReplay, load_replay, replay_timeline, save_replay, verify
from game.assault.rules.level import MAX_ENEMIES, MAX_SIDE, MAX_WAVES
from game.assault.rules.level.parse_settings import MAX_HINTS, MAX_TEXT
from game.errors import BadInput
from game.saves import ReplayHeader, read_header, write_replay
from tests.assault.shipped import (
    RULESET,
    crowd,
    load_level,
    new_session,
)

FIRST_VERSION = Path(__file__).parent / "version-1.replay"


@pytest.fixture(scope="module")
def played():
    session = new_session(load_level("even-odds"), bot="veteran", seed=1)
    events = [session.step() for _ in range(430)]
    return session, events


def test_a_saved_replay_gives_the_same_events_and_overlay(played, tmp_path):
    session, events = played
    save_replay(tmp_path / "a.replay", session.replay())
    replay = load_replay(tmp_path / "a.replay")
    timeline = replay_timeline(replay)
    assert [timeline.play() for _ in events] == events
    assert not timeline.inputs_left
    assert replay.report(session.report.turn - 1) == session.report
    assert read_header(tmp_path / "a.replay").revision == 2


def test_a_finished_mission_verifies_though_time_went_on():
    session = new_session(load_level("paper-figure-6"), rank=1, locked=True)
    for _ in range(1800):
        session.step()
    assert verify(session.replay()).outcome == session.mission.outcome == "lost"


def test_a_stretch_plays_the_same_after_seeking_back_to_it(played):
    timeline = replay_timeline(played[0].replay())
    for _ in range(2):
        timeline.seek(200)
        assert [timeline.play() for _ in range(230)] == played[1][200:]


def test_a_changed_input_or_rule_fails_verification(played):
    replay = played[0].replay()
    with pytest.raises(BadInput, match="checksums at frame 60"):
        verify(replace(replay, controls=[ControlsRun(replay.frames, 1, 0)]))
    faster = replace(RULESET, player=replace(RULESET.player, fire_cooldown=9))
    with pytest.raises(BadInput, match="checksums"):
        verify(replace(replay, rules=msgspec.Raw(msgspec.msgpack.encode(faster))))
    with pytest.raises(BadInput, match=f"checksums at frame {replay.frames}"):
        verify(replace(replay, last_checksum=0))


def test_a_mission_longer_than_a_replay_may_be_is_cut_at_a_checksum(played, monkeypatch):
    monkeypatch.setattr("game.assault.replay.MAX_FRAMES", 240)
    assert verify(played[0].replay()).frame == 240


def test_a_replay_from_the_first_version_still_verifies():
    assert verify(load_replay(FIRST_VERSION)).stats.kills


@pytest.mark.parametrize(
    "swollen",
    [
        lambda report: {"level": "..\n" * 700_000},
        lambda report: {"rules": [[]] * 2_000_000},
        lambda report: {"orders": ["<<"] * 700_000},
        lambda report: {"checksums": [-30] * 2_000_000},
        lambda report: {"reports": [replace(report, routes={1: ((1, 1),) * 700_000})]},
        lambda report: {"reports": [replace(report, decisions=report.decisions[:1] * 100_000)]},
        lambda report: {
            "reports": [replace(report, routes=dict.fromkeys(range(99), ((1, 1),) * ROUTE_TILES))] * 150 + [0]
        },
    ],
    ids=["level", "rules", "orders", "checksums", "one route", "decisions", "many routes"],
)
def test_a_swollen_replay_is_refused_in_little_memory(played, swollen, tmp_path):
    replay = replace(played[0].replay(), **swollen(played[0].report))
    write_replay(tmp_path / "a.replay", ReplayHeader("assault", ""), replay)
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match="cannot play"):
            load_replay(tmp_path / "a.replay")
        assert tracemalloc.get_traced_memory()[1] < 12e6
    finally:
        tracemalloc.stop()


def test_the_longest_level_and_the_largest_squad_fit_in_a_replay(tmp_path):
    level = dataclasses.replace(
        crowd(MAX_SIDE, MAX_SIDE, MAX_ENEMIES, seed=0),
        waves=(("grenadier", "captain") * (MAX_ENEMIES // 2),) * MAX_WAVES,
        hints=("x" * MAX_TEXT,) * MAX_HINTS,
    )
    session = new_session(painted(level, [(0, 0)], "+"))
    session.step()
    save_replay(tmp_path / "a.replay", session.replay())
    assert load_replay(tmp_path / "a.replay").report(0) == session.report


@given(st.data())
def test_a_damaged_replay_plays_or_is_refused(played, data):
    damaged = bytearray(msgspec.msgpack.encode(replace(played[0].replay(), reports=[])))
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 127))
    try:
        replay = msgspec.msgpack.decode(damaged, type=MissionReplay)
    except ValueError:
        return
    with suppress(BadInput):
        assert verify(replay).frame == replay.frames
