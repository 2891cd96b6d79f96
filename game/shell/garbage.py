"""Keeps Python's full garbage collections, which can take a whole frame, out of live play."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.shell.scene import Scene
from game.shell.theme import STEPS_PER_SECOND

NEVER = 2**30
IDLE_FRAMES = 300 * STEPS_PER_SECOND  # between collections on a screen where nobody is playing


class Sweeper:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._frames = 0

    def after_frame(self, scene: Scene) -> None:
        """Collect when the scene has changed, since the old one's pictures go with it."""
        self._frames += 1
        if scene is not self._scene or (self._frames > IDLE_FRAMES and not scene.playing):
            self._scene, self._frames = scene, 0
            gc.collect()
            _hand_back_memory()


def _hand_back_memory() -> None:
    """The GNU C library, unlike others, keeps freed pictures' memory (50 MB of it) until it is asked."""
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        library.malloc_trim(0)


@contextmanager
def full_collections_left_to_sweeper() -> Iterator[None]:
    """Young objects are still collected as usual. Those that exist already are never looked at again,
    so enter this before making any scene.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(usual[0], usual[1], NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()
