"""Keeps a running game's content in step with the mods on disk."""

import os
import sys

from game.engine.context import Context

from .art_checks import check_art
from .loader import Mods, mods_folder


def install_mods(context: Context) -> Context:
    """Load the mods into `context`, and let its screens load them again."""
    mods = Mods(mods_folder(), check_art)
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
