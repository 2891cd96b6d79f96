"""The teamwork rank. It changes the squad's utility weights and nothing else."""

from functools import lru_cache

import numpy as np
from msgspec import Struct

from ai.adaptive.rank import RANKS, Gains, RankController
from ai.squad import Role
from game.assault.rules.objectives import progress
from game.assault.rules.state import Enemy, Mission
from game.content import Content
from game.errors import BadInput

_WEIGHTS = "assault/weights.toml"

START_RANK = 10.0
# The player should finish with health to spare, so the squad aims to end this far behind.
FINAL_MARGIN = -0.65
# Ranks, in one mission. One sharp charge can cost a new player most of their health, too fast to answer.
MOST_PROMOTION = 2.0
GAINS = Gains(proportional=15.0, integral=0.08, final=3.0, urgency=1.0, lead_limit=1.0)


class ClassWeights(Struct, frozen=True, forbid_unknown_fields=True):
    weights: dict[str, float] = {}
    reach: tuple[int, int] = (1, 1)
    lurks: bool = False


class _ClassesFile(Struct, frozen=True):
    classes: dict[str, ClassWeights] = {}


class _WeightsFile(Struct, frozen=True):
    caution: tuple[float, ...]
    weights: dict[str, tuple[float, ...]]


def teamwork_controller(rank: float, locked: bool) -> RankController:
    if locked:
        return RankController(rank, band=(rank, rank))
    return RankController(rank, band=(max(1.0, rank - MOST_PROMOTION), RANKS), gains=GAINS)


def evaluate(controller: RankController, mission: Mission) -> float:
    controller.margin = FINAL_MARGIN * progress(mission)
    return controller.evaluate(lead(mission), progress(mission))


def lead(mission: Mission) -> float:
    """The squad's: the share of health that the player has lost, less the share of the mission done."""
    lost = 1 - mission.player.health / mission.ruleset.player.health
    return max(0.0, min(1.0, lost)) - progress(mission)


class SquadWeights:
    """The utility weights of each class at each rank. Other content folders can add classes."""

    def __init__(self, content: Content) -> None:
        self._shared = content.load(_WEIGHTS, _WeightsFile)
        self._classes: dict[str, ClassWeights] = {}
        for file in content.load_all(_WEIGHTS, _ClassesFile):
            self._classes = file.classes | self._classes
        for kind, own in self._classes.items():
            for term in own.weights.keys() - self._shared.weights.keys():
                known = ", ".join(self._shared.weights)
                raise BadInput(f"weights.toml: {kind} has the unknown term {term!r}; choose from {known}")
        self._role = lru_cache(maxsize=64)(self._make_role)
        self._at_rank = lru_cache(maxsize=4)(self._interpolate)

    def of_class(self, kind: str) -> ClassWeights:
        return self._classes.get(kind, ClassWeights())

    def role(self, enemy: Enemy, rank: float) -> Role:
        caution = self._shared.caution
        return self._role(enemy.kind, caution[enemy.id % len(caution)], rank)

    def _make_role(self, kind: str, caution: float, rank: float) -> Role:
        own = self.of_class(kind)
        weights = self._at_rank(rank) | own.weights
        cautious = {term: caution * weights[term] for term in ("safety", "hesitation")}
        return Role(weights | cautious, own.reach, own.lurks)

    def _interpolate(self, rank: float) -> dict[str, float]:
        return {
            term: float(np.interp(rank, np.linspace(1, RANKS, len(values)), values))
            for term, values in self._shared.weights.items()
        }
