import pytest

from game.menus.title import Title, install_menus
from game.saves import open_saves
from tests.engine.harness import Harness


@pytest.fixture
def harness():
    """The title screen, on saves of its own."""
    with Harness(lambda context: Title(install_menus(context)), open_saves()) as harness:
        yield harness
