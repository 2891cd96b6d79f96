import pytest

from tests.shell.desk import Desk


@pytest.fixture
def desk():
    with Desk() as desk:
        yield desk
