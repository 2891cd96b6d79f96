"""The `trial` command: a bot plays missions with no window."""

import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from math import inf
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from game.assault.cpu.bots import Bot, make_bot
from game.assault.cpu.squad_controller import PlannerName
from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.modes.run.bot_choices import choose, first_run
from game.assault.modes.run.state import Run, after_stage, health_of, stage_of
from game.assault.modes.score import MissionResult
from game.assault.rules.events import Event
from game.assault.rules.level import Level, load_level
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


def play_run(
    content: Content, run: Run, options: TrialOptions, rank: float, last_stage: int | None = None
) -> tuple[Run, list[MissionResult], float]:
    """Play until it is lost or won, or has cleared `last_stage`. Gives the squad's lasting rank too."""
    bot = make_bot(options.bot, run.seed)
    stages: list[MissionResult] = []
    if options.health:
        run = replace(run, armour=options.health - health_of(content, run)[1])
    while not (run.over or run.won or len(stages) == last_stage):
        run = choose(content, run, options.bot)
        bot = bot if ".py:" in options.bot else make_bot(options.bot, run.seed + run.stage)
        session = _session(
            content, stage_of(content, run), options, bot, run.seed, rank, health_of(content, run)[0]
        )
        stages.append(play_out(session))
        run, rank = after_stage(content, run, session), session.level_rank
    return run, stages, rank


def _session(
    content: Content,
    level: Level,
    options: TrialOptions,
    bot: Bot,
    seed: int,
    rank: float,
    health: int | None,
) -> MissionSession:
    return MissionSession(
        content,
        level,
        seed=seed,
        rank=rank,
        locked=options.rank is not None,
        bot=bot,
        planner=options.planner,
        budget_ms=inf,
        health=health,
        explain=False,
    )


def rows(content: Content, name: str, options: TrialOptions, seed: int) -> Iterator[dict[str, Any]]:
    """Runs without end. The planner has no time limit, so the seed fixes them."""
    level = None if name == ENDLESS else load_level(content, name)
    rank = options.rank or START_RANK
    for number in count(1):
        run_seed = seed * SEEDS_APART + number
        if level:
            bot = make_bot(options.bot, run_seed)
            session = _session(content, level, options, bot, run_seed, rank, options.health)
            yield _row(number, [play_out(session)])
            rank = session.level_rank
        else:
            ended, stages, rank = play_run(content, first_run(content, run_seed), options, rank)
            yield _row(number, stages) | {"stage": len(stages), "weapon": ended.weapon}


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
    outcome = "won " if row["won"] else "lost"
    if "stage" in row:
        outcome += f" on stage {row['stage']:2}, {row['weapon']:8}"
    figures = f"{row['seconds']:6.1f} s  damage {row['damage']:2}  rank {row['rank']:4.1f}"
    return f"run {row['run']:3}  {outcome}  {figures}"
