"""Puustinen and Pasanen's results, for their method and ours, beside the published ones."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from pathlib import Path
from statistics import fmean, median

from ai.squad import Tile
from game.assault.rules.level import Level, load_level
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.bench.squad import CONTENT
from game.lab.simulate import paths
from game.lab.simulate.run import SimulationOptions, play

PLANNERS = {"baseline": "paper", "ours": "nash"}
PUBLISHED_STORY = {
    3: "1 and 2 go opposite ways round the wall; 3 is in cover",
    10: "all wait unseen at the edge of the open",
    12: "all break cover at once",
    21: "1 and 3 are beside the player; 2 hides again",
}
PUBLISHED_MS = {"paper-figure-1": (42, 225, 71, 62), "paper-figure-6": (97, 2760, 254, 146)}
"""Their table 1: least, most, mean and median, for the search alone on a 2.1 GHz Macintosh."""
RUNS, TURNS = 10, 25
STORY_TURNS = 60


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    level = load_level(CONTENT, "paper-figure-1", mission=False)
    trails = {name: _trail(level, kind, seed) for name, kind in PLANNERS.items()}
    yield figures(level, trails)
    yield story(level, trails)
    yield timing(seed, 1 if quick else RUNS)
    if out:
        _plot(level, trails, out / "paper-squad.png")


def figures(level: Level, trails: dict[str, paths.Trail]) -> Table:
    def tiles(trail: paths.Trail, turn: int) -> str:
        return "  ".join(f"{x},{y}" + "*" * _seen(level, (x, y)) for x, y in trail[turn])

    rows = [
        {"turn": turn, "published": told, **{name: tiles(trail, turn) for name, trail in trails.items()}}
        for turn, told in PUBLISHED_STORY.items()
    ]
    return Table("Squad paper, figures 2 to 5", rows, "Where NPCs 1 to 3 stand, as x,y. A * means in sight.")


def story(level: Level, trails: dict[str, paths.Trail]) -> Table:
    rows: list[dict[str, object]] = [
        {"planner": "published", "first_seen": "12 12 12", "hid_again": 1, "beside_player": "2 by turn 21"}
    ]
    steps = level.board.distances(level.player)
    for name, trail in trails.items():
        sightings = [[_seen(level, tile) for tile in path] for path in zip(*trail, strict=True)]
        firsts = [seen.index(True, 1) if any(seen[1:]) else None for seen in sightings]
        beside = [sum(int(steps[y, x] == 1) for x, y in tiles) for tiles in trail]
        rows.append(
            {
                "planner": name,
                "first_seen": " ".join(str(first or "never") for first in firsts),
                "hid_again": sum(
                    bool(first) and not all(seen[first:])
                    for seen, first in zip(sightings, firsts, strict=True)
                ),
                "beside_player": f"{max(beside)} by turn {beside.index(max(beside))}",
            }
        )
    return Table("Squad paper, the charge", rows, f"Over {STORY_TURNS} turns on its first board.")


def timing(seed: int, runs: int) -> Table:
    rows = []
    for board, published in PUBLISHED_MS.items():
        figures: dict[str, tuple[float, ...]] = {"published": published}
        for name, kind in PLANNERS.items():
            levels = [
                load_level(CONTENT, board, mission=False) for _ in range(runs)
            ]  # afresh, with nothing cached
            ms = [
                turn.ms
                for level in levels
                for turn in islice(play(CONTENT, level, SimulationOptions(kind, inf, seed=seed)), TURNS)
            ]
            figures[name] = (min(ms), max(ms), fmean(ms), median(ms))
        for name, values in figures.items():
            columns = zip(("min_ms", "max_ms", "mean_ms", "median_ms"), values, strict=True)
            rows.append(
                {
                    "npcs": len(levels[0].enemies),
                    "planner": name,
                    **{key: round(ms, 2) for key, ms in columns},
                }
            )
    note = (
        f"{runs} × {TURNS} turns. The published times are from a far older machine, and for the search alone."
    )
    return Table("Squad paper, table 1", rows, note)


def _trail(level: Level, kind: str, seed: int) -> paths.Trail:
    played = islice(play(CONTENT, level, SimulationOptions(kind, inf, seed=seed)), STORY_TURNS)
    return [[tile for tile, _ in level.enemies], *(turn.tiles for turn in played)]


def _seen(level: Level, tile: Tile) -> bool:
    return bool(level.board.sight(level.player)[tile[::-1]])


def _plot(level: Level, trails: dict[str, paths.Trail], path: Path) -> None:
    with plots.figure(path, columns=len(trails), rows=len(PUBLISHED_STORY), size=(5.2, 2.8)) as panels:
        shown = [(turn, name) for turn in PUBLISHED_STORY for name in trails]
        for axes, (turn, name) in zip(panels, shown, strict=True):
            paths.draw_paths(axes, level, trails[name][: turn + 1], f"Turn {turn}: {name}", tile_points=12.5)
