"""The subcommands and their help. Each imports its work only when it is called."""

from collections.abc import Sequence
from typing import Annotated

import typer

from game.cli import bench, ghost, mod, online, play, simulate, spar, train, trial, tune
from game.errors import BadInput

COMMANDS = (
    play.fight,
    play.assault,
    online.host,
    online.join,
    spar.spar,
    ghost.ghost,
    simulate.simulate,
    trial.trial,
    tune.tune,
    train.train,
    bench.bench,
    play.replay,
    play.edit,
)

# The \b keeps the lines below it from being wrapped.
EXAMPLES = """\b
Examples:
  evenodds                                the title screen
  evenodds fight --overlay                fight, and see what the opponent thinks
  evenodds fight --rank 1                 fight it at its strongest
  evenodds host                           invite a friend to fight online
  evenodds assault my-level.txt           play a level of your own
  evenodds spar state-machine --json      the fighter against a bot, with no window
  evenodds simulate paper-figure-1        the squad's turns, with no window
  evenodds trial the-drop --bot novice    a bot plays a mission, with no window
  evenodds mod new vega --from toro       start a fighter of your own
  evenodds COMMAND --help                 a command's options
"""


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"evenodds {version('evenodds')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Even Odds: an arcade game whose opponents meet you at your level."""


def _application() -> typer.Typer:
    application = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,  # rich would double the time that --help takes
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    application.callback(epilog=EXAMPLES, subcommand_metavar="[COMMAND]")(_options)
    for command in COMMANDS:
        application.command()(command)
    application.add_typer(mod.commands)
    return application


def run(arguments: Sequence[str]) -> int:
    """Run a command, and return its exit status."""
    if not arguments:  # the parser takes a tenth of the time to the title
        from game.cli.launch import launch_title

        launch_title()
        return 0
    try:
        status: int | None = _application()(arguments, prog_name="evenodds", standalone_mode=False)
    except typer.TyperException as error:
        raise BadInput(" ".join(error.format_message().split())) from error
    return status or 0
