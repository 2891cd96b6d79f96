import pytest

from tests.fight.rules.ring import KITS


@pytest.fixture(params=KITS, ids=lambda kit: kit.key)
def kit(request):
    """Each fighter in turn."""
    return request.param
