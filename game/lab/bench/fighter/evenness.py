"""How close the rounds are, and how the agent conducts itself in them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from ai.adaptive import RANKS
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.spar import Round

from .behaviour import FighterBehaviour
from .life_gaps import LifeGaps

UNBIASED = 4  # life points

Results = Mapping[str, tuple[list[Round], FighterBehaviour]]  # by opponent


def by_opponent(results: Mapping[str, Results]) -> Table:
    rows = []
    for opponent, (rounds, _) in results["adaptive"].items():
        leads = LifeGaps(rounds)
        row: dict[str, object] = {"opponent": opponent}
        for agent, theirs in results.items():
            these, prefix = LifeGaps(theirs[opponent][0]), "" if agent == "adaptive" else f"{agent}_"
            figures = {"mean": these.mean, "ci": these.margin, "sd": these.sd}
            row |= {prefix + name: round(figure, 1) for name, figure in figures.items()}
        level = round(fmean(played.level or 0 for played in rounds), 1)
        rows.append(row | {"seconds": round(_seconds(rounds)), "level": level, "opponent_wins_%": leads.lost})
    return Table(
        "Final life difference",
        rows,
        "The mean ± ci is its 95% confidence interval. Every opponent is a bot.",
    )


def summary(results: Mapping[str, Results]) -> Table:
    columns = {agent: _figures(theirs) for agent, theirs in results.items()}
    rows = [
        {"figure": figure} | {agent: round(column[figure], 2) for agent, column in columns.items()}
        for figure in columns["adaptive"]
    ]
    return Table("Evenness and conduct, over all opponents", rows)


def moves_used(results: Results) -> Table:
    moves = sum((conduct.moves for _, conduct in results.values()), Counter[str]())
    rows = [{"move": key, "percent": round(100 * n / moves.total(), 2)} for key, n in moves.most_common()]
    return Table("Its attacks", rows)


def _figures(results: Results) -> dict[str, float]:
    leads = [LifeGaps(rounds) for rounds, _ in results.values()]
    rounds = [played for theirs, _ in results.values() for played in theirs]
    conducts = [conduct for _, conduct in results.values()]
    steps = [abs(a - b) for played in rounds for a, b in pairwise(played.ranks)]
    attacks = sum(conduct.moves.total() for conduct in conducts)
    return {
        "standard deviation, mean": fmean(these.sd for these in leads),
        "standard deviation, worst": max(these.sd for these in leads),
        f"% of opponents with a mean within ±{UNBIASED}": 100 * fmean(abs(x.mean) <= UNBIASED for x in leads),
        "seconds a round": _seconds(rounds),
        "% of rounds timed out": 100 * fmean(played.timed_out for played in rounds),
        "% of attacks from hopelessly far": 100 * sum(conduct.hopeless for conduct in conducts) / attacks,
        "longest lull, seconds": max(conduct.longest_lull for conduct in conducts) / STEPS_PER_SECOND,
        "ranks moved at an evaluation": fmean(steps),
        "the most moved": max(steps),
        "% of rounds with its super": 100 * fmean(had for conduct in conducts for had in conduct.supers),
    }


def _seconds(rounds: Sequence[Round]) -> float:
    return fmean(played.frames for played in rounds) / STEPS_PER_SECOND


def plot(results: Mapping[str, Results], by_rank: Table, path: Path) -> None:
    with plots.figure(path, columns=3, size=(4.8, 6.6)) as (spread, pooled, strength):
        for number, (agent, theirs) in enumerate(results.items()):
            leads = [LifeGaps(rounds) for rounds, _ in theirs.values()]
            places = [place + 0.3 * number for place in range(len(leads))]
            spread.errorbar(
                [x.mean for x in leads], places, xerr=[x.sd for x in leads], fmt="o", ms=3, lw=1.2
            )
            every = [lead for these in leads for lead in these.values]
            pooled.hist(every, range(-80, 81, 4), histtype="stepfilled", alpha=0.7, label=agent)
        spread.set_yticks(range(len(results["adaptive"])), results["adaptive"], fontsize=8)
        spread.set(title="Final life difference, mean ± s.d.", ylim=(len(results["adaptive"]), -1))
        pooled.set(title="All rounds", xlabel="final life difference", ylabel="rounds")
        pooled.legend()
        for opponent in list(by_rank.rows[0])[1:]:
            strength.plot(range(1, RANKS + 1, 2), by_rank.column(opponent)[:-1], "o-", label=opponent)
        strength.set(title="Strength at a locked rank", xlabel="rank", ylabel="final life difference")
        strength.legend(title="against")
