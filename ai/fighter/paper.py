"""The agent of Andrade, Ramalho, Santana and Corruble, "Challenge-Sensitive Action Selection"."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from ..adaptive import Learner, Learning, RankController, ValueTable, by_softmax
from . import choices as c
from .actions import PAPER_ACTIONS, Action
from .agent import Decision, TabularFighter
from .choices import Choice
from .observation import Observation, Stance, Window

LEARNING = Learning(discount=0.9, first_rate=0.5, slowing=0, least_rate=0.5)
STARTING_RANK = 6
COMFORTABLE_LEAD = 0.1
DISTANCE_BANDS = (2.4, 4.5)  # body widths between near, medium and far; the paper gives no figures
SOFTMAX_TEMPERATURE = 0.25  # life points

_HELD = {Action.APPROACH: c.WALK_FRAMES, Action.RETREAT: c.WALK_FRAMES, Action.BLOCK: c.BLOCK_FRAMES}
_HELD |= {Action.CROUCH: c.WAIT_FRAMES, Action.STAND: c.WAIT_FRAMES}
_EVERY_ACTION = range(len(PAPER_ACTIONS))


@dataclass
class StepController(RankController):
    """One rank stronger when behind, one weaker when 10 or more ahead, as in the paper's section 4."""

    level: float = STARTING_RANK

    def evaluate(self, lead: float, progress: float = 0.0) -> float:
        step = -1 if lead < 0 else 1 if lead >= COMFORTABLE_LEAD else 0
        self.rank = self.level = self._within_band(self.rank + step)
        return self.rank

    def finish(self, lead: float, progress: float = 1.0) -> None:
        """The paper carries its rank from one fight into the next."""


def paper_state(seen: Observation) -> int:
    """One of the paper's 3 × 7 × 3 × 2 × 2 × 4 states. It has no stun, so a stunned foe counts as stopped."""
    me, foe = seen.me, seen.foe
    state = 1 if me.height else 2 if me.crouching else 0
    state = state * 7 + (foe.stance - 1 if foe.stance <= Stance.BLOCKING else 0)
    state = state * 3 + bisect(DISTANCE_BANDS, seen.distance)
    state = (state * 2 + me.can_fireball) * 2 + foe.can_fireball
    return state * 4 + (
        3 if seen.fireball_distance is None else bisect(DISTANCE_BANDS, seen.fireball_distance)
    )


class PaperFighter(TabularFighter):
    """Plays the k-th best of all 13 actions. As in the paper, it sees its foe at once."""

    reaction_frames = 0
    choices = tuple(
        Choice(action.name.replace("_", " ").capitalize(), action, frames=_HELD.get(action, 1))
        for action in PAPER_ACTIONS
    )

    def __init__(
        self, table: ValueTable, controller: RankController | None = None, seed: int | None = None
    ) -> None:
        super().__init__(Learner(table, LEARNING), controller or StepController(), seed)

    def act(self, seen: Observation) -> Action:
        if self._intent.holds(seen):
            return self._intent.carry_on(seen)
        if seen.window is not Window.GROUND and seen.window is not Window.AIR:
            return Action.BLOCK  # ignored here: the paper's game has no chains, cancels or throws
        options, place = self._choose(seen, paper_state(seen), _EVERY_ACTION, blend=0.0, elapsed=1.0)
        self.decision = Decision(seen.frame, options, place, {})
        return self._intent.begin(options[place][0], seen)


class SoftmaxFighter(PaperFighter):
    """The variant that the paper's section 4 suggests: a softmax round the value of the k-th best action."""

    def _place(self, ranked: Sequence[tuple[float, int]]) -> int:
        return by_softmax(
            [value for value, _ in ranked], self.controller.weakness, SOFTMAX_TEMPERATURE, self._rng
        )
