"""The ways into the two modes. Each is imported only when chosen, which keeps start-up short."""

from pathlib import Path

from game.saves import Profile, read_header
from game.shell.context import Context
from game.shell.scene import Back, Scene
from game.shell.theme import Color


def fight_menu(context: Context, back: Back) -> Scene:
    from game.fight.view import entry

    return entry.menu(context, back)


def assault_menu(context: Context, back: Back) -> Scene:
    from game.assault.view import entry

    return entry.menu(context, back)


def attract(context: Context, back: Back, seed: int) -> Scene:
    from game.fight.view import entry

    return entry.attract(context, back, seed)


def belt(profile: Profile) -> tuple[str, Color]:
    from game.fight.view import entry

    return entry.belt(profile)


def watch_replay(context: Context, back: Back, path: Path) -> Scene:
    if read_header(path).mode == "fight":
        from game.fight.view import entry as fight

        return fight.watch_replay(context, back, path)
    from game.assault.view import entry as assault

    return assault.watch_replay(context, back, path)


def verify_replay(path: Path) -> str:
    if read_header(path).mode == "fight":
        from game.fight.view import entry as fight

        return fight.verify_replay(path)
    from game.assault.view import entry as assault

    return assault.verify_replay(path)
