"""Keeps Python's full garbage collections, which can take half a frame, out of live play."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.shell.chores import breathe

NEVER = 2**30
STAGE_SECONDS = 0.006  # that each half of a sweep may take, and cannot be sliced


def sweep() -> None:
    """For a change of screen, since the old one's pictures go with it."""
    breathe(STAGE_SECONDS)
    gc.collect()
    # The GNU C library, unlike others, keeps freed pictures' memory (50 MB of it) until it is asked.
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "malloc_trim"):
        breathe(STAGE_SECONDS)
        library.malloc_trim(0)


@contextmanager
def full_collections_left_to_sweeps() -> Iterator[None]:
    """Young objects are still collected as usual. Those that exist already are never looked at again,
    so enter this after the imports and before making any scene.
    """
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(usual[0], usual[1], NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()
