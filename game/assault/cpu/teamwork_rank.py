"""The teamwork rank. It changes the squad's utility weights and nothing else."""

from functools import cache, lru_cache

import numpy as np
from msgspec import Struct

import assets
from ai.adaptive.rank import RANKS, Gains, RankController
from ai.squad import Role
from game.assault.rules.objectives import progress
from game.assault.rules.state import Enemy, Mission

START_RANK = 10.0
# The player should finish with health to spare, so the squad aims to end this far behind.
FINAL_MARGIN = -0.65
# Ranks, in one mission. One sharp charge can cost a new player most of their health, too fast to answer.
MOST_PROMOTION = 2.0
GAINS = Gains(proportional=15.0, integral=0.08, final=3.0, urgency=1.0, lead_limit=1.0)


class ClassWeights(Struct, frozen=True):
    weights: dict[str, float] = {}
    reach: tuple[int, int] = (1, 1)
    lurks: bool = False


class TeamworkWeights(Struct, frozen=True):
    caution: tuple[float, ...]
    weights: dict[str, tuple[float, ...]]
    classes: dict[str, ClassWeights]


def teamwork_controller(rank: float, locked: bool) -> RankController:
    if locked:
        return RankController(rank, band=(rank, rank))
    return RankController(rank, band=(max(1.0, rank - MOST_PROMOTION), RANKS), gains=GAINS)


def evaluate(controller: RankController, mission: Mission) -> float:
    controller.margin = FINAL_MARGIN * progress(mission)
    return controller.evaluate(lead(mission), progress(mission))


def lead(mission: Mission) -> float:
    """The squad's: the share of health that the player has lost, less the share of the mission done."""
    lost = 1 - mission.player.health / mission.book.player.health
    return max(0.0, min(1.0, lost)) - progress(mission)


@cache
def _doctrine() -> TeamworkWeights:
    return assets.load("assault/weights.toml", TeamworkWeights)


def class_weights(kind: str) -> ClassWeights:
    return _doctrine().classes.get(kind, ClassWeights())


def role_for(enemy: Enemy, rank: float) -> Role:
    caution = _doctrine().caution
    return _role(enemy.kind, caution[enemy.id % len(caution)], rank)


@lru_cache(maxsize=64)
def _role(kind: str, caution: float, rank: float) -> Role:
    own = class_weights(kind)
    weights = _weights_at(rank) | own.weights
    return Role(
        weights | {term: caution * weights[term] for term in ("safety", "hesitation")}, own.reach, own.lurks
    )


@lru_cache(maxsize=4)
def _weights_at(rank: float) -> dict[str, float]:
    return {
        term: float(np.interp(rank, np.linspace(1, RANKS, len(values)), values))
        for term, values in _doctrine().weights.items()
    }
