"""Keeps a running game's content in step with the mods on disk."""

import os
import sys

from game.engine.context import Context

from .art_checks import check_art
from .loader import Mods, mods_folder


def install_mods(context: Context) -> Context:
    """Load the mods into `context`, and let its screens load them again."""
    mods = Mods(mods_folder(), check_art)

    def reload() -> bool:
        if not mods.changed():
            return False
        for notice in mods.load():
            print(f"evenodds: {notice}", file=sys.stderr)
            context.toast(notice.replace(f"{mods.root}{os.sep}", ""))
        return context.use(mods.content)

    context.reload_mods = reload
    reload()
    return context
