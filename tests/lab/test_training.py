import msgspec
import numpy as np
import pytest

from game.errors import BadInput
from game.fight.cpu.table_file import names_in, read_entry, read_network, shipped_tables
from game.lab.training import run
from game.lab.training.fingerprint import rules_fingerprint
from tests.fight.shipped import CONTENT, ROSTER, RULES


@pytest.fixture(autouse=True)
def tiny_generations(monkeypatch):
    monkeypatch.setattr(run, "SHARD_DECISIONS", 400)


def ignore(done, total):
    pass


def interrupt(done, total):
    if done == 1:
        raise KeyboardInterrupt


def test_the_shipped_table_was_trained_on_these_rules():
    assert run.notes_of(shipped_tables(CONTENT)).rules == rules_fingerprint(CONTENT), (
        "catch it up: evenodds train --from assets/fighter.table --out assets/fighter.table"
    )


def test_the_fingerprint_notices_frame_data_but_not_names(monkeypatch):
    before, moves = rules_fingerprint(CONTENT), ROSTER["toro"].moves
    monkeypatch.setitem(moves, "super", msgspec.structs.replace(moves["super"], name="Renamed"))
    assert rules_fingerprint(CONTENT) == before
    monkeypatch.setitem(moves, "super", msgspec.structs.replace(moves["super"], recovery=99))
    assert rules_fingerprint(CONTENT) != before


def test_the_fingerprint_notices_a_rule(monkeypatch):
    before = rules_fingerprint(CONTENT)
    lighter = msgspec.structs.replace(RULES, gravity=90)
    monkeypatch.setattr("game.lab.training.fingerprint.load_rules", lambda _: lighter)
    assert rules_fingerprint(CONTENT) != before


def test_an_interrupted_run_resumes_to_the_same_file_on_any_number_of_cores(tmp_path):
    whole, broken = tmp_path / "whole.table", tmp_path / "broken.table"
    run.train(whole, None, 5, 2, ignore, jobs=1)
    with pytest.raises(KeyboardInterrupt):
        run.train(broken, None, 5, 2, interrupt)
    with pytest.raises(BadInput, match="other options"):
        run.train(broken, None, 6, 2, ignore)
    reports = []
    run.train(broken, None, 5, 2, lambda done, total: reports.append(done))
    assert reports == [1, 2]
    assert broken.read_bytes() == whole.read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken.table", "whole.table"]


def test_catching_up_keeps_what_the_source_knew(tmp_path):
    out = tmp_path / "new.table"
    run.train(out, shipped_tables(CONTENT), 0, 1, ignore)
    assert names_in(out) == names_in(shipped_tables(CONTENT))
    assert read_entry(out, "sola") == read_entry(shipped_tables(CONTENT), "sola")
    moved = np.abs(read_network(out).weights - read_network(shipped_tables(CONTENT)).weights)
    assert 0 < moved.max() < 0.05
