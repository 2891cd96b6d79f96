import zlib

import msgspec
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from game.cli.commands import run
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.engine.scene_runner import SceneRunner
from game.errors import BadInput
from game.fight.cpu.ghost_file import MAX_BYTES, decode_ghost, encode_ghost, read_ghost
from game.fight.ghosts import folder, worker
from game.fight.ghosts.memory import update_ghost
from game.fight.replay import MatchPlayback
from game.fight.view import entry
from game.saves import open_saves
from tests.fight.ghosts.made import a_ghost, scripted
from tests.fight.shipped import CONTENT


def altered(**fields):
    return b"Even Odds ghost 1\n" + zlib.compress(msgspec.msgpack.encode(asdict(a_ghost()) | fields))


def test_a_ghost_is_small_and_comes_back_whole():
    data = encode_ghost(a_ghost())
    assert len(data) < MAX_BYTES
    assert decode_ghost(data, "it") == decode_ghost(altered(), "it") == a_ghost()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not an Even Odds ghost"),
        (lambda: altered().replace(b"ghost 1", b"ghost 2"), "newer version"),
        (lambda: altered()[:-9], "damaged"),
        (lambda: altered() + bytes(MAX_BYTES), "limit of 200 KB"),
        (lambda: altered(weights=bytes(2**21)), "damaged"),
        (lambda: altered(weights=b"\xff" * len(a_ghost().weights)), "damaged"),
        (lambda: altered(name="two\nlines"), "damaged"),
        (lambda: altered(rating=0), "damaged"),
        (lambda: altered(habits=[("near", "Visit my site", 1, 2)]), "damaged"),
        (lambda: altered(habits=[("near", "Sweep", 0, 0)]), "damaged"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_left_alone(make, cause, saves_folder):
    saves_folder.mkdir()
    (path := saves_folder / "bad.ghost").write_bytes(make())
    with open_saves() as saves:
        assert folder.stored_ghosts(saves) == []
        (notice,) = saves.notices.take()
    assert notice.startswith("bad.ghost") and cause in notice and "\n" not in notice
    assert path.read_bytes() == make()


@given(st.integers(0, 40_000), st.binary(min_size=1, max_size=4))
def test_any_damage_is_refused_or_harmless(place, damage):
    data = encode_ghost(a_ghost())
    try:
        assert decode_ghost(data[:place] + damage + data[place + len(damage) :], "it") == a_ghost()
    except BadInput as error:
        assert str(error).startswith("it ")


def test_a_dropped_ghost_is_kept_once_inside_the_saves_whatever_its_name(tmp_path, saves_folder):
    (sent := tmp_path / "sent.ghost").write_bytes(encode_ghost(replace(a_ghost(), name="../../Ana")))
    (other := tmp_path / "notes.txt").write_text("hello")
    with open_saves() as saves:
        context = offscreen_context(saves)
        runner = SceneRunner(context, entry.menu(context, Quit), on_drop=entry.add_ghost)
        for path in (sent, sent, other):
            runner.handle(pygame.Event(pygame.DROPFILE, file=str(path)))
        (stored,) = folder.stored_ghosts(saves)
    assert stored.path.parent == saves_folder / "ghosts"
    assert context.toasts.showing[-1] == "notes.txt is not an Even Odds ghost"


def test_a_profiles_ghost_grows_counts_no_replay_twice_and_writes_over_nothing_unreadable(monkeypatch):
    monkeypatch.setattr("game.fight.ghosts.learning.RATING_ROUNDS", 0)
    first, second = scripted("fast_punch"), scripted("throw")
    with open_saves() as saves:
        path = folder.own_path(saves, "sola")
        path.parent.mkdir(parents=True)
        path.write_bytes(b"Even Odds ghost 7\n")
        for replay in (first, first, second):
            update_ghost(CONTENT, path, "Old name", replay, 0)
        assert [aside.read_bytes() for aside in path.parent.glob("*.unreadable-*")] == [
            b"Even Odds ghost 7\n"
        ]
        assert worker.has_learned(saves, first, 0) and not worker.has_learned(saves, first, 1)
        sent = decode_ghost(folder.own_ghost_bytes(saves, "sola"), "it")
        assert (sent.name, sent.rounds) == (saves.profile.name, 2)
        saves.profile = saves.profiles.create("Another")
        assert folder.own_ghost_bytes(saves, "sola") is None


def test_the_worker_process_writes_a_rated_ghost(ghost_jobs):
    with open_saves() as saves:
        worker.teach(CONTENT, saves, scripted("fast_punch"), 0)
        worker._run(saves, *ghost_jobs)
        (stored,) = folder.stored_ghosts(saves)
        assert stored.own and stored.ghost.rating and not saves.notices.take()
        folder.delete_ghost(stored)
    assert not [*stored.path.parent.iterdir()]


def test_spar_writes_replays_from_which_a_ghost_is_made_that_spars(tmp_path, capsys):
    def spar(agent, folder, *more):
        run(["spar", "novice", "--agent", agent, "--fights", "1", "--replays", str(folder), "--json", *more])
        row = msgspec.json.decode(capsys.readouterr().out.splitlines()[-1])
        (ended,) = (match := MatchPlayback.of_file(folder / "round-001.replay").ending).rounds
        assert [life / 100 for life in ended.life] == row["life"]
        return match.setup.title

    replay, out = str(tmp_path / "a" / "round-001.replay"), tmp_path / "Bo.ghost"
    spar("masher", tmp_path / "a", "--fighter", "toro")
    run(["ghost", replay, "--side", "1", "--out", str(out)])
    assert read_ghost(out).name == "Bo"
    assert spar(str(out), tmp_path / "b") == "Toro v Sola"
    with pytest.raises(BadInput, match=r"ends in \.ghost"):
        run(["ghost", replay, "--side", "1", "--out", replay])
