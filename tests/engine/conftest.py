import pytest

from tests.engine.harness import Harness


@pytest.fixture
def desk():
    with Harness() as desk:
        yield desk
