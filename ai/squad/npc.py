"""What the planner is told about each NPC."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import isfinite
from types import MappingProxyType
from typing import NewType

from .moves import Tile, as_tile

NpcId = NewType("NpcId", int)
"""Names an NPC from turn to turn."""
Index = NewType("Index", int)
"""An NPC's place in this turn's list, and its row in every array."""
Reach = tuple[int, int]

DEFAULT_WEIGHTS: Mapping[str, float] = MappingProxyType(
    {
        "aggression": 1.0,
        "safety": 1.6,
        "balance": 0.2,
        "ambition": 0.3,
        "personal_space": 0.1,
        "inertia": 0.4,
        "error": 0.0,
    }
)


@dataclass(frozen=True, eq=False)
class Role:
    """A class of NPC. To change its weights, make a new one."""

    weights: Mapping[str, float] = field(default_factory=lambda: dict(DEFAULT_WEIGHTS))
    """By the name of the term. A term that is left out weighs 0."""
    reach: Reach = (1, 1)
    """The fewest and most steps from a target at which it wants to end up."""
    lurks: bool = False
    """It never charges, and keeps to hidden tiles within `reach`."""
    along_sight: bool = True
    """A reach of over 1 is measured along sight, as over a moat. Otherwise it is measured on foot."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "reach", tuple(self.reach))
        if len(self.reach) != 2 or not 1 <= self.reach[0] <= self.reach[1]:
            raise ValueError(f"reach must be (near, far) with 1 <= near <= far, not {self.reach}")
        object.__setattr__(self, "weights", dict(self.weights))  # the planner caches by role
        for name, weight in self.weights.items():
            if not isfinite(weight):
                raise ValueError(f"the weight of {name} must be a finite number, not {weight}")

    @cached_property
    def shoots(self) -> bool:
        return self.along_sight and self.reach[1] > 1 and not self.lurks


PLAIN = Role()


@dataclass(frozen=True, slots=True)
class Npc:
    id: int
    """Any number that is its own for as long as it lives."""
    tile: Tile
    role: Role = PLAIN
    stunned: bool = False
    """It can only wait this turn."""
    hunts: bool = False
    """It takes no post and never falls back, but goes straight for its reach. A lurker ignores this."""
    greedy: bool = False
    """It is cut off from the squad: it expects the others to wait, and is not called to a charge."""

    def __post_init__(self) -> None:
        if (tile := as_tile(self.tile)) is not self.tile:
            object.__setattr__(self, "tile", tile)
