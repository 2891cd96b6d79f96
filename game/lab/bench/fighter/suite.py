"""The adaptive fighter against every bot: is it strong, even, fair, and proof against tricks?"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import TypeVar

from ai.adaptive import RANKS
from game.content import Content
from game.fight.cpu.bots.catalogue import BY_RISING_SKILL, catalogue
from game.fight.cpu.bots.style import ATTACK_HABITS
from game.fight.cpu.bots.tricks import TRICKS
from game.fight.modes.belts import belts
from game.fight.roster import ALL_ROUNDER, kit_named, roster
from game.lab import careers
from game.lab.bench.report import Table
from game.lab.workers import wait_for, workers

from . import depth, evenness, experiments
from .experiments import EXPLOITERS, RANDOM_CHOICES, Trial
from .life_gaps import LifeGaps

Job = TypeVar("Job")
Result = TypeVar("Result")

CONTENT = Content()
FIGHTS, QUICK_FIGHTS = 100, 4
UNSEEN_STYLES = 20
OPPONENTS = (
    *(name for name in catalogue(CONTENT) if name != "idle"),
    *(f"style:{n}" for n in range(UNSEEN_STYLES)),
)
REPEATERS = tuple(f"repeat:{name}" for name in ATTACK_HABITS)
# Whom the level has settled on, who then plays, and the life that they first give away.
TAKEOVERS = (
    *(("novice", "regular", 0), ("regular", "expert", 0), ("regular", "novice", 0), ("expert", "regular", 0)),
    *(
        ("regular", "regular", 0),
        ("regular", "regular", 50),
        ("expert", "expert", 50),
        ("style:1", "style:1", 50),
    ),
)


@dataclass(frozen=True)
class Bench:
    pool: Pool
    fighter: str
    fights: int
    seed: int

    def trial(self, agent: str, opponent: str, fights: int = 0, repeat: int = 0) -> Trial:
        return Trial(agent, opponent, (self.fighter,) * 2, fights or self.fights, self.seed * 10_000 + repeat)

    def map(self, work: Callable[[Job], Result], batch: list[Job]) -> list[Result]:
        return wait_for(self.pool.map_async(work, batch, 1))

    def gaps(self, batch: list[Trial]) -> list[LifeGaps]:
        return [LifeGaps(rounds) for rounds in self.map(experiments.plain, batch)]

    def pooled(self, batch: list[Trial]) -> LifeGaps:
        return LifeGaps(played for rounds in self.map(experiments.plain, batch) for played in rounds)

    def some(self, share: float) -> int:
        return max(2, round(self.fights * share))


def run(seed: int, out: Path | None, quick: bool, fighter: str = ALL_ROUNDER) -> Iterator[Table]:
    """The paper's agent, and the experiments that do not depend on the fighter, go with the all-rounder."""
    key = kit_named(CONTENT, fighter).key
    with workers() as pool:
        bench = Bench(pool, key, QUICK_FIGHTS if quick else FIGHTS, seed)
        results = series_by_agent(bench)
        yield evenness.by_opponent(results)
        yield evenness.summary(results)
        yield evenness.moves_used(results["adaptive"])
        yield (ladder := by_rank(bench))
        yield from (tricks(bench), reads(bench), exploiters(bench), button_loops(bench))
        if key == ALL_ROUNDER:
            for experiment in (strength, skill_decides, earned_belts, characters, speed):
                yield experiment(bench)
            yield from depth.run(2 * bench.fights, seed, each=bench.map)
    if out:
        evenness.plot(results, ladder, out / f"fighter-{key}.png")


def series_by_agent(bench: Bench) -> dict[str, evenness.Results]:
    trials = {"adaptive": bench.trial("adaptive", "")}
    if bench.fighter == ALL_ROUNDER:
        trials["close"] = replace(bench.trial("adaptive", "", bench.some(0.4)), adapting="close")
        trials["paper"] = bench.trial("paper", "", bench.some(0.4))
    return {
        agent: dict(
            zip(
                OPPONENTS,
                bench.map(experiments.watched, [replace(trial, opponent=o) for o in OPPONENTS]),
                strict=True,
            )
        )
        for agent, trial in trials.items()
    }


def by_rank(bench: Bench) -> Table:
    groups = {name: [name] for name in BY_RISING_SKILL[::2]} | {"unseen styles": list(OPPONENTS[-10:])}
    rows = [
        {"agent": agent}
        | {
            group: round(
                bench.pooled([bench.trial(agent, o, bench.some(1 / len(names))) for o in names]).mean, 1
            )
            for group, names in groups.items()
        }
        for agent in (*(f"rank:{rank}" for rank in range(1, RANKS + 1, 2)), RANDOM_CHOICES)
    ]
    return Table("Mean final life difference at a locked rank", rows)


def strength(bench: Bench) -> Table:
    rows = []
    for name in roster(CONTENT):
        batch = [
            replace(bench.trial(agent, "table"), fighters=(name, name)) for agent in ("best", RANDOM_CHOICES)
        ]
        best, by_lot = bench.gaps(batch)
        rows.append(
            {
                "fighter": name,
                "wins_%": best.won,
                "mean": round(best.mean),
                "random_choices_win_%": by_lot.won,
            }
        )
    return Table("Rank 1 against the table fighter", rows)


