"""Sound effects, the crowd and music, all synthesised from the recipes in `assets`."""

from game.engine.audio.player import Audio

__all__ = ["Audio"]
