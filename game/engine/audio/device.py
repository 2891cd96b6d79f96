"""Opens the sound device."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.engine.audio.definitions import RATE

BUFFER = 512  # samples: 12 ms, so a hit is heard within a frame of being seen
STDERR = 2


def open_device() -> bool:
    """Open the sound device. Return False, and print nothing, if there is none."""
    try:
        with _stderr_silenced():
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # the second if SDL_mixer itself is missing
        return False
    return True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Sound drivers that find no card say so at length, straight to the process's standard error."""
    try:
        kept = os.dup(STDERR)
    except OSError:  # a windowed program may have none
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), STDERR)
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)
