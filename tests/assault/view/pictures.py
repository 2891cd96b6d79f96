"""The pictures that tests draw with."""

from game.engine.context import offscreen_context


def shipped_art():
    return offscreen_context().art("assault")
