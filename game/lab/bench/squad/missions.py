"""Bots play Assault: is the squad better than a chase, is it fair, and does the rank work?"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from pathlib import Path
from statistics import fmean, median

import numpy as np

from ai.squad import DEFAULT_BUDGET_MS
from game.assault.cpu.bots import BOTS
from game.assault.cpu.bots.exploits import TRICKS
from game.assault.cpu.bots.skilled import SKILLS
from game.assault.cpu.squad_controller import PlannerName
from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.modes.campaign import campaigns
from game.assault.modes.level_generator import generate
from game.assault.rules.level import Level, load_level
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.bench.squad import CONTENT, intervals
from game.lab.bench.squad.fairness import Fairness
from game.lab.bench.squad.mission_trial import MissionTrial, play

SEEDS_APART = 1_000_000  # also keeps clear of the seeds that `tune` uses
STAGES = (2, 3, 4)  # for generated boards
WEAKER_RANKS = (4, 7, 10, 13)
TUTORIALS = 2  # the first missions, which any trick may win
TACTICS = {"gather": {"running_turns": 1e9, "joining_hunters": 1e9}, "hunt": {"running_turns": 0.0}}
TACTIC_BOTS = ("still", "peek", "backpedal", "circle")
LONG_LULL = 6  # seconds
SMALL_SQUAD = 8
BOARD_SHARES = {"campaign": 1.0, "generated": 0.75}  # of `Sizes.skilled` and `Sizes.tricks`
NOVICE, REGULAR, VETERAN = SKILLS

Games = list[tuple[Level, int]]
"""Levels, each with a seed."""


@dataclass(frozen=True)
class Sizes:
    """How many missions are played: for each bot on each kind of board, unless it says otherwise."""

    skilled: int = 60
    tricks: int = 24
    by_rank: int = 13
    tactics: int = 12
    fairness: int = 4
    adapting: int = 5  # runs of each mission


QUICK = Sizes(2, 1, 1, 1, 1, 1)


class League:
    """Hands out boards and seeds that nothing else has used, and keeps the squad's trials."""

    def __init__(self, seed: int, quick: bool) -> None:
        names = campaigns(CONTENT)[0].missions[: TUTORIALS + 1 if quick else None]
        self.campaign = {name: load_level(CONTENT, name) for name in names}
        self.sizes = QUICK if quick else Sizes()
        self.seeds = count((seed + 1) * SEEDS_APART)
        self.trials: dict[str, list[MissionTrial]] = defaultdict(list)
        self.skilled_trials: dict[str, list[MissionTrial]] = defaultdict(list)

    def games(self, boards: str, number: int) -> Games:
        levels, seeds = list(self.campaign.values()), [next(self.seeds) for _ in range(number)]
        if boards == "campaign":
            return [(levels[index % len(levels)], seed) for index, seed in enumerate(seeds)]
        return [(generate(CONTENT, seed, STAGES[seed % len(STAGES)]), seed) for seed in seeds]

    def hits(self, boards: str, games: Games, bot: str, planner: PlannerName, rank: int = 1) -> list[int]:
        trials = [play(level, bot, seed, rank, planner) for level, seed in games]
        if planner == "nash":
            self.trials[boards] += trials
            self.skilled_trials[boards] += trials if bot in SKILLS else ()
        return [trial.result.damage for trial in trials]


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    league = League(seed, quick)
    yield (campaign := against_the_chase(league, "campaign"))
    yield against_the_chase(league, "generated")
    yield (ranks := by_rank(league))
    yield soundness(league.trials)
    yield gather_or_hunt(league)
    yield fairness(league)
    yield the_campaign(league)
    yield lulls(league.skilled_trials)
    yield cheap_tricks(league)
    if out:
        _plot(campaign, ranks, out / "missions.png")


