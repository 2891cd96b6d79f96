"""Calls that work on Linux and go wrong on other systems are each made in one file only."""

import re
from pathlib import Path

import pytest

GAME = Path(__file__).parents[1] / "game"
SURFACES = "engine/graphics/surfaces.py"


@pytest.mark.parametrize(
    ("call", "example", "home"),
    [
        (r"(?<!msgspec)\.convert(_alpha)?\(", "image.convert()", SURFACES),
        (r"\bSurface\((?!.*SRCALPHA)", "pygame.Surface(size)", SURFACES),
        (r"\b(thread|process)_time\b", "time.thread_time()", "lab/bench/stopwatch.py"),
        (r"pool\.(apply|i?map|starmap)\(|\bjob\.get\(\)", "pool.map(work, items)", "lab/workers.py"),
    ],
)
def test_a_call_that_differs_between_systems_is_made_only_by_its_helper(call, example, home):
    assert re.search(call, example)
    found = [
        f"{path.relative_to(GAME)}: {line.strip()}"
        for path in GAME.rglob("*.py")
        if path != GAME / home
        for line in path.read_text(encoding="utf-8").splitlines()
        if re.search(call, line)
    ]
    assert not found, f"use game/{home} instead"
