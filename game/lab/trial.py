"""The `trial` command: a bot plays missions with no window."""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from math import inf
from statistics import fmean
from typing import Any

from game.assault.cpu.bots import make_bot
from game.assault.cpu.squad_controller import PlannerName
from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.modes.endless import EndlessRun
from game.assault.modes.score import MissionResult
from game.assault.rules.events import Event
from game.assault.rules.level import load_level
from game.assault.session import MissionSession
from game.content import Content
from game.frame_rate import STEPS_PER_SECOND

ENDLESS = "endless"
UNCAPPED = 10_000  # health
PARS_ALLOWED = 4  # a mission that takes this many times its par time is lost
SEEDS_APART = 1_000_003  # so that the runs of neighbouring seeds do not overlap


@dataclass(frozen=True)
class TrialOptions:
    bot: str
    planner: PlannerName = "nash"
    rank: float | None = None  # None adapts
    health: int | None = None


def play_out(session: MissionSession, watch: Callable[[list[Event]], None] | None = None) -> MissionResult:
    """Play to the end or the time limit. `watch` is given each frame's events."""
    mission = session.mission
    limit = PARS_ALLOWED * mission.level.par_seconds * STEPS_PER_SECOND
    while not mission.outcome and mission.frame < limit:
        events = session.step()
        if watch:
            watch(events)
    session.abandon()
    return session.result()


def rows(content: Content, name: str, options: TrialOptions, seed: int) -> Iterator[dict[str, Any]]:
    """Runs without end. The planner has no time limit, so the seed fixes them."""
    level = None if name == ENDLESS else load_level(content, name)
    rank, locked = options.rank or START_RANK, options.rank is not None
    for number in count(1):
        run_seed = seed * SEEDS_APART + number
        bot = make_bot(options.bot, run_seed)
        settings: dict[str, Any] = {
            "bot": bot,
            "planner": options.planner,
            "budget_ms": inf,
            "explain": False,
        }
        if level:
            session = MissionSession(
                content, level, seed=run_seed, rank=rank, locked=locked, health=options.health, **settings
            )
            yield _row(number, [play_out(session)])
        else:
            endless = EndlessRun(content, run_seed, rank, locked, full_health=options.health)
            stages = []
            while not endless.over:
                session = endless.session(**settings)
                stages.append(play_out(session))
                endless.finish(session)
            yield _row(number, stages) | {"stage": endless.stage}
        rank = session.level_rank


def run(content: Content, name: str, options: TrialOptions, runs: int, seed: int, as_json: bool) -> None:
    wins = damage = 0
    for row in islice(rows(content, name, options, seed), runs):
        print(json.dumps(row) if as_json else _line(row), flush=True)
        wins, damage = wins + row["won"], damage + row["damage"]
    if not as_json:
        print(f"\nWon {wins} of {runs}, with a mean damage of {damage / runs:.1f}.", file=sys.stderr)


def _row(number: int, stages: list[MissionResult]) -> dict[str, Any]:
    return {
        "run": number,
        "won": stages[-1].won,
        "seconds": round(sum(stage.seconds for stage in stages), 1),
        "damage": sum(stage.damage for stage in stages),
        "rank": round(fmean(stage.rank for stage in stages), 1),
    }


def _line(row: dict[str, Any]) -> str:
    outcome = f"stage {row['stage']:2}" if "stage" in row else "won " if row["won"] else "lost"
    figures = f"{row['seconds']:6.1f} s  damage {row['damage']:2}  rank {row['rank']:4.1f}"
    return f"run {row['run']:3}  {outcome}  {figures}"