def against_the_chase(league: League, boards: str) -> Table:
    rows, over_chase, over_ours = [], [], []
    for bot in BOTS:
        number = league.sizes.skilled if bot in SKILLS else league.sizes.tricks
        games = league.games(boards, ceil(BOARD_SHARES[boards] * number))
        ours, chase = (league.hits(boards, games, bot, planner) for planner in ("nash", "chase"))
        greedy = league.hits(boards, games, bot, "greedy") if bot in SKILLS else None
        rows.append(
            {
                "bot": bot,
                "missions": len(games),
                "chase": round(fmean(chase), 1),
                "squad": round(fmean(ours), 1),
                "squad_over_chase": intervals.ratio([(ours, chase)]),
                "greedy_over_squad": intervals.ratio([(greedy, ours)]) if greedy else None,
            }
        )
        if greedy:
            over_chase.append((ours, chase))
            over_ours.append((greedy, ours))
    overall = {
        "bot": "skilled, geometric mean",
        "squad_over_chase": intervals.ratio(over_chase),
        "greedy_over_squad": intervals.ratio(over_ours),
    }
    rows.insert(len(SKILLS), dict.fromkeys(rows[0]) | overall)
    return Table(
        f"Against the chase: {boards}", rows, "Mean hits in a mission at rank 1, with health uncapped."
    )


def by_rank(league: League) -> Table:
    rows = []
    for rank in WEAKER_RANKS:
        games = {bot: league.games("generated", league.sizes.by_rank) for bot in (NOVICE, REGULAR, "circle")}
        hits = {bot: league.hits("generated", games[bot], bot, "nash", rank) for bot in games}
        rows.append({"rank": rank} | {bot: intervals.mean(hits[bot]) for bot in hits})
    return Table("Hits by rank", rows, "Means for a generated mission, with health uncapped.")


def soundness(groups: Mapping[str, Sequence[MissionTrial]]) -> Table:
    rows = []
    for boards, trials in groups.items():
        seen = [trial.seen for trial in trials]
        sizes, ms = np.transpose([timed for each in seen for timed in each.turn_ms])
        late = sum(each.unsolved_turns for each in seen) + np.count_nonzero(ms > DEFAULT_BUDGET_MS)
        announced = sum(each.announced for each in seen)
        rows.append(
            {
                "boards": boards,
                "missions": len(trials),
                "unfinished": sum(trial.timed_out for trial in trials),
                "enemies": sum(trial.enemies for trial in trials),
                "stuck": sum(len(each.stuck) for each in seen),
                "dithered": sum(len(each.dithered) for each in seen),
                "charges": announced,
                "percent_came": intervals.percent(sum(each.came for each in seen), announced),
                "percent_solved_in_time": round(100 - 100 * float(late) / len(ms), 2),
                "p99_ms_up_to_8": round(float(np.percentile(ms[sizes <= SMALL_SQUAD], 99)), 2),
                "mixed_turns": sum(each.mixed_turns for each in seen),
                "mixed_aims": sum(trial.guesses for trial in trials),
            }
        )
    return Table("Soundness", rows, "Over the squad's missions in the tables above.")


def lulls(groups: Mapping[str, Sequence[MissionTrial]]) -> Table:
    rows = []
    for boards, trials in groups.items():
        seconds = [round(trial.seen.longest_lull / STEPS_PER_SECOND, 1) for trial in trials]
        rows.append(
            {
                "boards": boards,
                "missions": len(trials),
                "median": round(median(seconds), 1),
                "longest": max(seconds),
                "of_6_or_more": sum(each >= LONG_LULL for each in seconds),
            }
        )
    return Table("Lulls", rows, "A skilled bot's longest time in a mission with nothing to do, in seconds.")


def gather_or_hunt(league: League) -> Table:
    rows = []
    for bot in TACTIC_BOTS:
        games = league.games("generated", league.sizes.tactics)
        gather, hunt = (
            [play(level, bot, seed, factors=factors).result.damage for level, seed in games]
            for factors in TACTICS.values()
        )
        means = {"gather": round(fmean(gather), 1), "hunt": round(fmean(hunt), 1)}
        rows.append({"bot": bot, **means, "gather_over_hunt": intervals.ratio([(gather, hunt)])})
    return Table("Gather or hunt", rows, "Mean hits on generated boards at rank 1, with one tactic forced.")


