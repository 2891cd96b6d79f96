"""Cloudy noise that wraps round at its edges."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.engine.graphics.surfaces import opaque


def clouds(size: tuple[int, int], seed: int, smoothness: float) -> NDArray[np.float64]:
    """Indexed [x, y], with mean 0 and deviation 1."""
    white = np.random.default_rng(seed).standard_normal(size)
    cycles = np.hypot(np.fft.fftfreq(size[0])[:, None], np.fft.rfftfreq(size[1])) * max(size)
    field = np.fft.irfft2(np.fft.rfft2(white) / (cycles + 2) ** smoothness, size)
    return np.asarray((field - field.mean()) / field.std())


def enlarged(pixels: NDArray[np.float64], size: tuple[int, int]) -> pygame.Surface:
    """A smooth picture from a small array of colours, indexed [x, y, channel]."""
    small = opaque(pixels.shape[:2])
    pygame.surfarray.blit_array(small, np.clip(pixels, 0, 255).astype(np.uint8))
    return pygame.transform.smoothscale(small, size)
