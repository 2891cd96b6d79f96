"""What a rank means: the squad's utility weights and tactics, from `assault/weights.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache

import numpy as np
from msgspec import Struct

from ai.adaptive import RANKS
from ai.squad import Role
from game.assault.rules.state import Enemy
from game.content import Content
from game.errors import BadInput

WEIGHTS_FILE = "assault/weights.toml"
LAST_STAND_REACH = (3, 6)


@dataclass(frozen=True)
class Tactics:
    """When to hunt and when to strike, at one rank. The weights file explains each."""

    running_turns: float
    joining_hunters: float
    foresight: float
    least_chance: float
    lone_shot_worth: float
    target_worth: float
    crossfire_trust: float
    guessing: float
    patience_frames: float
    crossfires_per_minute: float
    reprisals: float
    pause_frames: float
    blow_breather: float
    shot_breather: float


class ClassWeights(Struct, frozen=True, forbid_unknown_fields=True):
    weights: dict[str, float] = {}
    reach: tuple[int, int] = (1, 1)
    lurks: bool = False

    def __post_init__(self) -> None:
        Role({}, self.reach)  # which refuses an impossible reach


class _ClassesFile(Struct, frozen=True):
    classes: dict[str, ClassWeights] = {}


class _WeightsFile(Struct, frozen=True):
    caution: tuple[float, ...]
    weights: dict[str, tuple[float, ...]]
    tactics: dict[str, tuple[float, ...]]


class SquadWeights:
    """Other content folders can add classes. `factors` multiply the named weights and tactics."""

    def __init__(self, content: Content, factors: Mapping[str, float] | None = None) -> None:
        self._shared = content.load(WEIGHTS_FILE, _WeightsFile)
        self._factors = factors or {}
        self._classes: dict[str, ClassWeights] = {}
        for file in content.load_all(WEIGHTS_FILE, _ClassesFile):
            self._classes = file.classes | self._classes
        for kind, own in self._classes.items():
            for term in own.weights.keys() - self._shared.weights.keys():
                known = ", ".join(self._shared.weights)
                cause = f"{kind} has the unknown term {term!r}; choose from {known}"
                raise content.fault(WEIGHTS_FILE, cause, "classes", kind, "weights", term)
        for name in self._shared.tactics.keys() ^ {field.name for field in fields(Tactics)}:
            raise BadInput(f"weights.toml: the tactic {name!r} is missing or unknown")
        self._role = lru_cache(maxsize=256)(self._make_role)
        self.tactics = lru_cache(maxsize=RANKS)(self._make_tactics)

    def of_class(self, kind: str) -> ClassWeights:
        return self._classes.get(kind, ClassWeights())

    def role(self, enemy: Enemy, rank: float, last_stand: bool = False) -> Role:
        """In a `last_stand`, a lurker comes out."""
        caution = self._shared.caution
        return self._role(enemy.kind, caution[enemy.id % len(caution)], rank, last_stand)

    def _make_role(self, kind: str, caution: float, rank: float, last_stand: bool) -> Role:
        own = self.of_class(kind)
        weights = self._at_rank(self._shared.weights, rank) | own.weights
        weights |= {name: caution * weights[name] for name in ("safety", "together")}
        role = Role(weights, own.reach, own.lurks, along_sight=False)
        return replace(role, lurks=False, reach=LAST_STAND_REACH) if own.lurks and last_stand else role

    def _make_tactics(self, rank: float) -> Tactics:
        return Tactics(**self._at_rank(self._shared.tactics, rank))

    def _at_rank(self, table: dict[str, tuple[float, ...]], rank: float) -> dict[str, float]:
        return {
            name: self._factors.get(name, 1)
            * float(np.interp(rank, np.linspace(1, RANKS, len(values)), values))
            for name, values in table.items()
        }


@lru_cache(maxsize=512)
def without(role: Role, terms: tuple[str, ...]) -> Role:
    return replace(role, weights={**role.weights, **dict.fromkeys(terms, 0.0)})
