"""The command that makes a ghost from replays."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.options import Seed


def ghost(
    replays: Annotated[list[Path], Argument(metavar="REPLAY...", help="Replays of Fight, the oldest first.")],
    side: Annotated[int, Option(min=1, max=2, metavar="1|2", help="Whose buttons to learn from.")],
    out: Annotated[Path, Option(metavar="FILE.ghost", help="Where to write the ghost.")],
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="By default, the player's in the replays, or FILE.")
    ] = None,
    rate: Annotated[bool, Option("--rate", help="Also give it a rating, which takes a second.")] = False,
    seed: Seed = 0,
) -> None:
    """Make a ghost, which plays as one side of some replays did."""
    from game.lab.ghosts import from_replays
    from game.mods.loader import installed_content

    from_replays.run(installed_content(), replays, side - 1, out, name, rate, seed)
