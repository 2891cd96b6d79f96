"""The `bench` command."""

from collections.abc import Iterator
from enum import StrEnum, auto
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.cli.options import Seed
from game.errors import BadInput

if TYPE_CHECKING:
    from game.lab.bench.report import Table


class Suite(StrEnum):
    FIGHTER = auto()
    PAPER = auto()
    SQUAD = auto()
    RUN = auto()
    FRAMES = auto()
    GHOSTS = auto()


PARTS = {
    Suite.FIGHTER: ("fighter.suite",),
    Suite.PAPER: ("fighter.paper", "squad.paper"),
    Suite.SQUAD: ("squad.suite", "squad.scaling", "squad.missions", "squad.tools"),
    Suite.RUN: ("run.runs", "run.upgrades", "run.stages"),
    Suite.FRAMES: ("frames.suite",),
    Suite.GHOSTS: ("ghosts.likeness", "ghosts.advice"),
}


def bench(
    suite: Annotated[
        Suite,
        Argument(
            help="The fighter, both AIs beside their papers, the squad, the run, frame times, or ghosts."
        ),
    ],
    as_json: Annotated[
        bool, Option("--json", help="Print one JSON object a line, and nothing else.")
    ] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="Write the plots here.")] = None,
    seed: Seed = 0,
    quick: Annotated[bool, Option("--quick", help="A short run, with rougher figures.")] = False,
    fighter: Annotated[str | None, Option(metavar="NAME", help="Whom `bench fighter` measures.")] = None,
) -> None:
    """Run a benchmark."""
    from game.lab.bench.report import show

    if fighter is not None and suite is not Suite.FIGHTER:
        raise BadInput("--fighter is an option of `bench fighter` only")
    if out:
        _prepare_for_plots(out)
    show(_tables(suite, seed, out, quick, fighter), as_json)


def _prepare_for_plots(out: Path) -> None:
    """Fail now, not after minutes of measuring."""
    from game.lab.bench import plots

    plots.require()
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write plots to {out}: {error.strerror}") from error


def _tables(suite: Suite, seed: int, out: Path | None, quick: bool, fighter: str | None) -> Iterator["Table"]:
    options: dict[str, object] = {} if fighter is None else {"fighter": fighter}
    if suite is Suite.FRAMES:  # the lab may not import the menus
        from game.menus.screen_catalog import every_screen

        options["screens"] = every_screen
    for part in PARTS[suite]:
        yield from import_module(f"game.lab.bench.{part}").run(seed, out, quick, **options)
