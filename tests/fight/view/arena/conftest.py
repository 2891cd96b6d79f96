import pygame
import pytest

from game.shell.context import offscreen_context
from game.shell.theme import SIZE


@pytest.fixture
def canvas():
    offscreen_context()
    return pygame.Surface(SIZE)
