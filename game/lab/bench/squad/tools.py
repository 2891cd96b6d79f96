"""Does each tool pay? A bot plays the same missions with it and without."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from game.assault.rules.grid import neighbours
from game.assault.rules.level import Level, Sign, parse
from game.assault.rules.ruleset import GadgetKind, load_ruleset
from game.lab.bench.report import Table
from game.lab.bench.squad import CONTENT, intervals
from game.lab.bench.squad.mission_trial import play

SEEDS_APART = 1_000_000
MISSIONS = 40
BOT, RANK = "regular", 1
TOOLS = ("decoy", "jammer", "mines", "barrels", "crates", "doors", "friendly fire")
WAVES, WAVE_SIZE = 3, 7
CLASSES = ("rusher",) * 4 + ("gunner", "gunner", "shield", "grenadier")
# What each piece becomes where it is not the tool on trial.
INERT = {
    "barrels": (Sign.BARREL, Sign.FLOOR),
    "crates": (Sign.CRATE, Sign.WALL),
    "doors": (Sign.DOOR, Sign.FLOOR),
}
BARRELS = 8
BOARD = """
+..........+...........+
........................
..%%....XXX||XXX...%%...
..%.....X......X....%...
........X......X........
....%...|......|...%....
....%...|..P...|...%....
........X......X........
........X......X........
..%.....XXX||XXX....%...
..%%...............%%...
........%%....%%........
........................
+...........+..........+
"""


def trial_level(seed: int, tool: str | None) -> Level:
    """A room with four doors in a yard. The seed places the barrels and makes up the waves."""
    chance, level = Random(seed), parse(BOARD, load_ruleset(CONTENT))
    for _ in range(BARRELS):
        floor = level.find(Sign.FLOOR)
        level = level.changed(
            [chance.choice([t for t in floor if set(neighbours(t)) <= {*floor}])], Sign.BARREL
        )
    for name, (sign, inert) in INERT.items():
        level = level if name == tool else level.changed(level.find(sign), inert)
    return replace(
        level,
        waves=tuple(tuple(chance.choices(CLASSES, k=WAVE_SIZE)) for _ in range(WAVES)),
        gadget=GadgetKind(tool) if tool and tool in list(GadgetKind) else GadgetKind.NONE,
        friendly_fire=tool == "friendly fire",
    )


def hits(seeds: range, tool: str | None, bot: str = BOT, rank: int = RANK) -> list[int]:
    return [play(trial_level(seed, tool), bot, seed, rank).result.damage for seed in seeds]


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    first = (seed + 1) * SEEDS_APART
    seeds = range(first, first + (1 if quick else MISSIONS))
    without, rows = hits(seeds, None), []
    for tool in TOOLS[: 1 if quick else None]:
        taken = hits(seeds, tool)
        rows.append(
            {
                "tool": tool,
                "without": round(fmean(without), 1),
                "with": round(fmean(taken), 1),
                "with_over_without": intervals.ratio([(taken, without)]),
            }
        )
    yield Table(
        "Tools",
        rows,
        f"Hits on the {BOT} bot in a mission at rank {RANK}, over {len(seeds)} paired missions.",
    )
