"""A search for a public class's name finds one class."""

import ast
from collections import defaultdict
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"


def test_no_two_public_classes_share_a_name():
    files = defaultdict(list)
    for path in sorted(GAME.rglob("*.py")):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                files[node.name].append(path.relative_to(GAME).as_posix())
    assert files["Scene"] == ["engine/scene.py"]
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
