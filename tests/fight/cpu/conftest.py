from tests.fight.rules.conftest import kit

__all__ = ["kit"]
