"""The commands that open the window."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.options import SeedOrChance

Overlay = Annotated[bool, Option("--overlay", help="Start with the difficulty overlay on.")]
Bot = Annotated[str | None, Option(metavar="NAME", help="Let a bot play your side. Nothing is saved.")]


def fight(
    rank: Annotated[
        int | None, Option(min=1, max=13, metavar="N", help="Lock the opponent's rank; 1 is its best.")
    ] = None,
    agent: Annotated[str | None, Option(metavar="NAME", help="Another opponent, named as for spar.")] = None,
    bot: Bot = None,
    overlay: Overlay = False,
    seed: SeedOrChance = None,
) -> None:
    """Go straight into a fight."""
    from game.cli.launch import launch
    from game.fight.view.entry import start

    launch(
        lambda context, back: start(context, back, rank=rank, agent=agent, bot=bot, seed=seed), overlay, bot
    )


def assault(
    level: Annotated[
        str | None, Argument(metavar="[LEVEL]", help="A shipped level's name, or a file.")
    ] = None,
    bot: Bot = None,
    overlay: Overlay = False,
    seed: SeedOrChance = None,
) -> None:
    """Go straight into a mission."""
    from game.assault.view.entry import start
    from game.cli.launch import launch

    launch(lambda context, back: start(context, back, level=level, bot=bot, seed=seed), overlay, bot)


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A replay of either mode.")],
    verify: Annotated[bool, Option("--verify", help="Rerun it with no window, and check it.")] = False,
) -> None:
    """Play a replay, or check it."""
    from game.menus import open_replay

    if verify:
        print(open_replay.verify_replay(file))
    else:
        from game.cli.launch import launch

        launch(lambda context, back: open_replay.watch_replay(context, back, file))


def edit(file: Annotated[Path, Argument(metavar="FILE", help="The level to open or create.")]) -> None:
    """Open the level editor."""
    from game.assault.view import entry
    from game.cli.launch import launch

    launch(lambda context, back: entry.edit(context, back, file))
