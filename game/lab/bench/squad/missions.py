"""Bots play Assault's campaign and generated boards: is it fair, is it teamwork, does the rank work?"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import fmean, median

from ai.squad import DEFAULT_BUDGET_MS
from game.assault.cpu.bots.exploits import TRICKS
from game.assault.cpu.bots.skilled import SKILLS
from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.modes.campaign import campaigns
from game.assault.modes.level_generator import generate
from game.assault.rules.level import Level, load_level
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.bench.squad import CONTENT
from game.lab.bench.squad.mission_trial import UNCAPPED, MissionTrial, play

SEEDS = 5
GENERATED_BOARDS = 200
GENERATED_STAGES = 8
LOCKED_RANKS = (1, 7, 13)
MIDDLE_RANK = 7
WEAKEST, MIDDLE, BEST = SKILLS

Trials = dict[str, list[MissionTrial]]
"""By the mission's name, one for each seed."""


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    seeds = range(seed * SEEDS, seed * SEEDS + (1 if quick else SEEDS))
    names = campaigns(CONTENT)[0].missions
    levels = {name: load_level(CONTENT, name) for name in (names[:3] if quick else names)}

    def locked(bot: str, rank: int, health: int | None = None, greedy: bool = False) -> Trials:
        return {
            name: [play(level, bot, seed, rank, health=health, greedy=greedy) for seed in seeds]
            for name, level in levels.items()
        }

    adapting = {bot: adapt(levels, bot, seeds) for bot in SKILLS}
    strongest = locked(BEST, 1)
    yield campaign_table(strongest, adapting)
    yield adapting_table({bot: locked(bot, MIDDLE_RANK) for bot in SKILLS}, adapting)
    yield cheese_table({trick: locked(trick, MIDDLE_RANK) for trick in TRICKS})
    damage = {(bot, rank): locked(bot, rank, UNCAPPED) for bot in SKILLS for rank in LOCKED_RANKS}
    yield rank_table(damage)
    yield teamwork_table(damage[MIDDLE, 1], locked(MIDDLE, 1, UNCAPPED, greedy=True))
    boards = range(seed * GENERATED_BOARDS, seed * GENERATED_BOARDS + (3 if quick else GENERATED_BOARDS))
    generated = [generate(CONTENT, board, 1 + board % GENERATED_STAGES) for board in boards]
    campaign = [level for level in levels.values() for _ in LOCKED_RANKS]
    yield soundness_table(
        {"campaign": on_the_clock(campaign, seed), "generated": on_the_clock(generated, seed)}
    )
    if out:
        _plot(damage, adapting, out / "missions.png")


def adapt(levels: dict[str, Level], bot: str, seeds: Iterable[int]) -> Trials:
    """A new player tries each mission once, in order, and the rank carries over."""
    trials: Trials = {name: [] for name in levels}
    for seed in seeds:
        rank = START_RANK
        for name, level in levels.items():
            trials[name].append(play(level, bot, seed, rank, locked=False))
            rank = trials[name][-1].level_rank
    return trials


def on_the_clock(levels: Iterable[Level], seed: int) -> list[MissionTrial]:
    """Each level once, at each rank in turn, within the game's own time budget."""
    return [
        play(level, MIDDLE, seed, rank, health=UNCAPPED, budget_ms=DEFAULT_BUDGET_MS)
        for level, rank in zip(levels, cycle(LOCKED_RANKS))
    ]


def campaign_table(strongest: Trials, adapting: dict[str, Trials]) -> Table:
    rows = [
        {"mission": name, f"{BEST}_wins_at_rank_1": _wins(trials)}
        | {f"{bot}_wins": _wins(adapting[bot][name]) for bot in SKILLS}
        | {"median_seconds": _seconds([trial for bot in SKILLS for trial in adapting[bot][name]])}
        for name, trials in strongest.items()
    ]
    return Table("Campaign", rows, "The last four columns are with the squad adapting; seconds are of wins.")


def adapting_table(middle: dict[str, Trials], adapting: dict[str, Trials]) -> Table:
    def row(name: str, trials: dict[str, Trials]) -> dict[str, object]:
        success = {bot: 100 * fmean(trial.result.won for trial in _all(trials[bot])) for bot in SKILLS}
        ranks = (fmean(trial.result.rank for trial in _all(trials[bot])) for bot in SKILLS)
        return {
            "squad": name,
            **{f"{bot}_percent_won": round(percent) for bot, percent in success.items()},
            "gap": round(success[BEST] - success[WEAKEST]),
            "mean_ranks": " ".join(f"{rank:.1f}" for rank in ranks),
        }

    return Table("Adapting", [row(f"locked at {MIDDLE_RANK}", middle), row("adapting", adapting)])


