"""Opens the saves and the window, runs a scene, and closes them again however that ends."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

import pygame

from game.engine import main_loop
from game.engine.context import Context
from game.engine.crash_screen import CrashNotice
from game.engine.scene import Back, Loading, Scene
from game.engine.scene_runner import TERMINATE, SceneRunner
from game.engine.window import Window
from game.fight.view.entry import add_ghost
from game.menus.title import Title, install_menus
from game.mods.live import install_mods
from game.saves import open_saves, throwaway_saves
from game.saves.crash_log import write_crash_log

CRASH_STATUS = 1


def launch_title() -> None:
    launch(lambda context, back: back())


def launch(first: Callable[[Context, Back], Scene], overlay: bool = False, bot: str | None = None) -> None:
    """`first` makes the opening scene, given the way back to the title screen."""
    saves = open_saves() if bot is None else throwaway_saves()
    with saves, closing(Window(saves.settings)) as window:
        context = install_menus(install_mods(Context(saves)))
        was_on, saves.settings.overlay = saves.settings.overlay, saves.settings.overlay or overlay
        try:
            title = partial(Loading, Title, context)
            runner = SceneRunner(context, first(context, title), live=True, home=title, on_drop=add_ghost)
            window.open()
        except BaseException:
            saves.settings.overlay = was_on  # a refused command changes nothing
            raise
        _quit_on_signals()
        try:
            _play(runner, window)
        finally:
            context.audio.close()
            if lost := f"{runner.lost} {saves.unsaved()}".strip():
                print(f"evenodds: {lost}", file=sys.stderr)


def _quit_on_signals() -> None:
    """Ctrl-C, a shutdown or a closed terminal ends the game between frames, with no question."""

    def ask(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # so that asking twice always works
        pygame.event.post(pygame.Event(TERMINATE))

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), ask)


def _play(runner: SceneRunner, window: Window) -> None:
    context = runner.context
    try:
        main_loop.run(runner, window)
    except Exception as error:
        with suppress(Exception):  # the scene that failed may fail again
            runner.quit()
        context.saves.flush()
        log = write_crash_log(error, context.saves.folder)
        where = f"The details are in {log}" if log else "No log could be written."
        print(f"evenodds: unexpected {error!r}. {where}", file=sys.stderr, flush=True)
        with suppress(Exception):  # and so may the window
            context.audio.music(None)
            context.audio.crowd(0)
            words = f"Something unexpected went wrong. What could be saved has been saved.\n\n{where}"
            main_loop.run(SceneRunner(context, CrashNotice(context, words)), window)
        sys.exit(CRASH_STATUS)
