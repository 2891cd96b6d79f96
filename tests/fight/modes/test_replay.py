from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.errors import BadInput
from game.fight.modes import opponents
from game.fight.replay import MatchPlayback, MatchReplay, verdict
from game.fight.rules import buttons as b
from game.fight.rules.ruleset import MOST_FRAMES
from game.fight.view.entry import verify_replay
from game.fight.view.screens.replay_viewer import MatchReplayViewer
from game.lab.offscreen import OffscreenGame
from game.saves import write_replay
from tests.fight.modes.sessions import SHORT, against, finish
from tests.fight.shipped import CONTENT, RULES

shared_context = cache(offscreen_context)
FIRST_VERSION = Path(__file__).with_name("first_version.replay")


@pytest.fixture(scope="module")
def session():
    return finish(against(opponents.named(CONTENT, "adaptive", SHORT, 1, 1)))


def stored(folder, replay):
    write_replay(folder / "match.replay", replay.header(), replay)
    return folder / "match.replay"


def test_a_replay_shows_the_same_match_and_the_same_decisions(session, tmp_path):
    playback = MatchPlayback.of_file(stored(tmp_path, session.replay))
    assert playback.ending.rounds == session.match.rounds
    assert playback.replay.logs == session.replay.logs
    assert playback.replay.logs[1].decisions


def test_on_every_tick_the_overlay_has_what_it_had_live():
    def overlay(log, match):
        return log.samples_by(match.moment, 3), log.decision_at(match.moment)

    session, live = against(opponents.named(CONTENT, "adaptive", SHORT, 1, 2)), []
    while not session.over:
        session.tick()
        live.append(overlay(session.replay.logs[1], session.match))
    playback = MatchPlayback(session.replay)
    for shown in live:
        playback.timeline.play()
        assert overlay(session.replay.logs[1], playback.timeline.state) == shown


def test_the_first_version_of_the_format_still_verifies():
    assert "checksums agree" in verify_replay(FIRST_VERSION)


def test_seeking_either_way_gives_what_playing_gives(session):
    playback, seen = MatchPlayback(session.replay), {}
    while playback.timeline.frame < playback.length:
        playback.timeline.play()
        seen[playback.timeline.frame] = playback.timeline.state.copy()
    for position in (playback.length, 1, 361, 240, playback.length // 2):
        playback.timeline.seek(position)
        assert playback.timeline.state == seen[position]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda buttons: [(b.LEFT, b.UP)] * 70 + buttons[70:], "not what was recorded"),
        (lambda buttons: buttons[:-1], "cut short"),
        (lambda buttons: [*buttons, (0, 0)], "goes on after"),
        (lambda buttons: [(1 << 20, 0), *buttons[1:]], "buttons"),
    ],
)
def test_changed_buttons_are_found_out(session, tmp_path, change, cause):
    replay = msgspec.structs.replace(session.replay, buttons=change(session.replay.buttons))
    with pytest.raises(BadInput, match=cause):
        verify_replay(stored(tmp_path, replay))


@pytest.mark.parametrize("part", ["samples", "decisions"])
def test_a_log_longer_than_any_match_is_refused(session, tmp_path, part):
    log = session.replay.logs[1]
    endless = msgspec.structs.replace(log, **{part: getattr(log, part)[:1] * (MOST_FRAMES + 1)})
    with pytest.raises(BadInput, match=f"length <= {MOST_FRAMES}"):
        MatchPlayback.of_file(stored(tmp_path, msgspec.structs.replace(session.replay, logs=(None, endless))))


@pytest.mark.parametrize("name", [field.name for field in msgspec.structs.fields(RULES)])
@pytest.mark.parametrize("number", [-1, 10**9])
def test_rules_out_of_bounds_are_refused(session, tmp_path, name, number):
    usual = getattr(RULES, name)
    data = msgspec.to_builtins(session.replay)
    data["setup"]["rules"][name] = [number] * len(usual) if isinstance(usual, tuple) else number
    write_replay(tmp_path / "bad.replay", session.replay.header(), data)
    with pytest.raises(BadInput, match=name):
        verify_replay(tmp_path / "bad.replay")


def extremes(kind):
    """The least and the greatest values that a field of the rules may have."""
    if isinstance(kind, msgspec.inspect.IntType):
        return st.sampled_from([kind.ge, kind.le])
    if isinstance(kind, msgspec.inspect.TupleType):
        return st.tuples(*map(extremes, kind.item_types))
    return st.tuples(extremes(kind.item_type))


FIELDS = {field.name: extremes(field.type) for field in msgspec.inspect.type_info(type(RULES)).fields}


@settings(max_examples=25)
@given(st.fixed_dictionaries({}, optional=FIELDS))
def test_any_rules_within_bounds_can_be_played_and_shown(changes):
    changes |= {
        "starting_mana": 0,
        "slam_frame": 1,
        "throwing_frames": 44,
        "round_frames": 150,
        "most_rounds": 1,
    }
    setup = msgspec.structs.replace(SHORT, rules=msgspec.structs.replace(RULES, **changes))
    playback = MatchPlayback(finish(against(opponents.named(CONTENT, "jumper", setup, 1, 1), setup)).replay)
    game = OffscreenGame(lambda context: MatchReplayViewer(context, playback, Quit), shared_context())
    for frame in range(0, playback.length, 97):
        playback.timeline.seek(frame)
        game.scene._view.cut_to_match(playback.timeline.state)
        game.still()
    assert playback.ending.decided


def test_it_carries_its_own_rules_and_motion_switches(tmp_path):
    rules = msgspec.structs.replace(RULES, gravity=70, call_ticks=9, round_frames=400)
    setup = msgspec.structs.replace(SHORT, rules=rules, motions=(False, True))
    session = finish(against(opponents.named(CONTENT, "jumper", setup, 1, 1), setup))
    playback = MatchPlayback.of_file(stored(tmp_path, session.replay))
    assert playback.ending == session.match
    assert session.replay.header().revision == 2


def test_it_carries_its_own_frame_data(tmp_path):
    setup = msgspec.convert(msgspec.to_builtins(SHORT), type(SHORT))
    for move in setup.kits[0].moves.values():
        move.damage *= 2
    session = finish(against(opponents.named(CONTENT, "idle", setup, 1, 1), setup))
    assert MatchPlayback.of_file(stored(tmp_path, session.replay)).ending.rounds == session.match.rounds


@given(st.data())
def test_damaged_data_plays_or_is_refused(session, data):
    packed = bytearray(msgspec.msgpack.encode(session.replay))
    packed[data.draw(st.integers(0, len(packed) - 1))] = data.draw(st.integers(0, 255))
    try:
        playback = MatchPlayback(msgspec.msgpack.decode(packed, type=MatchReplay))
    except ValueError:
        return
    assert playback.ending.decided


def test_a_match_that_was_broken_off_plays_up_to_there():
    session = against(None)
    for _ in range(150):
        session.tick()
    session.replay.stopped_at = 150
    playback = MatchPlayback(session.replay)
    assert (playback.length, verdict(playback.ending)) == (150, "Unfinished, 0–0")
