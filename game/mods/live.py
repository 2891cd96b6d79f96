"""Keeps a running game's content in step with the mods on disk."""

import os
import sys

from game.content import Content, Folder
from game.engine.context import Context

from .loader import Mods, mods_folder


def _check_art(content: Content, mod: Folder) -> None:
    from .art_checks import check_art  # it imports both modes, which most starts can do without

    check_art(content, mod)


def install_mods(context: Context) -> Context:
    """Load the mods into `context`, and let its screens load them again."""
    mods = Mods(mods_folder(), _check_art)
    told: list[str] = []

    def load(success: str = "") -> bool:
        if not mods.changed():
            return False
        notices = mods.load()
        for notice in notices:
            print(f"evenodds: {notice}", file=sys.stderr)
        is_new = context.use(mods.content)
        context.toasts.withdraw(told)
        told[:] = [notice.replace(f"{mods.root}{os.sep}", "") for notice in notices]
        if success and is_new and not told:
            told.append(success)
        for words in told:
            context.toast(words)
        return is_new

    context.reload_mods = lambda: load("Mods reloaded.")
    load()
    return context
