from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import BadInput
from game.fight.modes import opponents
from game.fight.replay import MatchPlayback, MatchReplay
from game.fight.rules import buttons as b
from game.fight.rules.match import MOST_FRAMES
from game.fight.view.entry import verify_replay
from game.saves import ReplayHeader, write_replay
from tests.fight.modes.sessions import SHORT, against, finish

FIRST_VERSION = Path(__file__).with_name("first_version.replay")


@pytest.fixture(scope="module")
def bout():
    return finish(against(opponents.named("adaptive", SHORT, 1, 1)))


def stored(folder, replay):
    write_replay(folder / "match.replay", ReplayHeader("fight", "A match"), replay)
    return folder / "match.replay"


def test_a_replay_shows_the_same_match_and_the_same_thoughts(bout, tmp_path):
    playback = MatchPlayback.of_file(stored(tmp_path, bout.replay))
    assert playback.ending.rounds == bout.match.rounds
    assert playback.replay.diaries == bout.replay.diaries
    assert playback.replay.diaries[1].thoughts


def test_on_every_tick_the_overlay_has_what_it_had_live():
    def overlay(diary, match):
        return diary.readings_by(match.moment, 3), diary.thought_at(match.moment)

    bout, live = against(opponents.named("adaptive", SHORT, 1, 2)), []
    while not bout.over:
        bout.tick()
        live.append(overlay(bout.replay.diaries[1], bout.match))
    playback = MatchPlayback(bout.replay)
    for shown in live:
        playback.tick()
        assert overlay(bout.replay.diaries[1], playback.match) == shown


def test_the_first_version_of_the_format_still_verifies():
    assert "checksums agree" in verify_replay(FIRST_VERSION)


def test_seeking_either_way_gives_what_playing_gives(bout):
    playback, seen = MatchPlayback(bout.replay), {}
    while playback.position < playback.length:
        playback.tick()
        seen[playback.position] = playback.match.copy()
    for position in (playback.length, 1, 361, 240, playback.length // 2):
        playback.seek(position)
        assert playback.match == seen[position]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda buttons: [(b.LEFT, b.UP)] * 70 + buttons[70:], "not the fight that was recorded"),
        (lambda buttons: buttons[:-1], "stops before the match does"),
        (lambda buttons: [*buttons, (0, 0)], "goes on after"),
        (lambda buttons: [(1 << 20, 0), *buttons[1:]], "buttons"),
    ],
)
def test_changed_buttons_are_found_out(bout, tmp_path, change, cause):
    replay = msgspec.structs.replace(bout.replay, buttons=change(bout.replay.buttons))
    with pytest.raises(BadInput, match=cause):
        verify_replay(stored(tmp_path, replay))


@pytest.mark.parametrize("part", ["readings", "thoughts"])
def test_a_diary_longer_than_any_match_is_refused(bout, tmp_path, part):
    diary = bout.replay.diaries[1]
    endless = msgspec.structs.replace(diary, **{part: getattr(diary, part)[:1] * (MOST_FRAMES + 1)})
    with pytest.raises(BadInput, match=f"length <= {MOST_FRAMES}"):
        MatchPlayback.of_file(stored(tmp_path, msgspec.structs.replace(bout.replay, diaries=(None, endless))))


def test_it_carries_its_own_frame_data(tmp_path):
    setup = msgspec.convert(msgspec.to_builtins(SHORT), type(SHORT))
    for move in setup.kits[0].moves.values():
        move.damage *= 2
    bout = finish(against(opponents.named("idle", setup, 1, 1), setup))
    assert MatchPlayback.of_file(stored(tmp_path, bout.replay)).ending.rounds == bout.match.rounds


@given(st.data())
def test_damaged_data_plays_or_is_refused(bout, data):
    packed = bytearray(msgspec.msgpack.encode(bout.replay))
    packed[data.draw(st.integers(0, len(packed) - 1))] = data.draw(st.integers(0, 255))
    try:
        playback = MatchPlayback(msgspec.msgpack.decode(packed, type=MatchReplay))
    except ValueError:
        return
    assert playback.ending.decided
