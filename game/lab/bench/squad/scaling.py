"""What ten times the board, the squad or the replay costs."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from ai.squad import Board
from game.assault.modes.stress_level import crowd
from game.assault.replay import MissionReplay, load_replay, replay_timeline, save_replay, seek_steps, verify
from game.assault.rules.inputs import STEPS, Controls
from game.assault.rules.level import Level
from game.assault.rules.ruleset import load_ruleset
from game.assault.session import MissionSession
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.bench.squad import CONTENT
from game.lab.bench.squad.boards import Scenario, generate, maze, turns
from game.lab.bench.squad.timing import TimedPlanner, Timings
from game.lab.bench.stopwatch import timed

SIDES = (13, 40, 128, 400)
SQUADS = (8, 80, 800)
SQUAD_SIDE = 128
TURNS = 30
REPLAYS = ((8, (28, 16), (36, 360, 3600)), (128, (128, 128), (3.6, 36, 360)))
"""Enemies, the board, and the lengths in seconds."""
STROLL_FRAMES = 15
SEEKS = 21


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    sizes = 2 if quick else None
    rng = np.random.default_rng(seed)
    boards = [
        {"board": name, "tiles": side * side, **_calls(make(rng, SQUADS[0], (side, side)), rng)}
        for name, make in (("open", generate), ("maze", maze))
        for side in SIDES[:sizes]
    ]
    yield (by_board := Table("Ten times the board", boards, f"{SQUADS[0]} NPCs, with no deadline."))
    squads = [
        {"npcs": npcs, **_calls(generate(rng, npcs, (SQUAD_SIDE, SQUAD_SIDE)), rng)}
        for npcs in SQUADS[:sizes]
    ]
    yield (
        by_squad := Table("Ten times the squad", squads, f"On {SQUAD_SIDE}×{SQUAD_SIDE}, with no deadline.")
    )
    replays = [
        {"enemies": enemies, "seconds": replay.frames / STEPS_PER_SECOND, **_watching(replay)}
        for enemies, size, lengths in REPLAYS
        for replay in _strolls(
            crowd(load_ruleset(CONTENT), *size, enemies, seed),
            [n / (30 if quick else 1) for n in lengths],
            seed,
        )
    ]
    yield (by_length := Table("Ten times the replay", replays, "Processor time."))
    if out:
        _plot(by_board, by_squad, by_length, out / "growth.png")


def _calls(scene: Scenario, rng: np.random.Generator) -> dict[str, float]:
    timings = Timings()
    set_up_ms, planner = timed(lambda: TimedPlanner(Board(scene.board.walls), inf, timings))
    explain_ms = [timed(turn.explain, 0)[0] for turn in islice(turns(scene, planner, rng), TURNS)]
    costs = {
        "set_up_ms": set_up_ms,
        "posts_ms": timings.post_turns_ms[0],
        "turn_ms": median(timings.ms),
        "explain_ms": median(explain_ms),
    }
    return {name: _rounded(cost) for name, cost in costs.items()}


def _strolls(level: Level, lengths: list[float], seed: int) -> Iterator[MissionReplay]:
    """The player wanders, holds fire and cannot die, so the whole squad crowds round to the end."""
    session, chance = MissionSession(CONTENT, level, seed=seed, budget_ms=inf, health=10**6), Random(seed)
    for seconds in lengths:
        while session.mission.frame < seconds * STEPS_PER_SECOND:
            if session.mission.frame % STROLL_FRAMES == 0:
                controls = Controls(chance.choice(list(STEPS)))
            session.step(controls)
        yield session.replay()


def _watching(replay: MissionReplay) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "a.replay")
        save_replay(path, replay)
        size = path.stat().st_size
        open_ms, timeline = timed(lambda: replay_timeline(load_replay(path)))

    def seek(frame: int) -> list[float]:
        """What each slice costs."""
        slices = [timed(timeline.seek, frame, seek_steps(timeline))[0]]
        while timeline.frame < frame:
            slices.append(timed(timeline.seek, frame, seek_steps(timeline))[0])
        return slices

    first = seek(replay.frames)
    later = [sum(seek(frame)) for frame in Random(0).choices(range(replay.frames), k=SEEKS)]
    costs = {
        "file_kb": size / 1024,
        "open_ms": open_ms,
        "verify_ms": timed(verify, replay)[0],
        "first_seek_ms": sum(first),
        "worst_slice_ms": max(first),
        "later_seek_ms": median(later),
    }
    return {name: _rounded(cost) for name, cost in costs.items()}


def _rounded(cost: float) -> float:
    return round(cost) if cost >= 10 else round(cost, 2)


def _plot(boards: Table, squads: Table, replays: Table, path: Path) -> None:
    calls = {"set_up_ms": "set-up", "posts_ms": "posts", "turn_ms": "turn"}
    uses = {"open_ms": "open", "verify_ms": "verify", "later_seek_ms": "later seek"}
    panels = (
        ("By board (dashed: a maze)", "tiles", calls, [boards.where(board=b) for b in ("open", "maze")]),
        ("By squad", "npcs", calls, [squads]),
        ("By replay (dashed: 128 enemies)", "seconds", uses, [replays.where(enemies=r[0]) for r in REPLAYS]),
    )
    with plots.figure(path, columns=3, size=(4.4, 3.6)) as sheet:
        for axes, (title, size, costs, tables) in zip(sheet, panels, strict=True):
            for table, style in zip(tables, ("o-", "o--"), strict=False):
                for cost, colour in zip(costs, plots.SERIES, strict=False):
                    axes.loglog(table.column(size), table.column(cost), style, color=colour)
            axes.set(title=title, xlabel=size.replace("npcs", "NPCs"), ylabel="ms")
            axes.legend(costs.values())
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_formatter("{x:,g}")
