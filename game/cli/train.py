"""The command that trains the fighter."""

from pathlib import Path
from typing import Annotated

from typer import Option

from game.cli.options import MAX_SEED
from game.errors import BadInput

DEFAULT_OUT = Path("trained.table")
MAX_GENERATIONS = 10_000
MAX_JOBS = 64


def train(
    source: Annotated[
        Path | None, Option("--from", metavar="TABLE", help="Start from this table file, not from nothing.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="TABLE", help=f"Write it here. [default: {DEFAULT_OUT}]")
    ] = None,
    seed: Annotated[
        int, Option(min=0, max=MAX_SEED, metavar="N", help="The same seed gives the same table.")
    ] = 0,
    generations: Annotated[
        int | None,
        Option(min=1, max=MAX_GENERATIONS, metavar="N", help="Train for longer or shorter than usual."),
    ] = None,
    jobs: Annotated[
        int | None, Option(min=1, max=MAX_JOBS, metavar="N", help="Processes to use. [default: one a core]")
    ] = None,
) -> None:
    """Train the fighter's network. After Ctrl-C, the same command carries on where it stopped."""
    if out is None and DEFAULT_OUT.exists():
        raise BadInput(f"{DEFAULT_OUT} is here already; say --out {DEFAULT_OUT} to replace it")
    out = out or DEFAULT_OUT
    if out.is_dir():
        raise BadInput(f"{out} is a folder; --out takes a file's name")
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from game.fight.roster import roster
    from game.lab.training import run
    from game.mods.loader import installed_content

    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, refresh_per_second=1
    )
    task = bar.add_task("Training")

    def report(done: int, total: int) -> None:
        bar.start()  # not sooner, so that a refusal is the only line printed
        bar.update(task, completed=done, total=total)

    try:
        run.train(out, source, seed, generations, report, jobs, list(roster(installed_content()).values()))
    except KeyboardInterrupt:
        console.print("Stopped. Run the same command to carry on.")
        raise
    finally:
        if bar.live.is_started:
            bar.stop()
    print(f"Wrote {out}. Try it: evenodds spar expert --agent best --table {out}")
