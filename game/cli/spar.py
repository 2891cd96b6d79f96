"""The command for a headless series of rounds."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from game.cli.options import Seed

MAX_FIGHTS = 1_000_000
PLAYERS = (
    "adaptive, best, rank:N, table, paper, softmax, a bot such as novice, FILE.ghost,"
    " or path/to/bot.py:ClassName"
)


def spar(
    opponent: Annotated[str, Argument(metavar="OPPONENT", help=f"One of: {PLAYERS}.")],
    agent: Annotated[str, Option(metavar="NAME", help="Named as OPPONENT is.")] = "adaptive",
    fights: Annotated[int, Option(min=1, max=MAX_FIGHTS, metavar="N", help="How many rounds.")] = 30,
    fighter: Annotated[
        str | None, Option(metavar="NAME", help="Whom the agent plays: sola, or a ghost's own.")
    ] = None,
    opponent_fighter: Annotated[str | None, Option(metavar="NAME", help="Whom the opponent plays.")] = None,
    table: Annotated[Path | None, Option(metavar="FILE", help="Use this table file from `train`.")] = None,
    adapt: Annotated[
        Literal["fair", "close", "rounds"],
        Option(help="By steps near its level, as tightly as it can, or only between rounds."),
    ] = "fair",
    replays: Annotated[
        Path | None,
        Option(metavar="DIR", help="Also write each round as a replay, with the agent as side 1."),
    ] = None,
    seed: Seed = 0,
    as_json: Annotated[
        bool, Option("--json", help="Print one JSON object a round, and nothing else.")
    ] = False,
) -> None:
    """Play a series of single rounds between two computer players, with no window."""
    from game.lab import spar as lab
    from game.mods.loader import installed_content

    names, fighters = (agent, opponent), (fighter, opponent_fighter)
    lab.run(installed_content(), names, fighters, fights, seed, table, as_json, adapt, replays)
