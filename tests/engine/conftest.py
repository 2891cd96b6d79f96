import pytest

from tests.engine.harness import Harness


@pytest.fixture
def harness():
    with Harness() as harness:
        yield harness
