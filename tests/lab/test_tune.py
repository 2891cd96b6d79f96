import tomllib
from itertools import islice

import pytest

from game.assault.cpu.weights import WEIGHTS_FILE
from game.cli.commands import run
from game.content import Content
from game.errors import BadInput
from game.lab import tune_squad

SHIPPED = Content().find(WEIGHTS_FILE)


def test_the_search_climbs_towards_more_damage(monkeypatch):
    monkeypatch.setattr(tune_squad, "generate", lambda *_: None)
    monkeypatch.setattr(tune_squad, "_damage", lambda *given: 9 * given[-1]["flank"] / given[-1]["bait"])
    *_, (factors, _) = islice(tune_squad.search(Content(), 0), 60)
    assert max(factors, key=factors.get) == "flank"
    assert min(factors, key=factors.get) == "bait"


def test_tune_writes_a_weights_file_with_the_same_keys_and_comments(tmp_path):
    assert run(["tune", "--pairs", "1", "--out", str(tmp_path / "new.toml")]) == 0
    old, new = SHIPPED.read_text(), (tmp_path / "new.toml").read_text()
    assert [line.split("=")[0] for line in new.splitlines()] == [
        line.split("=")[0] for line in old.splitlines()
    ]
    assert tomllib.loads(new)["classes"] == tomllib.loads(old)["classes"]


def test_tune_fails_at_once_if_it_cannot_or_must_not_write(tmp_path):
    for path, cause in ((tmp_path, "cannot write"), (SHIPPED, "another file")):
        with pytest.raises(BadInput, match=cause):
            run(["tune", "--out", str(path)])
