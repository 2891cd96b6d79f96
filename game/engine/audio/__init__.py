"""Sound effects, the crowd and music, all synthesised from data files."""

from game.engine.audio.player import Audio

__all__ = ["Audio"]
