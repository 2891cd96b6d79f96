"""Every screen of the game by name, for whatever must visit them all."""

from game.assault.view import entry as assault
from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene, behind_wipe
from game.fight.view import entry as fight
from game.fight.view.online.screen_catalog import every_screen as online_screens
from game.menus.attract_mode import demonstration
from game.menus.key_bindings import LAYOUTS, ControlsScreen, LayoutScreen
from game.menus.profiles import ProfileList, ProfileScreen
from game.menus.progress import ProgressScreen
from game.menus.replay_browser import ReplayBrowser
from game.menus.settings import settings_screen
from game.menus.title import Title, install_menus


def every_screen(context: Context, seed: int) -> dict[str, Back]:
    install_menus(context)

    def title() -> Scene:
        return Loading(Title, context)

    screens: dict[str, Back] = {
        "title": title,
        "demonstration": lambda: demonstration(context, title, seed),
        "settings": lambda: settings_screen(context, title),
        "controls": lambda: ControlsScreen(context, title),
        "keys": lambda: LayoutScreen(context, LAYOUTS[0], title),
        "profile": lambda: ProfileScreen(context, title),
        "profile list": lambda: ProfileList(context, title),
        "progress": lambda: ProgressScreen(context, title),
        "replays": lambda: ReplayBrowser(context, title),
    }
    screens = {name: behind_wipe(make) for name, make in screens.items()}
    for mode, entry in (("fight", fight), ("assault", assault)):
        screens |= {f"{mode} {name}": make for name, make in entry.bench_scenes(context, title, seed).items()}
    return screens | {f"online {name}": make for name, make in online_screens(context, title, seed).items()}
