"""The `evenodds` command. Each subcommand imports its work only when it is called."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from game.cli import bench, play, simulate
from game.errors import BadInput

COMMANDS = (play.fight, play.assault, simulate.simulate, bench.bench, play.replay, play.edit)
EXTRAS = {"matplotlib": "plots"}  # by the module that each brings
BAD_INPUT_STATUS = 2

# The \b keeps the lines below it from being wrapped.
EXAMPLES = """\b
Examples:
  evenodds                                the title screen
  evenodds fight --overlay                fight, and see what the opponent thinks
  evenodds fight --rank 1                 fight it at its strongest
  evenodds assault my-level.txt           play a level of your own
  evenodds spar state-machine --json      the fighter against a bot, with no window
  evenodds simulate paper-figure-1        the squad's turns, with no window
  evenodds COMMAND --help                 a command's options
"""


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"evenodds {version('evenodds')}")
        raise typer.Exit


def _title_by_default(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Even Odds: an arcade game whose opponents meet you at your level."""
    if context.invoked_subcommand is None:
        play.title()


def _application() -> typer.Typer:
    application = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,  # rich would double the time that --help takes
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    application.callback(invoke_without_command=True, epilog=EXAMPLES)(_title_by_default)
    for command in COMMANDS:
        application.command()(command)
    return application


def _refuse(cause: str) -> NoReturn:
    print("evenodds:", *cause.split(), file=sys.stderr)
    sys.exit(BAD_INPUT_STATUS)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # The arrays are small, and idle threads of numpy's linear algebra would spin beside the game.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = _application()(arguments, prog_name="evenodds", standalone_mode=False)
        sys.stdout.flush()
    except BadInput as fault:
        _refuse(str(fault))
    except typer.TyperException as fault:
        _refuse(fault.format_message())
    except ModuleNotFoundError as fault:
        if fault.name not in EXTRAS:
            raise
        _refuse(f"this needs {fault.name}: install it, or the extra '{EXTRAS[fault.name]}'")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        status = 1
    sys.exit(status or 0)