def cheese_table(tricks: dict[str, Trials]) -> Table:
    rows = []
    for trick, trials in tricks.items():
        later = list(trials.values())[2:]
        failed = [sum(not trial.result.won for trial in campaign) for campaign in zip(*later, strict=True)]
        timed_out = sum(trial.timed_out for mission in later for trial in mission)
        rows.append(
            {"trick": trick, "missions": len(later), "mean_failed": round(fmean(failed), 1)}
            | {"fewest_failed": min(failed), "failures_by_time_out": timed_out}
        )
    return Table("Cheap tricks", rows, f"At rank {MIDDLE_RANK}, from the third mission on.")


def rank_table(damage: dict[tuple[str, int], Trials]) -> Table:
    rows = []
    for bot in SKILLS:
        means = [_damage(damage[bot, rank]) for rank in LOCKED_RANKS]
        factor = round(means[0] / means[-1], 1) if means[-1] else None
        columns = {f"rank_{rank}": round(mean, 2) for rank, mean in zip(LOCKED_RANKS, means, strict=True)}
        rows.append({"bot": bot, **columns, "factor": factor})
    return Table("Damage by rank", rows, "Mean damage taken in a mission, with health uncapped.")


def teamwork_table(nash: Trials, greedy: Trials) -> Table:
    rows = []
    for planner, trials in (("nash", nash), ("greedy", greedy)):
        charges = [charge for trial in _all(trials) for charge in trial.seen.charges]
        rows.append(
            {
                "planner": planner,
                "charges": len(charges),
                "percent_together": round(100 * fmean(charges)) if charges else None,
                "crossfires": round(fmean(trial.seen.crossfires for trial in _all(trials)), 1),
                "damage": round(_damage(trials), 2),
            }
        )
    return Table("Teamwork", rows, f"Against {MIDDLE} at rank 1. Crossfires and damage are for a mission.")


def soundness_table(groups: dict[str, list[MissionTrial]]) -> Table:
    rows = [
        {
            "boards": name,
            "missions": len(trials),
            "unfinished": sum(trial.timed_out for trial in trials),
            "enemies": sum(trial.enemies for trial in trials),
            "stuck": sum(len(trial.seen.stuck) for trial in trials),
            "dithered": sum(len(trial.seen.dithered) for trial in trials),
            "planned_turns": (turns := sum(trial.seen.planned_turns for trial in trials)),
            "percent_certified": round(100 * sum(trial.seen.certified_turns for trial in trials) / turns, 3),
        }
        for name, trials in groups.items()
    ]
    return Table("Soundness", rows, "Health is uncapped, so a mission is unfinished only if it stalls.")


def _all(trials: Trials) -> list[MissionTrial]:
    return [trial for mission in trials.values() for trial in mission]


def _wins(trials: Sequence[MissionTrial]) -> str:
    return f"{sum(trial.result.won for trial in trials)}/{len(trials)}"


def _seconds(trials: Sequence[MissionTrial]) -> int | None:
    times = [trial.result.seconds for trial in trials if trial.result.won]
    return round(median(times)) if times else None


def _damage(trials: Trials) -> float:
    return fmean(trial.result.damage for trial in _all(trials))


def _plot(damage: dict[tuple[str, int], Trials], adapting: dict[str, Trials], path: Path) -> None:
    with plots.figure(path, columns=2) as (by_rank, by_mission):
        for bot, colour in zip(SKILLS, (plots.GOLD, plots.TEAL, plots.EMBER), strict=True):
            by_rank.plot(
                LOCKED_RANKS,
                [_damage(damage[bot, rank]) for rank in LOCKED_RANKS],
                "o-",
                color=colour,
                label=bot,
            )
            ranks = [fmean(trial.result.rank for trial in trials) for trials in adapting[bot].values()]
            by_mission.plot(range(1, len(ranks) + 1), ranks, "o-", color=colour)
        by_rank.set(xlabel="locked teamwork rank", ylabel="damage taken in a mission", xticks=LOCKED_RANKS)
        by_mission.set(xlabel="mission", ylabel="mean teamwork rank, adapting", ylim=(13.5, 0.5))
        by_rank.legend()
