"""The time that a turn takes, with the player walking, and distances and sight counted."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice
from math import ceil
from time import perf_counter

import numpy as np

from ai.squad import DEFAULT_BUDGET_MS, Board, Npc, Planner, Turn
from ai.squad.board import NO_SMOKE
from ai.squad.moves import TilesLike
from game.lab.bench.report import Table
from game.lab.bench.squad.boards import MISSION_SIZE, generate, maze, turns
from game.lab.bench.stopwatch import thread_clock

SMALL, BIG = (8, MISSION_SIZE), (64, (64, 64))
CASES = (
    *((npcs, MISSION_SIZE) for npcs in (3, 6, 8)),
    (8, (32, 32)),
    *((npcs, (64, 64)) for npcs in (8, 16, 32, 64, 128)),
    (8, (128, 128)),
    (128, (128, 128)),
)
MAZES = ((8, (128, 128)), (64, (128, 128)))
BUDGETS_MS = (0, 0.25, 0.5, 1, 2)
TURNS = 1200
"""At least, for each row."""
TURNS_BY_SIDE = 2.5
"""A run lasts so many turns for each tile of the board's width: long enough to gather, charge and chase."""
QUICK_TURNS = 30
CERTIFIED = 1e-6


@dataclass
class Timings:
    ms: list[float] = field(default_factory=list)
    wall_ms: list[float] = field(default_factory=list)
    """The same turns, with any time for which another program had the processor."""
    post_frames_ms: list[float] = field(default_factory=list)
    post_turns_ms: list[float] = field(default_factory=list)
    certified: int = 0
    mixed: int = 0


class TimedPlanner(Planner):
    def __init__(self, board: Board, budget_ms: float, timings: Timings) -> None:
        super().__init__(board, budget_ms=budget_ms, clock=thread_clock)
        self._timings = timings

    def prepare(self, player: TilesLike, npcs: Collection[Npc], smoke: TilesLike = NO_SMOKE) -> bool:
        began = thread_clock()
        done = super().prepare(player, npcs, smoke)
        self._timings.post_frames_ms.append((thread_clock() - began) * 1000)
        return done

    def plan(self, player: TilesLike, npcs: Collection[Npc], smoke: TilesLike = NO_SMOKE) -> Turn:
        # In a game the player may step after the last spare frame, so the turn pays for its own survey.
        self.board.forget()
        began, timings = perf_counter(), self._timings
        turn = super().plan(player, npcs, smoke)
        timings.wall_ms.append((perf_counter() - began) * 1000)
        timings.ms.append(turn.ms)
        timings.post_turns_ms.append(turn.background_ms)
        timings.certified += turn.method != "greedy" and turn.regret <= CERTIFIED
        timings.mixed += turn.method == "mixed"
        return turn


def turn_times(seed: int, quick: bool) -> Table:
    rows = []
    for index, (npcs, size) in enumerate((SMALL, BIG) if quick else (*CASES, *MAZES)):
        in_maze = index >= len(CASES)
        timings = _measure(seed, quick, npcs, size, DEFAULT_BUDGET_MS, in_maze)
        rows.append(
            {
                "npcs": npcs,
                "board": f"{size[0]}×{size[1]}" + " maze" * in_maze,
                "tiles": size[0] * size[1],
                "turns": len(timings.ms),
                "median_ms": _percentile(timings.ms, 50),
                "p99_ms": _percentile(timings.ms, 99),
                "p99_wall_ms": _percentile(timings.wall_ms, 99),
                "percent_certified": round(100 * timings.certified / len(timings.ms), 2),
                "mixed": timings.mixed,
                "posts_p99_frame_ms": _percentile(timings.post_frames_ms, 99),
                "posts_worst_turn_ms": _percentile(timings.post_turns_ms, 100),
            }
        )
    note = f"Processor time, but for the wall column. The budget is {DEFAULT_BUDGET_MS:g} ms."
    return Table("Turn time", rows, note)


def deadlines(seed: int, quick: bool) -> Table:
    rows = []
    for npcs, size in (SMALL, BIG):
        for budget_ms in BUDGETS_MS[:: 4 if quick else 1]:
            timings = _measure(seed, quick, npcs, size, budget_ms)
            rows.append(
                {
                    "npcs": npcs,
                    "budget_ms": budget_ms,
                    "percent_certified": round(100 * timings.certified / len(timings.ms), 1),
                    "p99_overrun_ms": _overrun(timings.ms, budget_ms),
                    "posts_p99_overrun_ms": _overrun(timings.post_frames_ms, budget_ms),
                }
            )
    return Table("Deadline", rows, "Processor time. 8 NPCs on 24×14, and 64 on 64×64.")


def _measure(
    seed: int, quick: bool, npcs: int, size: tuple[int, int], budget_ms: float, in_maze: bool = False
) -> Timings:
    timings, run = Timings(), QUICK_TURNS if quick else int(TURNS_BY_SIDE * size[0])
    for board in range(1 if quick else ceil(TURNS / run)):
        rng = np.random.default_rng([seed, npcs, board])
        scene = maze(rng, npcs, size) if in_maze else generate(rng, npcs, size, clump=board % 2 == 1)
        played = turns(scene, TimedPlanner(scene.board, budget_ms, timings), rng)
        for _ in islice(played, run):
            pass
    return timings


def _percentile(values: list[float], percent: float) -> float:
    return round(float(np.percentile(values, percent)), 2)


def _overrun(values: list[float], budget_ms: float) -> float:
    return _percentile([max(value - budget_ms, 0) for value in values], 99)
