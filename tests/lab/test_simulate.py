import json
import re

import numpy as np
import pytest

from ai import nash
from ai.squad import KINDS
from game.cli import main
from game.cli.simulate import PlannerKind


def simulate(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["simulate", *map(str, arguments)])
    return stopped.value.code, *capsys.readouterr()


def records(capsys, *arguments):
    status, out, err = simulate(capsys, *arguments, "--json")
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_the_squad_waits_in_cover_and_breaks_it_in_one_turn(capsys):
    turns = records(capsys, "paper-figure-1", "--budget-ms", "inf")
    assert [turn["turn"] for turn in turns] == list(range(1, 41))
    assert turns[0]["npcs"] == [[7, 3], [3, 6], [22, 12]]
    assert turns[0]["moves"] == ["right", "down", "up"]
    assert {tuple(turn["seen"]) for turn in turns} == {(False,) * 3, (True,) * 3}
    assert all(turn["method"] == "pure" and turn["regret"] <= 1e-6 for turn in turns)


def test_with_no_budget_every_turn_is_greedy(capsys):
    assert {turn["method"] for turn in records(capsys, "paper-figure-6", "--budget-ms", 0)} == {"greedy"}


def test_the_papers_planner_has_no_clock_by_default(capsys):
    turns = records(capsys, "paper-figure-6", "--planner", "paper", "--turns", 2)
    assert [turn["method"] for turn in turns] == ["pure", "pure"]


def test_every_planner_is_offered():
    assert tuple(PlannerKind) == KINDS


def test_for_people_a_line_a_turn_and_then_the_paths(capsys, tmp_path):
    _, out, err = simulate(capsys, "paper-figure-1", "--turns", 3, "--picture", tmp_path / "paths.png")
    assert len(out.splitlines()) == 3
    assert "......+++1..X.....P" in err
    assert (tmp_path / "paths.png").read_bytes().startswith(b"\x89PNG")


def test_what_was_played_is_an_equilibrium_of_the_exported_game(capsys, tmp_path):
    options = ("--turns", 14, "--budget-ms", "inf", "--error", 0.2, "--export-games", tmp_path)
    for turn in records(capsys, "paper-figure-1", *options):
        _, strategies, _, payoffs = (tmp_path / f"turn-{turn['turn']:03}.nfg").read_text().split("\n", 3)
        labels = [re.findall(r"\w+", player) for player in strategies.split("} {")]
        table = np.array(payoffs.split(), float).reshape((3, *map(len, labels)), order="F")
        picks = [np.array(names) == move for names, move in zip(labels, turn["moves"], strict=True)]
        assert nash.regret(table, picks) <= 1e-9


@pytest.mark.parametrize(
    ("drawing", "options", "cause"),
    [
        ("P.EEEEEEEEE", "--export-games games", "at most 8"),
        ("P.E", "--export-games level.txt", "cannot write"),
        ("P.E", "--picture paths.txt", ".png"),
        ("P.E", "--budget-ms nan", "--budget-ms"),
        ("P.E", "--budget-ms -1", "--budget-ms"),
        ("P.E", "--turns 0", "--turns"),
        ("P.E", "--planner clever", "clever"),
        ("P..", "", "no enemy"),
        ("..E", "", "player"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(capsys, tmp_path, monkeypatch, drawing, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level.txt").write_text(drawing)
    status, out, err = simulate(capsys, "level.txt", *options.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
    assert [path.name for path in tmp_path.iterdir()] == ["level.txt"]
