"""The teamwork rank. It changes the squad's utility weights and nothing else."""

from functools import cache, lru_cache

from msgspec import Struct

import assets
from ai.adaptive.rank import Gains, RankController, weakness_of
from ai.squad import Role

from ..rules.goals import progress
from ..rules.state import Mission

START_RANK = 9.0
# The player should finish with some health to spare, so the squad aims to trail.
MARGIN = -0.15
GAINS = Gains(proportional=20.0, integral=0.4, final=2.0, urgency=1.5, lead_limit=0.4)


class ClassWeights(Struct, frozen=True):
    weights: dict[str, float] = {}
    reach: tuple[int, int] = (1, 1)
    lurks: bool = False


class Doctrine(Struct, frozen=True):
    strongest: dict[str, float]
    weakest: dict[str, float]
    classes: dict[str, ClassWeights]


def teamwork_controller(rank: float, locked: bool) -> RankController:
    if locked:
        return RankController(rank, band=(rank, rank))
    return RankController(rank, MARGIN, gains=GAINS)


def lead(mission: Mission) -> float:
    """The squad's: the share of health that the player has lost, less the share of the mission done."""
    lost = 1 - mission.player.health / mission.book.player.health
    return max(0.0, min(1.0, lost)) - progress(mission)


@cache
def _doctrine() -> Doctrine:
    return assets.load("assault/weights.toml", Doctrine)


@lru_cache(maxsize=64)
def role_for(kind: str, rank: float) -> Role:
    """A class's own weights replace the squad's, which run in a straight line from rank 1 to rank 13."""
    doctrine, weakness = _doctrine(), weakness_of(rank)
    own = doctrine.classes.get(kind, ClassWeights())
    weights = {
        term: strong + weakness * (doctrine.weakest.get(term, strong) - strong)
        for term, strong in doctrine.strongest.items()
    }
    return Role(weights | own.weights, own.reach, own.lurks)
