import json

import pytest

from game.cli.commands import run
from game.errors import BadInput

SHORT = "par seconds: 5\nP.......\n...X....\n.......E\n"


@pytest.fixture
def trial(tmp_path, capsys):
    def trial(*options, level=SHORT, source=None):
        if "\n" in level:
            (tmp_path / "level.txt").write_text(level)
            level = str(tmp_path / "level.txt")
        if source:
            (tmp_path / "bot.py").write_text(source)
            options += ("--bot", f"{tmp_path / 'bot.py'}:Bot")
        assert run(["trial", level, "--json", *options]) == 0
        printed = capsys.readouterr()
        trial.errors = printed.err
        return [json.loads(line) for line in printed.out.splitlines()]

    return trial


def bot(body, attributes=""):
    return f"class Bot:\n    {attributes}\n    def act(self, seen):\n        {body}\n"


@pytest.mark.parametrize("planner", ["nash", "greedy", "chase"])
def test_a_row_for_each_run_and_a_seed_fixes_them(trial, planner):
    options = "--bot", "novice", "--runs", "3", "--rank", "4", "--planner", planner
    rows = trial(*options)
    assert [list(row) for row in rows] == [["run", "won", "seconds", "damage", "rank"]] * 3
    assert [(row["run"], row["won"], row["rank"]) for row in rows] == [(n, True, 4) for n in (1, 2, 3)]
    assert rows == trial(*options) != trial(*options, "--seed", "1")


@pytest.mark.parametrize("planner", ["nash", "greedy"])
def test_without_a_rank_the_squad_adapts_from_run_to_run(trial, planner):
    first, *_, last = trial("--bot", "veteran", "--runs", "3", "--planner", planner)
    assert last["rank"] < first["rank"] <= 10


def test_a_mission_is_lost_after_four_times_the_par_time(trial):
    (row,) = trial("--runs", "1", "--health", "99", "--rank", "1", source=bot("return set()"))
    assert (row["won"], row["seconds"]) == (False, 20)
    assert row["damage"] > 5


def test_an_endless_row_is_a_whole_run(trial):
    (row,) = trial(
        "--runs",
        "1",
        "--rank",
        "1",
        "--bot",
        "still",
        "--planner",
        "chase",
        "--health",
        "20",
        level="endless",
    )
    assert row["stage"] > 1
    assert row["damage"] >= 20
    assert not row["won"]


def test_an_outside_bot_is_made_anew_and_sees_the_squad_late(trial):
    source = bot(
        "self.calls += 1; print((self.calls, seen.frame, seen.tile, seen.enemies, len(seen.marked)))"
        "; return []",
        "calls, reaction_frames = 0, 30",
    )
    trial("--runs", "2", "--health", "1", "--planner", "chase", level="P..E\n", source=source)
    seen = [eval(line) for line in trial.errors.splitlines()]
    assert [calls for calls, frame, *_ in seen if frame == 0] == [1, 1]
    assert next(frame for _, frame, _, enemies, _ in seen if enemies == ((2, 0),)) == 20 + 30
    assert 40 + 30 <= next(frame for _, frame, *_, marked in seen if marked) <= 41 + 30


def test_an_outside_bot_can_walk_to_the_goal_and_win(trial):
    source = bot(
        'return {"fire", "gadget"} | ({"right"} if seen.goal != seen.tile and not seen.busy else set())'
    )
    assert trial("--runs", "1", level="objective: collect\nP.*.>....E\n", source=source)[0]["won"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (bot("return None"), "act returned None"),
        (bot("return 'fire'"), "not a set out of up down"),
        (bot("return {'jump'}"), "jump"),
        (bot("return 1 / 0"), "bot.py, line 4: ZeroDivisionError"),
        (bot("raise SystemExit"), "SystemExit"),
        (bot("return set()", "reaction_frames = -1"), "reaction_frames"),
        ("class Other: pass", "no class 'Bot'"),
    ],
)
def test_a_faulty_bot_is_bad_input(trial, source, cause):
    with pytest.raises(BadInput, match=cause):
        trial(source=source)


@pytest.mark.parametrize(
    "options", [("--rank", "nan"), ("--rank", "14"), ("--runs", "0"), ("--planner", "x")]
)
def test_a_bad_option_is_named(trial, options):
    with pytest.raises(BadInput, match=options[0]):
        trial("--bot", "still", *options)
