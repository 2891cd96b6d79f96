"""The command for missions with no window."""

from enum import StrEnum, auto
from math import isnan
from typing import Annotated

from typer import Argument, Option

from game.cli.options import Seed
from game.errors import BadInput

MAX_RUNS = MAX_HEALTH = 1_000_000


class TrialPlanner(StrEnum):
    NASH = auto()
    GREEDY = auto()
    CHASE = auto()


def trial(
    level: Annotated[str, Argument(metavar="LEVEL", help="A shipped level's name, a file, or endless.")],
    bot: Annotated[
        str, Option(metavar="NAME", help="A bot such as novice or circle, or path/to/bot.py:ClassName.")
    ],
    planner: Annotated[
        TrialPlanner, Option(help="The squad, its terms played greedy, or a plain chase.")
    ] = TrialPlanner.NASH,
    rank: Annotated[
        float | None,
        Option(min=1, max=13, metavar="N", help="Lock the rank. Otherwise it adapts from run to run."),
    ] = None,
    runs: Annotated[int, Option(min=1, max=MAX_RUNS, metavar="N", help="How many times to play.")] = 10,
    health: Annotated[
        int | None, Option(min=1, max=MAX_HEALTH, metavar="N", help="The player's, in place of 5.")
    ] = None,
    seed: Seed = 0,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object a run, and nothing else.")] = False,
) -> None:
    """Let a bot play missions of Assault, with no window."""
    if rank is not None and isnan(rank):
        raise BadInput("--rank must be a number, not nan")
    from game.lab import trial as lab
    from game.mods.loader import installed_content

    options = lab.TrialOptions(bot, planner.value, rank, health)  # type: ignore[arg-type]
    lab.run(installed_content(), level, options, runs, seed, as_json)
