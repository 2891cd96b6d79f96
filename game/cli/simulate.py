"""The command for the squad paper's simulation."""

from enum import StrEnum
from math import isnan
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.options import Seed
from game.errors import BadInput

MAX_TURNS = 100_000
MAX_ERROR = 100


class PlannerKind(StrEnum):
    NASH = "nash"
    PAPER = "paper"
    GREEDY_IDLE = "greedy-idle"
    GREEDY_REPEAT = "greedy-repeat"


def simulate(
    level: Annotated[str, Argument(metavar="LEVEL", help="A shipped level's name, or a file.")],
    turns: Annotated[int, Option(min=1, max=MAX_TURNS, metavar="N", help="How many turns to play.")] = 40,
    planner: Annotated[
        PlannerKind, Option(help="Ours, the paper's own, or a greedy fallback.")
    ] = PlannerKind.NASH,
    budget_ms: Annotated[
        float | None,
        Option(
            min=0,
            metavar="MS",
            help="The time for a turn, after which it is played greedy; inf for no clock. "
            "[default: 4, and inf for the paper's planner]",
        ),
    ] = None,
    error: Annotated[
        float, Option(min=0, max=MAX_ERROR, metavar="WEIGHT", help="The weight of the random error term.")
    ] = 0.0,
    seed: Seed = 0,
    as_json: Annotated[
        bool, Option("--json", help="Print one JSON object a turn, and nothing else.")
    ] = False,
    export_games: Annotated[
        Path | None, Option(metavar="DIR", help="Write each turn's game here, for Gambit. At most 8 enemies.")
    ] = None,
    picture: Annotated[Path | None, Option(metavar="FILE.png", help="Draw the paths taken.")] = None,
) -> None:
    """Watch a squad close in on a player who stands still, with no window and no combat."""
    for name, value in (("--budget-ms", budget_ms), ("--error", error)):
        if value is not None and isnan(value):
            raise BadInput(f"{name} must be a number, not nan")
    from game.lab.simulate import run as lab
    from game.mods.loader import installed_content

    lab.run(
        installed_content(),
        level,
        turns,
        lab.SimulationOptions(planner.value, budget_ms, error, seed),
        as_json,
        export_games,
        picture,
    )
