"""The squad's benchmark: how fast a turn is solved, beside its peers, and how the squad behaves."""

from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from statistics import fmean, median

import numpy as np

from ai.squad import DEFAULT_BUDGET_MS, DEFAULT_WEIGHTS, Planner, Role
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.bench.squad import peers, timing
from game.lab.bench.squad.behaviour import SquadBehaviour, against_still, against_walker
from game.lab.bench.squad.boards import generate, turns

BOARDS = 100
SQUADS = (3, 6)
NERVES = (1.0, 0.8, 1.3)
"""In a squad of mixed nerve, NPCs take these in turn to multiply their safety."""
TUNED_SAFETY = 0.6
"""At this weight a greedy NPC, which expects to be alone, waits about as long as an equilibrium does."""
PLANNERS = (
    ("nash", "nash", DEFAULT_WEIGHTS["safety"]),
    ("greedy-idle", "greedy-idle", DEFAULT_WEIGHTS["safety"]),
    ("greedy-repeat", "greedy-repeat", DEFAULT_WEIGHTS["safety"]),
    ("greedy-idle, tuned", "greedy-idle", TUNED_SAFETY),
)


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    yield (times := timing.turn_times(seed, quick))
    yield timing.deadlines(seed, quick)
    yield (compared := peers.same_turns(seed, quick))
    yield peers.general_games(seed, quick)
    yield conduct(seed, 2 if quick else BOARDS)
    if out:
        _plot(times, compared, out / "squad-time.png")


def conduct(seed: int, boards: int) -> Table:
    rows = []
    for npcs in SQUADS:
        for name, kind, safety in PLANNERS:
            scattered = trials(seed, boards, npcs, kind, [safety])
            clumped = trials(seed, boards, npcs, kind, [safety], clump=True)
            nervous = trials(seed, boards, npcs, kind, [safety * nerve for nerve in NERVES])
            walking = trials(seed, boards, npcs, kind, [safety], walking=True)
            rows.append(
                {
                    "npcs": npcs,
                    "planner": name,
                    "arrived": _percent([trial.arrived for trial in scattered + clumped + nervous]),
                    "together": _percent([trial.together for trial in scattered]),
                    "charge_turn": median(trial.charge_turn for trial in scattered),
                    "clump_together": _percent([trial.together for trial in clumped]),
                    "clump_span": round(median(trial.span for trial in clumped)),
                    "mixed_nerve_together": _percent([trial.together for trial in nervous]),
                    "walker_arrived": _percent([trial.arrived for trial in walking]),
                    "walker_together": _percent([trial.together for trial in walking]),
                }
            )
    note = f"Percent of {boards} generated boards. The turn and the span (degrees) are medians."
    return Table("Conduct", rows, note)


def trials(
    seed: int,
    boards: int,
    npcs: int,
    kind: str,
    safeties: Sequence[float],
    clump: bool = False,
    walking: bool = False,
) -> list[SquadBehaviour]:
    roles = [Role({**DEFAULT_WEIGHTS, "safety": safety}) for safety in safeties]
    results = []
    for board in range(boards):
        rng = np.random.default_rng([seed, npcs, board])
        scene = generate(rng, npcs, clump=clump, roles=roles)
        played = turns(scene, Planner(scene.board, kind, inf, seed), rng if walking else None)
        results.append(against_walker(played) if walking else against_still(played))
    return results


def _percent(outcomes: list[bool]) -> float:
    return round(100 * fmean(outcomes), 1)


def _plot(times: Table, peers: Table, path: Path) -> None:
    open_boards = Table("", [row for row in times.rows if "maze" not in str(row["board"])])
    with plots.figure(path, columns=3, size=(4.4, 3.6)) as (by_squad, by_board, by_peer):
        for axes, table, key in (
            (by_squad, times.where(board="64×64"), "npcs"),
            (by_board, open_boards.where(npcs=8), "tiles"),
        ):
            axes.loglog(table.column(key), table.column("median_ms"), "o-", label="median")
            axes.loglog(table.column(key), table.column("p99_ms"), "o-", label="99th percentile")
            axes.axhline(DEFAULT_BUDGET_MS, color=plots.MUTED, linestyle="--", label="budget")
            axes.set(ylim=(0.1, 10), ylabel="ms a turn")
            axes.set_xticks(table.column(key), map(str, table.column(key)))
            axes.tick_params(axis="x", which="minor", bottom=False, labelbottom=False)
        by_squad.set(title="By squad, on 64×64", xlabel="NPCs")
        by_board.set(title="By board, with 8 NPCs", xlabel="tiles")
        by_squad.legend()
        for key, label in (
            ("ours_ms", "our whole turn"),
            ("paper_method_ms", "table + support search"),
            ("gambit_ms", "Gambit, search alone"),
        ):
            if None not in peers.column(key):
                by_peer.semilogy(peers.column("npcs"), peers.column(key), "o-", label=label)
        by_peer.set(title="The same turns, solved three ways", xlabel="NPCs", ylabel="median ms")
        by_peer.set_xticks(peers.column("npcs"))
        by_peer.legend()
        for axes in (by_squad, by_board, by_peer):
            axes.yaxis.set_major_formatter("{x:g}")