def fairness(league: League) -> Table:
    rows = []
    planners: tuple[PlannerName, ...] = ("nash", "chase")
    for planner in planners:
        searches = [Fairness() for _ in range(league.sizes.fairness * len(SKILLS))]
        for boards in ("campaign", "generated"):
            for index, (level, seed) in enumerate(league.games(boards, len(searches))):
                play(
                    level,
                    list(SKILLS)[index // league.sizes.fairness],
                    seed,
                    1,
                    planner,
                    fairness=searches[index],
                )
        marked = sum(each.marked for each in searches)
        rows.append(
            {
                "planner": planner,
                "attacks": marked,
                "if_idle": intervals.percent(marked - sum(each.trapped_if_idle for each in searches), marked),
                "as_played": intervals.percent(
                    marked - sum(each.trapped_as_played for each in searches), marked
                ),
            }
        )
    return Table("Fairness", rows, "Percent of attacks at rank 1 with a way out 250 ms after the mark.")


def the_campaign(league: League) -> Table:
    """A new player tries each mission once, in order, and the rank carries over."""
    runs = league.sizes.adapting
    wins = {bot: dict.fromkeys(league.campaign, 0) for bot in (NOVICE, REGULAR)}
    for bot in list(wins) * runs:
        rank = START_RANK
        for name, level in league.campaign.items():
            trial = play(level, bot, next(league.seeds), rank, adapting=True)
            league.skilled_trials["campaign, adapting"].append(trial)
            wins[bot][name] += trial.result.won
            rank = trial.level_rank
    wins["veteran_at_rank_1"] = {
        name: sum(
            play(level, VETERAN, next(league.seeds)).result.damage < level.ruleset.player.health
            for _ in range(runs)
        )
        for name, level in league.campaign.items()
    }
    rows: list[dict[str, object]] = [
        {"mission": name, "floor": level.weakest_rank} | {bot: wins[bot][name] for bot in wins}
        for name, level in league.campaign.items()
    ]
    overall = {bot: intervals.percent(sum(wins[bot].values()), runs * len(rows)) for bot in wins}
    rows.append({"mission": "percent won", "floor": None, **overall})
    return Table(
        "Campaign", rows, f"Wins out of {runs}. Against the novice and the regular the squad adapts."
    )


def cheap_tricks(league: League) -> Table:
    """Each trick tries a mission again and again, from a new player's rank, as in `trial`."""

    def wins(level: Level, bot: str) -> int:
        rank, won = START_RANK, 0
        for _ in range(league.sizes.adapting):
            trial = play(level, bot, next(league.seeds), rank, adapting=True)
            rank, won = trial.level_rank, won + trial.result.won
        return won

    rows = [
        {"mission": name} | {trick: wins(level, trick) for trick in TRICKS}
        for name, level in list(league.campaign.items())[TUTORIALS:]
    ]
    return Table("Cheap tricks", rows, f"Wins out of {league.sizes.adapting}, with the squad adapting.")


def _plot(chase: Table, ranks: Table, path: Path) -> None:
    rows = [row for row in chase.rows if row["missions"]]
    with plots.figure(path, columns=2) as (by_bot, weaker):
        for planner, colour, shift in (("chase", plots.MUTED, -0.2), ("squad", plots.EMBER, 0.2)):
            hits = Table("", rows).column(planner)
            by_bot.barh(np.arange(len(rows)) + shift, hits, 0.4, color=colour, label=planner)
        by_bot.set(yticks=range(len(rows)), yticklabels=BOTS, xlabel="hits in a campaign mission at rank 1")
        for bot in list(ranks.rows[0])[1:]:
            weaker.plot(WEAKER_RANKS, [float(cell.split()[0]) for cell in ranks.column(bot)], "o-", label=bot)
        weaker.set(xlabel="teamwork rank", ylabel="hits in a generated mission", xticks=WEAKER_RANKS)
        by_bot.legend()
        weaker.legend()
