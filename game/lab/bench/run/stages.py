"""Whether generated stages can be finished, and whether any run repeats itself."""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from game.assault.modes.run.plan import load_plan, offers
from game.assault.modes.run.state import Run, routes
from game.assault.rules.level import Level, problems
from game.assault.session import MissionSession
from game.content import Content
from game.lab.bench.report import Table
from game.lab.trial import SEEDS_APART, UNCAPPED, play_out

CONTENT = Content()
STAGES, QUICK_STAGES = 1000, 24


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    number, first = QUICK_STAGES if quick else STAGES, (seed + 1) * SEEDS_APART
    levels = list(islice(generated(first), number))
    row = {
        "stages": number,
        "faulty": sum(bool(problems(level)) for level in levels),
        "finished": sum(map(is_finished, levels)),
        "seeds_that_can_repeat_a_stage": sum(map(repeats, range(first, first + number))),
    }
    yield Table(
        "Stages", [row], "Finished: by the veteran with health uncapped, against a chase, within four pars."
    )


def generated(first_seed: int) -> Iterator[Level]:
    for seed in count(first_seed):
        for stage in range(1, load_plan(CONTENT).stages + 1):
            yield routes(CONTENT, Run(seed, stage=stage, upgrades=("glass_cannon",)))[seed % 2][1]


def is_finished(level: Level) -> bool:
    session = MissionSession(CONTENT, level, bot="veteran", planner="chase", health=UNCAPPED, explain=False)
    return play_out(session).won


def repeats(seed: int) -> bool:
    """Whether any route to a win has two stages of the same objective and shape."""
    stages = range(1, load_plan(CONTENT).stages + 1)
    pairs = [pair for stage in stages for pair in {offer[:2] for offer in offers(CONTENT, seed, stage)}]
    return len(set(pairs)) < len(pairs)
