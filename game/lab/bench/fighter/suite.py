"""The adaptive fighter, and its paper's, against every bot."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import fmean, median, quantiles

from ai.adaptive import RANKS
from ai.fighter.choices import ATTACKS
from game.content import Content
from game.fight.cpu.bots.catalogue import BY_RISING_SKILL, catalogue
from game.fight.cpu.bots.style import BY_HABIT
from game.fight.roster import ALL_ROUNDER, kit_named, roster
from game.lab.bench.report import Table
from game.lab.workers import workers

from . import evenness
from . import experiments as trials
from .experiments import Trial
from .life_gaps import LifeGaps

CONTENT = Content()
FIGHTS, QUICK_FIGHTS = 100, 4
UNSEEN_STYLES = 20
CLOSE_FIRST_ROUND = 15  # life points
TAKEOVER_ROUNDS = 4
SHORT_SERIES = 10  # rounds
PAIRING_SHARE = 8  # times the usual number of rounds, which tells 60–40 from 65–35
BELT_SETTLING_SHARE = 0.5  # of the rounds, before a belt should stay put
OPPONENTS = (
    *(name for name in catalogue(CONTENT) if name != "idle"),
    *(f"style:{n}" for n in range(UNSEEN_STYLES)),
)
REPEATERS = tuple(trials.REPEATER + name for name, choice in BY_HABIT.items() if choice in ATTACKS)


@dataclass(frozen=True)
class Bench:
    pool: Pool
    fighter: str
    fights: int
    seed: int

    def trial(self, agent: str, opponent: str, fights: int = 0, repeat: int = 0) -> Trial:
        return Trial(
            agent, opponent, (self.fighter,) * 2, fights or self.fights, self.seed * 10_000 + 2 * repeat
        )

    def leads(self, batch: list[Trial]) -> list[LifeGaps]:
        return [LifeGaps(rounds) for rounds in self.pool.map(trials.plain, batch, 1)]

    def some(self, share: float) -> int:
        return max(2, round(self.fights * share))


def run(seed: int, out: Path | None, quick: bool, fighter: str = ALL_ROUNDER) -> Iterator[Table]:
    """The paper's agent, and the experiments that do not depend on the fighter, go with the all-rounder."""
    key = kit_named(CONTENT, fighter).key
    with workers() as pool:
        bench = Bench(pool, key, QUICK_FIGHTS if quick else FIGHTS, seed)
        results = {}
        for agent in ("adaptive", "paper") if key == ALL_ROUNDER else ("adaptive",):
            batch = [bench.trial(agent, opponent) for opponent in OPPONENTS]
            results[agent] = dict(zip(OPPONENTS, pool.map(trials.watched, batch, 1), strict=True))
        yield evenness.by_opponent(results)
        yield evenness.summary(results)
        yield evenness.moves_used(results["adaptive"])
        yield (strength := by_rank(bench))
        yield one_move(bench)
        if key == ALL_ROUNDER:
            for experiment in (at_its_best, newcomers, skill_pays, belts, online_learning, pairings, speed):
                yield experiment(bench)
    if out:
        evenness.plot(results, strength, out / f"fighter-{key}.png")


def by_rank(bench: Bench) -> Table:
    opponents = BY_RISING_SKILL[::2]
    rows = []
    for rank in range(1, RANKS + 1, 2):
        leads = bench.leads([bench.trial(f"rank:{rank}", name, bench.some(0.2)) for name in opponents])
        rows.append(
            {"rank": rank} | {name: round(x.mean, 1) for name, x in zip(opponents, leads, strict=True)}
        )
    return Table("Mean final life difference at a locked rank", rows)


def at_its_best(bench: Bench) -> Table:
    leads = bench.leads([bench.trial("best", opponent) for opponent in OPPONENTS])
    rows = [
        {"opponent": opponent, "rank_1_wins_%": these.won, "mean": round(these.mean, 1)}
        for opponent, these in zip(OPPONENTS, leads, strict=True)
    ]
    return Table("Rank 1", rows)


