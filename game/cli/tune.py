"""The command that searches for the squad's weights."""

from pathlib import Path
from typing import Annotated

from typer import Option

from game.cli.options import Seed

MAX_PAIRS = 1_000_000


def tune(
    out: Annotated[Path, Option(metavar="FILE", help="Write the new weights file here.")],
    pairs: Annotated[
        int, Option(min=1, max=MAX_PAIRS, metavar="N", help="Pairs of missions to play, about one a second.")
    ] = 500,
    seed: Seed = 0,
) -> None:
    """Search for the squad's weights against a league of bots, starting from the present ones."""
    from game.content import Content
    from game.lab import tune_squad

    tune_squad.run(Content(), pairs, seed, out)
