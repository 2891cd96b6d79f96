"""Surfaces in fixed pixel formats.

pygame's own defaults follow the display's format, which on macOS has an alpha channel, and on some
machines has red and blue exchanged. Make and convert every surface here instead.
"""

from collections.abc import Sequence

import pygame

_RGB_MASKS = (0xFF0000, 0xFF00, 0xFF)


def opaque(size: Sequence[int]) -> pygame.Surface:
    """A black surface with no alpha channel."""
    return pygame.Surface(size, 0, 32, (*_RGB_MASKS, 0))


def transparent(size: Sequence[int]) -> pygame.Surface:
    """A clear surface with an alpha channel."""
    return pygame.Surface(size, pygame.SRCALPHA, 32, (*_RGB_MASKS, 0xFF000000))


def to_opaque(image: pygame.Surface) -> pygame.Surface:
    """A copy with no alpha channel."""
    return image.convert(opaque((0, 0)))


def to_alpha(image: pygame.Surface) -> pygame.Surface:
    """A copy with an alpha channel."""
    return image.convert(transparent((0, 0)))
