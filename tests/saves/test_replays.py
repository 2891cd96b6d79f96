import shutil
import zlib

import pytest
from hypothesis import HealthCheck, given, settings

from game.errors import BadInput
from game.saves import (
    ReplayHeader,
    Saves,
    open_saves,
    read_header,
    read_replay,
    replay_folder,
    throwaway_saves,
    write_replay,
)
from game.saves.replay_file import MAX_BYTES
from tests.saves.samples import EDITS, Counter, damaged

HEADER = ReplayHeader("fight", "Sola v Toro", "Sola wins 2–1", date=1e9)


@pytest.fixture
def file(tmp_path):
    write_replay(tmp_path / "a.replay", HEADER, Counter(3))
    return tmp_path / "a.replay"


def test_a_replay_comes_back_as_it_was(file):
    assert read_replay(file, Counter) == (HEADER, Counter(3))


def test_the_header_is_read_without_the_rest(file):
    file.write_bytes(file.read_bytes()[:-4])
    assert read_header(file) == HEADER
    with pytest.raises(BadInput, match="cut short"):
        read_replay(file, Counter)


def test_any_title_fits_on_its_line(file):
    write_replay(file, ReplayHeader("fight", "a\nb\0" + "😀" * 9999, '"' * 9999), Counter())
    assert read_header(file).title.startswith("a b 😀")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"", "not an Even Odds replay"),
        (lambda data: data.replace(b"replay 1", b"replay 2"), "newer version"),
        (lambda data: data.replace(b'"revision":1', b'"revision":2'), "newer version"),
        (lambda data: data.replace(b"fight", b"chess"), "header is damaged"),
        (lambda data: data[:-1] + bytes([data[-1] ^ 1]), "damaged"),
        (lambda data: data + bytes(MAX_BYTES), "limit"),
        (lambda data: data[: data.index(b"}\n") + 2] + zlib.compress(bytes(MAX_BYTES + 1), 1), "limit"),
        (lambda data: data[: data.index(b"}\n") + 2] + zlib.compress(b"\x01"), "Expected `object`"),
    ],
)
def test_an_unplayable_file_says_why(file, change, cause):
    file.write_bytes(change(file.read_bytes()))
    with pytest.raises(BadInput, match=cause):
        read_replay(file, Counter)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(edits=EDITS)
def test_a_fuzzed_replay_is_true_or_refused(file, edits):
    fuzzed = file.with_stem("fuzzed")
    fuzzed.write_bytes(damaged(file.read_bytes(), edits))
    try:
        assert read_replay(fuzzed, Counter)[1] == Counter(3)
    except BadInput as error:
        assert str(error).isprintable()


def test_pruning_spares_the_marked_the_renamed_and_the_other_mode(monkeypatch):
    monkeypatch.setattr(replay_folder, "KEPT_UNMARKED", 3)
    with open_saves() as saves:

        def add(title, date, mode="fight"):
            return saves.replays.add(ReplayHeader(mode, title, date=1e9 + date), Counter(date))

        add("mission", 0, "assault")
        saves.replays.mark(marked := add("marked", 1), True)
        gift = add("renamed", 2)
        saves.flush()
        gift.rename(gift.with_stem("from a friend"))
        for number in range(3, 9):
            add(str(number), number)
        saves.flush()
        titles = [replay.header.title for replay in saves.replays.newest_first()]
        assert titles == ["8", "7", "6", "renamed", "marked", "mission"]
        assert read_replay(marked, Counter)[1] == Counter(1)


def test_pruning_goes_by_the_order_of_recording_whatever_the_clock_says(monkeypatch):
    monkeypatch.setattr(replay_folder, "KEPT_UNMARKED", 3)
    for number in range(6):
        with open_saves() as saves:
            saves.replays.add(ReplayHeader("fight", str(number), date=1e9 - 3600 * number), Counter())
    assert [replay.header.title for replay in saves.replays.newest_first()] == ["3", "4", "5"]


def test_a_replay_that_was_not_recorded_here_is_never_pruned(monkeypatch, saves_folder, tmp_path):
    monkeypatch.setattr(replay_folder, "KEPT_UNMARKED", 2)
    with Saves(tmp_path / "friend") as friend:
        gift = friend.replays.add(ReplayHeader("fight", "gift", date=1e8), Counter())
    shutil.copytree(gift.parent, saves_folder / "replays")
    with open_saves() as saves:
        for number in range(4):
            saves.replays.add(ReplayHeader("fight", str(number), date=1e9 + number), Counter())
    assert [replay.header.title for replay in saves.replays.newest_first()] == ["3", "2", "gift"]


def test_a_damaged_file_is_left_out_of_the_list_and_left_alone():
    with open_saves() as saves:
        path = saves.replays.add(HEADER, Counter())
        saves.flush()
        path.write_bytes(b"rubbish")
        assert saves.replays.newest_first() == []
        assert path.name in saves.notices.take()[0]
    assert path.read_bytes() == b"rubbish"


def test_throwaway_saves_keep_no_replay():
    with throwaway_saves() as saves:
        assert saves.replays.add(HEADER, Counter()) is None
        assert saves.replays.newest_first() == []