def exploiters(bench: Bench) -> Table:
    batch = [bench.trial("best", name, bench.some(15)) for name in EXPLOITERS]
    rows = []
    for name, rounds in zip(EXPLOITERS, bench.map(experiments.plain, batch), strict=True):
        early, late = LifeGaps(rounds[: bench.some(2)]), LifeGaps(rounds[-bench.some(2) :])
        rows.append(
            {"learner": name, "first_wins_%": early.lost, "last_wins_%": late.lost, "mean": round(late.mean)}
        )
    return Table(
        f"New learners against rank 1: the first and last {bench.some(2)} of {bench.some(15)} rounds", rows
    )


def button_loops(bench: Bench) -> Table:
    batch = [bench.trial("best", "", repeat=n) for n in range(2)]
    found = bench.map(partial(experiments.best_loops, tries=bench.some(10)), batch)
    rows = [
        {"loop": loop, "wins_%": LifeGaps(rounds).lost, "mean": round(LifeGaps(rounds).mean)}
        for finalists in found
        for loop, rounds in finalists
    ]
    return Table("The best button loops found against rank 1", rows)


def skill_decides(bench: Bench) -> Table:
    rows = []
    for settled_on, opponent, given_away in TAKEOVERS:
        batch = [bench.trial("adaptive", opponent, bench.some(0.2), n) for n in range(bench.some(0.1))]
        played = bench.map(
            partial(experiments.first_rounds, settled_on=settled_on, given_away=given_away), batch
        )
        wins = LifeGaps(each for rounds in played for each in rounds).lost
        rows.append(
            {"level_of": settled_on, "player": opponent, "life_given_away": given_away, "wins_%": wins}
        )
    return Table("First rounds at a settled level", rows)


def tricks(bench: Bench) -> Table:
    names = ("casual", "novice", *TRICKS, *REPEATERS)
    played = bench.map(experiments.plain, [bench.trial("adaptive", name) for name in names])
    rows = [
        {"bot": name, "rating": rounds[-1].rating, "wins_%": LifeGaps(rounds).lost}
        for name, rounds in zip(names, played, strict=True)
    ]
    return Table("Cheap tricks: a higher rating is a worse one", rows)


def reads(bench: Bench) -> Table:
    rows = []
    for group, names in {
        "one-move": ["one-move"],
        "each repeater": REPEATERS,
        "regular": ["regular"],
    }.items():
        batch = [
            bench.trial("rank:7", name, 5, n) for name in names for n in range(bench.some(1.2 / len(names)))
        ]
        by_round = zip(*bench.map(experiments.plain, batch), strict=True)
        rows.append(
            {"bot": group} | {f"round_{n}": round(LifeGaps(r).mean) for n, r in enumerate(by_round, 1)}
        )
    return Table("Its lead at a locked rank 7, round by round", rows)


def earned_belts(bench: Bench) -> Table:
    order, rows = [belt.name for belt in belts(CONTENT)], []
    for seed in range(bench.some(0.1)):
        career = partial(careers.career, seed=bench.seed * 100 + seed, matches=bench.some(0.2))
        worn = [rating.belt or order[0] for rating in bench.map(career, list(BY_RISING_SKILL))]
        rising = all(order.index(a) < order.index(b) for a, b in pairwise(worn))
        rows.append({"seed": seed, **dict(zip(BY_RISING_SKILL, worn, strict=True)), "in_order": rising})
    return Table(f"Belts after {bench.some(0.2)} matches, exams included", rows)


def characters(bench: Bench) -> Table:
    rows = []
    for name in roster(CONTENT):
        batch = [
            replace(bench.trial("adaptive", opponent, bench.some(0.25)), fighters=(name, ALL_ROUNDER))
            for opponent in (*BY_RISING_SKILL[1::2], *OPPONENTS[-2:])
        ]
        seen = [behaviour for _, behaviour in bench.map(experiments.watched, batch)]
        moves = sum((behaviour.moves for behaviour in seen), Counter[str]())
        rows.append(
            {
                "fighter": name,
                "median_distance": round(median(d for behaviour in seen for d in behaviour.distances), 2),
                "rounds_with_a_super_%": round(100 * fmean(had for each in seen for had in each.supers)),
                "most_used": ", ".join(
                    f"{key} {100 * n // moves.total()}%" for key, n in moves.most_common(4)
                ),
            }
        )
    return Table("The four characters, adapting", rows)


def speed(bench: Bench) -> Table:
    decisions, frames_a_second = experiments.speed(bench.trial("adaptive", "state-machine"))
    row = {
        "decision_median_ms": round(median(decisions), 3),
        "decision_p99_ms": round(quantiles(decisions, n=100)[-1], 3),
        "frames_a_second": round(frames_a_second),
    }
    return Table("Speed on one core", [row])
