"""What each upgrade is worth, and each pair: the veteran's kills in a last stand against a late squad."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import inf
from pathlib import Path
from random import Random

import numpy as np

from game.assault.modes.chance import shuffled
from game.assault.modes.run.gear import fits, upgrades, weapons
from game.assault.modes.run.state import Run, rules_of, stage_of
from game.assault.rules.level import Objective
from game.assault.session import MissionSession
from game.content import Content
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench.report import Table
from game.lab.bench.squad.intervals import Z
from game.lab.trial import SEEDS_APART

CONTENT = Content()
STAGE, RANK, WAVE_SECONDS, LONGEST_SECONDS = 10, 1, 10, 90
HELD = 5  # upgrades, drawn at random for each stand
STANDS, PAIR_STANDS = 2000, 100
QUICK_STANDS, QUICK_PAIR_STANDS = 60, 2


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    first = (seed + 1) * SEEDS_APART
    yield each_upgrade(range(first, first + (QUICK_STANDS if quick else STANDS)))
    yield each_pair(range(first, first + (QUICK_PAIR_STANDS if quick else PAIR_STANDS)), suited_pairs())


@cache
def last_stand(seed: int, weapon: str, held: tuple[str, ...]) -> float:
    """The logarithm of the kills before it falls, so that gains add up."""
    stage = stage_of(CONTENT, Run(seed, weapon, stage=STAGE, upgrades=held))
    level = replace(stage, objective=Objective.CLEAR, waves=stage.waves * 3, wave_seconds=WAVE_SECONDS)
    session = MissionSession(
        CONTENT, level, seed=seed, rank=RANK, locked=True, bot="veteran", budget_ms=inf, explain=False
    )
    while not session.mission.outcome and session.mission.frame < LONGEST_SECONDS * STEPS_PER_SECOND:
        session.step()
    return float(np.log1p(session.mission.stats.kills))


def each_upgrade(seeds: range) -> Table:
    known, guns = upgrades(CONTENT), list(weapons(CONTENT))
    loadouts, kills = [], []
    for seed in seeds:
        weapon, held = guns[seed % len(guns)], tuple[str, ...]()
        for name in shuffled(Random(seed), known):
            if len(held) < HELD and fits(rules_of(CONTENT, Run(seed, weapon, upgrades=held)), known[name]):
                held += (name,)
        loadouts.append([name in held for name in known] + [gun == weapon for gun in guns])
        kills.append(last_stand(seed, weapon, held))
    # Every stand has the same number of upgrades, so stands with none fix the zero.
    for seed in seeds[: len(seeds) // HELD]:
        weapon = guns[seed % len(guns)]
        loadouts.append([False] * len(known) + [gun == weapon for gun in guns])
        kills.append(last_stand(seed, weapon, ()))
    design = np.array(loadouts, float)
    gains = np.linalg.lstsq(design, kills, rcond=None)[0]
    variance = np.sum((design @ gains - kills) ** 2) / max(1, len(kills) - len(gains))
    errors = np.sqrt(variance * np.diag(np.linalg.pinv(design.T @ design)))
    rows = [
        {"upgrade": name, "stands": int(design[:, n].sum()), "kills": _factor(gains[n], errors[n])}
        for n, name in sorted(enumerate(known), key=lambda entry: -gains[entry[0]])
    ]
    return Table("Upgrades", rows, f"What it multiplies kills by, fitted over stands with {HELD} at random.")


def suited_pairs() -> list[tuple[str, str]]:
    return [(name, other) for name, upgrade in upgrades(CONTENT).items() for other in upgrade.suits]


def each_pair(seeds: range, pairs: Sequence[tuple[str, str]]) -> Table:
    weapon, rows = next(iter(weapons(CONTENT))), []
    for one, other in pairs:
        bare, first, second, both = (
            np.array([last_stand(seed, weapon, held) for seed in seeds])
            for held in ((), (one,), (other,), (one, other))
        )
        gains = {"first": first - bare, "second": second - bare, "both": both - bare}
        gains["beyond_their_product"] = both - first - second + bare
        figures = {
            key: _factor(gain.mean(), gain.std(ddof=1) / len(seeds) ** 0.5) for key, gain in gains.items()
        }
        rows.append({"pair": f"{one}, {other}", **figures})
    return Table("Pairs", rows, f"What kills are multiplied by, over {len(seeds)} stands with the {weapon}.")


def _factor(gain: float, error: float) -> str:
    low, middle, high = np.exp([gain - Z * error, gain, gain + Z * error])
    return f"{middle:.2f} ({low:.2f}–{high:.2f})"
