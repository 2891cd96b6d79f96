import json
from itertools import pairwise

import pytest

from game.cli import main
from game.content import Content
from game.fight.cpu.table_file import NETWORK, NOTES, names_in, pack, read_entry, shipped_tables


def spar(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["spar", *arguments])
    return stopped.value.code, *capsys.readouterr()


@pytest.mark.parametrize("agent", ["adaptive", "paper", "softmax", "best", "rank:9", "table"])
def test_json_is_one_object_a_round(capsys, saves_folder, agent):
    status, out, _ = spar(capsys, "random", "--agent", agent, "--fights", "2", "--json")
    rounds = [json.loads(line) for line in out.splitlines()]
    assert (status, [played["fight"] for played in rounds]) == (0, [1, 2])
    for played in rounds:
        assert list(played) == ["fight", "life", "frames", "ranks", "level", "rating"]
        assert min(played["life"]) == 0 or played["frames"] == 5400
        assert len(played["ranks"]) == played["frames"] // 100
        assert all(1 <= rank <= 13 for rank in (*played["ranks"], played["level"], played["rating"]))
    assert not saves_folder.exists()


def test_a_bot_has_no_ranks(capsys):
    played = json.loads(spar(capsys, "idle", "--agent", "Expert", "--fights", "1", "--json")[1])
    assert (played["ranks"], played["level"], played["life"]) == ([], None, [100, 0])


@pytest.mark.parametrize(
    ("adapt", "least", "most"), [("fair", 0.5, 1.01), ("close", 1.5, 12), ("rounds", 0, 0)]
)
def test_how_far_the_rank_moves_follows_adapt(capsys, adapt, least, most):
    ranks = json.loads(spar(capsys, "expert", "--adapt", adapt, "--fights", "1", "--json")[1])["ranks"]
    assert least <= max(abs(a - b) for a, b in pairwise(ranks)) <= most


@pytest.mark.parametrize("agent", ["adaptive", "best", "table", "paper"])
def test_a_version_1_file_of_tables_alone_still_plays(capsys, tmp_path, agent):
    shipped = shipped_tables(Content())
    names = (NOTES, *(name for name in names_in(shipped) if name != NETWORK))
    (old := tmp_path / "old.table").write_bytes(pack({name: read_entry(shipped, name) for name in names}))
    status, out, _ = spar(capsys, "idle", "--agent", agent, "--table", str(old), "--fights", "1", "--json")
    assert status == 0 and json.loads(out)["life"][1] < 100


def test_a_seed_fixes_the_series(capsys):
    first, again, other = (spar(capsys, "masher", "--fights", "2", "--seed", seed)[1] for seed in "334")
    assert first == again != other


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nobody"], "nobody"),
        (["rank:14"], "1 to 13"),
        (["idle", "--adapt", "never"], "--adapt"),
        (["rank:"], "1 to 13"),
        (["idle", "--fights", "0"], "--fights"),
        (["idle", "--fighter", "ryu"], "ryu"),
        (["missing.py:Bot"], "missing.py"),
        (["idle", "--table", "missing.table"], "missing.table"),
        (["idle", "--table", __file__], "not a table file"),
    ],
)
def test_bad_input_is_one_line(capsys, arguments, cause):
    status, out, err = spar(capsys, *arguments)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
