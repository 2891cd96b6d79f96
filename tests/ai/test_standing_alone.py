import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import ai

USE_EVERY_PART = """
import importlib, pkgutil, sys, numpy
sys.modules.update(pygame=None, assets=None)  # importing these now fails
import ai, game, brains
from brains import adaptive, fighter, nash, squad

for module in pkgutil.walk_packages(brains.__path__, "brains."):
    importlib.import_module(module.name)
assert ai.MINE and game.MINE
assert adaptive.Opponent(3).act(0, allowed=[2]) == 2
assert fighter.TableFighter(adaptive.ValueTable(len(fighter.TableFighter.choices))).weakness > 0
assert nash.solve([[[1, -1], [-1, 1]], [[-1, 1], [1, -1]]]).regret < 1e-6
planner = squad.Planner(squad.Board(numpy.zeros((5, 9), bool)), budget_ms=float("inf"))
assert len(planner.plan((8, 4), [squad.Npc(0, (0, 0))]).moves) == 1
"""


def python(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("parts", "needs"), [("ai.adaptive, ai.fighter, ai.nash", ["numpy"]), ("ai.squad", ["numpy", "tcod"])]
)
def test_each_part_loads_only_what_it_needs(parts, needs):
    code = f"import sys, {parts}; print(*sys.modules)"
    loaded = python(code, Path(ai.__file__).parents[1]).split()
    assert [name for name in ("assets", "game", "numpy", "pygame", "tcod") if name in loaded] == needs


def test_a_copy_works_under_another_name_beside_another_ai_and_game(tmp_path):
    shutil.copytree(
        Path(ai.__file__).parent, tmp_path / "brains", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("ai", "game"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("MINE = True")
    python(USE_EVERY_PART, tmp_path)


def test_the_librarys_own_package_agrees_with_the_games():
    folders = Path(ai.__file__).parents[:2]
    library, game = (tomllib.loads((f / "pyproject.toml").read_text("utf-8"))["project"] for f in folders)
    assert (library["version"], library["requires-python"]) == (game["version"], game["requires-python"])
    assert set(library["dependencies"]) < set(game["dependencies"])
    assert len({(folder / "LICENSE").read_bytes() for folder in folders}) == 1
