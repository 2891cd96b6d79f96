"""Whole runs at the first tier: who wins them, with what, and in how long."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.assault.cpu.bots.exploits import TRICKS
from game.assault.cpu.bots.skilled import SKILLS
from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.modes.run.bot_choices import first_run
from game.assault.modes.run.gear import weapons
from game.assault.modes.run.plan import load_plan
from game.assault.modes.run.state import Run
from game.content import Content
from game.lab.bench.report import Table
from game.lab.bench.squad.intervals import percent
from game.lab.trial import SEEDS_APART, TrialOptions, play_run

CONTENT = Content()
NOVICE, REGULAR, VETERAN = SKILLS


class RunCounts(NamedTuple):
    """Runs for each bot."""

    skilled: int
    novice: int
    tricks: int


FULL, QUICK = RunCounts(200, 200, 200), RunCounts(4, 4, 2)


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    sizes = QUICK if quick else FULL
    played = {bot: series(bot, seed, sizes.skilled) for bot in (VETERAN, REGULAR)}
    yield whole_runs(played)
    yield by_weapon([each for runs in played.values() for each in runs])
    boss = load_plan(CONTENT).stages_per_act
    early = {
        bot: series(bot, seed, sizes.novice if bot == NOVICE else sizes.tricks, boss)
        for bot in (NOVICE, *TRICKS)
    }
    yield first_boss(early)


def series(bot: str, seed: int, number: int, last_stage: int | None = None) -> list[Run]:
    """The squad starts as for a new player, and adapts from run to run."""
    ended, rank = [], START_RANK
    for count in range(number):
        first = first_run(CONTENT, (seed + 1) * SEEDS_APART + count)
        last, _, rank = play_run(CONTENT, first, TrialOptions(bot), rank, last_stage)
        ended.append(last)
    return ended


def whole_runs(played: dict[str, list[Run]]) -> Table:
    rows = []
    for bot, runs in played.items():
        minutes = [round(each.seconds / 60, 1) for each in runs if each.won]
        rows.append(
            {
                "bot": bot,
                "runs": len(runs),
                "won": percent(len(minutes), len(runs)),
                "median_last_stage": median(each.stage - each.won for each in runs),
                "shortest_win": min(minutes, default=None),
                "median_win": round(median(minutes), 1) if minutes else None,
                "longest_win": max(minutes, default=None),
            }
        )
    return Table("Whole runs", rows, "Percent, with 95% intervals. Times are minutes of play, without menus.")


def by_weapon(runs: list[Run]) -> Table:
    rows = []
    for name in weapons(CONTENT):
        wins = [each.won for each in runs if each.weapon == name]
        rows.append({"weapon": name, "runs": len(wins), "won": percent(sum(wins), len(wins))})
    return Table("Weapons", rows, "The runs of both bots.")


def first_boss(played: dict[str, list[Run]]) -> Table:
    boss = load_plan(CONTENT).stages_per_act
    rows = [
        {
            "bot": bot,
            "runs": len(runs),
            "reached_it": percent(sum(each.stage >= boss for each in runs), len(runs)),
            "passed_it": percent(sum(each.stage > boss for each in runs), len(runs)),
        }
        for bot, runs in played.items()
    ]
    return Table("The first boss", rows)
