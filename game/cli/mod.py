"""The commands that start a mod and check it."""

from typing import Annotated

from typer import Argument, Option, Typer

from game.cli.options import Seed
from game.errors import BadInput

MAX_ROUNDS = 1000

commands = Typer(name="mod", help="Start a mod, or check one.", rich_markup_mode=None)


@commands.command()
def new(
    name: Annotated[str, Argument(metavar="NAME", help="Of the mod, and of its fighter.")],
    source: Annotated[str, Option("--from", metavar="FIGHTER", help="The fighter to copy.")] = "sola",
) -> None:
    """Start a mod with a fighter of your own, copied from another."""
    from shlex import quote

    from game.mods.loader import installed_content, mods_folder
    from game.mods.template import start_mod

    print("Wrote", *start_mod(installed_content(), mods_folder(), name, source), sep="\n  ")
    print("Pick it in Fight's Training, which reloads these files whenever you save one.")
    print(f"To check it: evenodds mod check {quote(name.lower())}")


@commands.command()
def check(
    name: Annotated[str | None, Argument(metavar="[NAME]", help="A mod. By default, every one.")] = None,
    rounds: Annotated[
        int, Option(min=0, max=MAX_ROUNDS, metavar="N", help="Rounds against each shipped fighter.")
    ] = 15,
    seed: Seed = 0,
) -> None:
    """Check a mod's fields and art, and its fighters' combos and strength."""
    from game.mods.report import report

    if faults := report(name, rounds, seed):
        raise BadInput(" ".join(faults))
