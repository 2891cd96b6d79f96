"""Keeps full garbage collections out of live play, and freed pictures out of the heap."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.engine.loading import breathe

NEVER = 2**30
SWEEP_SECONDS = 0.006  # that it may take, and it cannot be sliced
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # as in malloc.h
PICTURE_BYTES = 150_000  # from this size, a block has pages of its own
SPARE_BYTES = 4_000_000  # that the heap may keep free at its end


def sweep() -> None:
    """For a change of screen, since the old one's pictures go with it."""
    breathe(SWEEP_SECONDS)
    gc.collect()


@contextmanager
def full_collections_left_to_sweeps() -> Iterator[None]:
    """Young objects are still collected as usual. Those that exist already are never looked at again,
    so enter this after the imports and before making any scene.
    """
    _keep_pictures_out_of_the_heap()
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(usual[0], usual[1], NEVER)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
        gc.unfreeze()


def _keep_pictures_out_of_the_heap() -> None:
    """Left to itself, the GNU C library puts them there, and a fight leaves 50 MB of holes between them."""
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "mallopt"):
        library.mallopt(M_MMAP_THRESHOLD, PICTURE_BYTES)
        library.mallopt(M_TRIM_THRESHOLD, SPARE_BYTES)