def one_move(bench: Bench) -> Table:
    names = (*REPEATERS, "state-machine", "idle")
    versus_expert = bench.leads([bench.trial("expert", name, bench.some(0.2)) for name in names])
    rows = [{"bot": name, "beats_expert_%": x.lost} for name, x in zip(names, versus_expert, strict=True)]
    if bench.fighter == ALL_ROUNDER:
        for row, these in zip(
            rows, bench.leads([bench.trial("adaptive", name) for name in names]), strict=True
        ):
            row["beats_adaptive_%"] = these.lost
    return Table("Cheap tricks", rows)


def newcomers(bench: Bench) -> Table:
    batch = [bench.trial("adaptive", name, 1, n) for name in OPPONENTS for n in range(bench.some(0.05))]
    leads = [rounds[0].lead for rounds in bench.pool.map(trials.plain, batch)]
    close = round(100 * fmean(abs(lead) <= CLOSE_FIRST_ROUND for lead in leads))
    return Table(
        "A new player's very first round", [{"rounds": len(leads), f"%_within_{CLOSE_FIRST_ROUND}": close}]
    )


def skill_pays(bench: Bench) -> Table:
    batch = [bench.trial("adaptive", "expert", TAKEOVER_ROUNDS, n) for n in range(bench.some(2.4))]
    by_round = [LifeGaps(rounds) for rounds in zip(*bench.pool.map(trials.takeover, batch), strict=True)]
    rows = [
        {"round": number, "expert_wins_%": x.lost, "mean": round(x.mean, 1), "ci": round(x.margin, 1)}
        for number, x in enumerate(by_round, 1)
    ]
    return Table("The expert takes over from the novice", rows)


def belts(bench: Bench) -> Table:
    rows = []
    batch = [bench.trial("adaptive", name, 2 * bench.fights) for name in BY_RISING_SKILL]
    for name, worn in zip(BY_RISING_SKILL, bench.pool.map(trials.belts_worn, batch, 1), strict=True):
        late = worn[round(len(worn) * BELT_SETTLING_SHARE) :]
        kept = round(100 * fmean(belt == worn[-1][0] for belt, _ in late))
        rating = round(fmean(rating for _, rating in late), 1)
        rows.append({"bot": name, "belt": worn[-1][0], "rating": rating, "%_of_later_rounds_in_it": kept})
    return Table("Belts", rows)


def online_learning(bench: Bench) -> Table:
    poor = bench.pool.apply_async(trials.after_a_poor_player, (bench.trial("best", "expert"),))
    holes = bench.pool.map(
        trials.against_a_hole, [bench.trial("best", "best", bench.some(0.5), n) for n in range(4)], 1
    )
    frozen, learning = ([played for hole in holes for played in hole[arm]] for arm in (0, 1))
    before, after = poor.get()
    cases = {
        "against a copy that found its holes, not learning": frozen,
        "against a copy that found its holes, learning": learning,
        "against the expert, as shipped": before,
        f"against the expert, after {10 * bench.fights} rounds with the novice": after,
    }
    rows = [
        {"rank_1": case, "mean": round(LifeGaps(rounds).mean, 1), "ci": round(LifeGaps(rounds).margin, 1)}
        for case, rounds in cases.items()
    ]
    return Table("Learning while it plays", rows)


def pairings(bench: Bench) -> Table:
    """Both sides learn as they play, so long series can drift from where short ones start."""

    def score(pair: tuple[str, str], length: int) -> str:
        count = max(1, bench.some(PAIRING_SHARE) // length)
        batch = [Trial("best", "best", pair, length, bench.seed * 10_000 + n) for n in range(count)]
        leads = LifeGaps(played for rounds in bench.pool.map(trials.plain, batch) for played in rounds)
        return f"{leads.won}–{leads.lost}"

    rows = [
        {"pairing": " v ".join(pair)}
        | {f"in_series_of_{length}": score(pair, length) for length in (SHORT_SERIES, 2 * bench.fights)}
        for pair in combinations(roster(CONTENT), 2)
    ]
    return Table("Rank 1 against rank 1, percent of rounds", rows)


def speed(bench: Bench) -> Table:
    decisions, frames_a_second = trials.speed(bench.trial("adaptive", "state-machine", bench.some(0.3)))
    row = {
        "decision_median_ms": round(median(decisions), 3),
        "decision_p99_ms": round(quantiles(decisions, n=100)[-1], 3),
        "frames_a_second": round(frames_a_second),
    }
    return Table("Speed on one core", [row])
