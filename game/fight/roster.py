"""The fighters in assets/fighters."""

from functools import cache

import assets
from game.errors import BadInput

from .rules.kit import Kit

ALL_ROUNDER = "sola"


@cache
def roster() -> dict[str, Kit]:
    kits = [assets.load(f"fighters/{path.name}", Kit) for path in (assets.ROOT / "fighters").glob("*.toml")]
    return {kit.key: kit for kit in sorted(kits, key=lambda kit: kit.order)}


def kit_named(name: str) -> Kit:
    if kit := roster().get(name.lower()):
        return kit
    raise BadInput(f"there is no fighter called {name!r}; choose from {', '.join(roster())}")
