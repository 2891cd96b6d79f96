import pygame
import pytest

from game.engine.context import offscreen_context
from game.engine.graphics.theme import SIZE


@pytest.fixture
def canvas():
    offscreen_context()
    return pygame.Surface(SIZE)
