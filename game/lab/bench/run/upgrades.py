"""What each upgrade is worth, and each pair: the veteran's kills and wounds in a short, crowded stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import inf
from pathlib import Path
from random import Random

import numpy as np

from game.assault.modes.chance import shuffled
from game.assault.modes.run.gear import fits, synergies, upgrades, weapons
from game.assault.modes.run.state import Run, rules_of, stage_of
from game.assault.rules.level import Objective
from game.assault.session import MissionSession
from game.content import Content
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench.report import Table
from game.lab.bench.squad.intervals import Z
from game.lab.trial import SEEDS_APART

CONTENT = Content()
STAGE, RANK, WAVE_SECONDS, SECONDS = 6, 1, 5, 25
HELD = 7  # upgrades, drawn at random for each stand
STANDS, PAIR_STANDS = 2000, 100
QUICK_STANDS, QUICK_PAIR_STANDS = 60, 2


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    first = (seed + 1) * SEEDS_APART
    yield each_upgrade(range(first, first + (QUICK_STANDS if quick else STANDS)))
    yield each_pair(
        range(first, first + (QUICK_PAIR_STANDS if quick else PAIR_STANDS)),
        list(synergies(CONTENT, upgrades(CONTENT))),
    )


@cache
def stand(seed: int, weapon: str, held: tuple[str, ...]) -> tuple[float, float]:
    """The logarithm of the kills, so that gains add up, and the health lost."""
    stage = stage_of(CONTENT, Run(seed, weapon, stage=STAGE, upgrades=held))
    level = replace(stage, objective=Objective.CLEAR, wave_seconds=WAVE_SECONDS)
    session = MissionSession(
        CONTENT, level, seed=seed, rank=RANK, locked=True, bot="veteran", budget_ms=inf, explain=False
    )
    while not session.mission.outcome and session.mission.frame < SECONDS * STEPS_PER_SECOND:
        session.step()
    mission = session.mission
    return float(np.log1p(mission.stats.kills)), mission.ruleset.player.health - mission.player.health


def each_upgrade(seeds: range) -> Table:
    known, guns = upgrades(CONTENT), list(weapons(CONTENT))
    loadouts, results = [], []
    for seed in seeds:
        weapon, held = guns[seed % len(guns)], tuple[str, ...]()
        for name in shuffled(Random(seed), known):
            if len(held) < HELD and fits(rules_of(CONTENT, Run(seed, weapon, upgrades=held)), known[name]):
                held += (name,)
        loadouts.append([name in held for name in known] + [gun == weapon for gun in guns])
        results.append(stand(seed, weapon, held))
    # Every stand has the same number of upgrades, so stands with none fix the zero.
    for seed in seeds[: len(seeds) // HELD]:
        weapon = guns[seed % len(guns)]
        loadouts.append([False] * len(known) + [gun == weapon for gun in guns])
        results.append(stand(seed, weapon, ()))
    design = np.array(loadouts, float)
    gains = np.linalg.lstsq(design, results, rcond=None)[0]
    variance = np.sum((design @ gains - results) ** 2, axis=0) / max(1, len(results) - len(gains))
    errors = np.sqrt(np.outer(np.diag(np.linalg.pinv(design.T @ design)), variance))
    rows = [
        {
            "upgrade": name,
            "stands": int(design[:, n].sum()),
            "kills": _factor(gains[n, 0], errors[n, 0]),
            "health_lost": _change(gains[n, 1], errors[n, 1]),
        }
        for n, name in sorted(enumerate(known), key=lambda entry: -gains[entry[0], 0])
    ]
    return Table(
        "Upgrades",
        rows,
        f"The factor on kills and the change in health lost, fitted over stands with {HELD} at random.",
    )


def each_pair(seeds: range, pairs: Sequence[tuple[str, str]]) -> Table:
    weapon, rows = next(iter(weapons(CONTENT))), []
    for one, other in pairs:
        bare, first, second, both = (
            np.array([stand(seed, weapon, held) for seed in seeds])
            for held in ((), (one,), (other,), (one, other))
        )
        gains = {"first": first - bare, "second": second - bare, "both": both - bare}
        gains["extra"] = both - first - second + bare
        row = {"pair": f"{one}, {other}"}
        for key, gain in gains.items():
            means, errors = gain.mean(axis=0), gain.std(axis=0, ddof=1) / len(seeds) ** 0.5
            row[key] = _factor(means[0], errors[0])
        rows.append(row | {"extra_health_lost": _change(means[1], errors[1])})
    note = f"Factors on kills, over {len(seeds)} stands with the {weapon}. Extra: beyond the two apart."
    return Table("Pairs", rows, note)


def _change(gain: float, error: float) -> str:
    return f"{gain:+.2f} ± {Z * error:.2f}"


def _factor(gain: float, error: float) -> str:
    low, middle, high = np.exp([gain - Z * error, gain, gain + Z * error])
    return f"{middle:.2f} ({low:.2f}–{high:.2f})"
