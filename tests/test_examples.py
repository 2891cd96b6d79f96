"""Runs every example and the sample files, as written."""

import json
import re
import runpy
from pathlib import Path

import pytest

from game.cli import main
from game.saves.settings_file import read_settings
from tests.assault.shipped import (
    load_level,
)

ROOT = Path(__file__).parents[1]
CHECKED_BELOW = ("connect_four.py", "pong.py", "spar_bot.py")
PROGRAMS = [path for path in sorted(ROOT.glob("examples/*.py")) if path.name not in CHECKED_BELOW]


def output_of(example, capsys):
    runpy.run_path(str(example), run_name="__main__")
    return capsys.readouterr().out


@pytest.mark.parametrize("example", PROGRAMS, ids=lambda path: path.name)
def test_an_example_runs(example, capsys):
    assert output_of(example, capsys)


def test_pong_is_even_at_three_levels_of_skill(capsys):
    rows = [
        line.replace("%", "").split()[1:]
        for line in output_of(ROOT / "examples/pong.py", capsys).splitlines()
    ]
    won, margins, levels, at_best, at_worst = zip(*(map(float, row) for row in rows[1:]), strict=True)
    assert all(40 <= share <= 60 for share in won)
    assert all(abs(margin) < 1 for margin in margins)
    assert levels[0] > levels[1] > levels[2]
    assert min(at_best) > 5 and max(at_worst) < -5  # so it is the adapting that makes them even


@pytest.mark.parametrize(
    ("player", "least", "most"), [("random", 0.5, 1), ("weak", 0.4, 0.6), ("strong", 0.4, 0.6)]
)
def test_connect_four_is_even_with_all_but_a_random_player(player, least, most):
    example = runpy.run_path(str(ROOT / "examples/connect_four.py"))
    results, _ = example["series"](example["PLAYERS"][player], games=50)
    assert least <= results.count(1) / (results.count(1) + results.count(-1)) <= most


def test_the_bot_spars(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    with pytest.raises(SystemExit) as stopped:
        main(["spar", "examples/spar_bot.py:Poker", "--fights", "2", "--json"])
    rounds = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (stopped.value.code, len(rounds)) == (0, 2)
    assert all(played["life"][0] < 100 for played in rounds)


def sample_file(page, language, folder):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    path = folder / "sample"
    path.write_text(re.findall(f"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)[0], "utf-8")
    return path


def test_the_sample_level_is_playable(tmp_path):
    assert load_level(sample_file("levels.md", "text", tmp_path)).name == "The yard"


def test_the_sample_settings_have_no_mistake(tmp_path):
    settings, mistakes = read_settings(sample_file("saves.md", "toml", tmp_path))
    assert (settings.music_volume, mistakes) == (30, [])
