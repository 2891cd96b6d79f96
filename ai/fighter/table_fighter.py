"""The baseline fighter, whose values are a table over coarse situations."""

from collections.abc import Sequence

from ..adaptive import Gains, Learner, Learning, RankController, ValueTable, by_softmax
from . import choices as c
from .actions import Action
from .agent import Decision, TabularFighter
from .observation import Observation, Window
from .plausible import SIGHT_FRAMES, RecentChoices, expected_distance, objections
from .situation import situation_of

DISCOUNT_FRAMES = 12  # the unit of time for the discount
GAINS = Gains(proportional=17, integral=2.5, final=13, urgency=6, lead_limit=0.12, lateness=4)
WEAKEST = 0.95  # how far down its list rank 13 goes: its very worst looks like throwing the match
# Life points within which choices are drawn by lot at rank 1. Best play with no chance in it can be learned
# by heart, and one habit then decides a whole match-up.
NEAR_TIE = 0.25
# It learns fast when it is being pushed to its best, and hardly at all from a player whom it must go easy on.
LEARNING = Learning(least_rate=0.05, ease=4, spill=0.5)
FORGETTING = 0.02  # of what it has learned of this player, after each round

_INDEX = {choice: index for index, choice in enumerate(c.BASIC_CHOICES)}


class TableFighter(TabularFighter):
    """Ranks the choices that a person might make, by what they are worth at its present strength."""

    reaction_frames = SIGHT_FRAMES
    choices = c.BASIC_CHOICES

    def __init__(
        self, table: ValueTable, controller: RankController | None = None, seed: int | None = None
    ) -> None:
        super().__init__(Learner(table, LEARNING), controller or RankController(gains=GAINS), seed)
        self.forgetting = FORGETTING
        self._chose_at, self._recent = 0, RecentChoices()

    @property
    def weakness(self) -> float:
        return WEAKEST * self.controller.weakness

    def act(self, seen: Observation) -> Action:
        intent = self._intent
        if intent.holds(seen):
            return intent.carry_on(seen)
        if seen.window is Window.ESCAPE:
            # A throw is quicker than its sight, so it escapes only one that it guessed was coming.
            return Action.THROW if intent.choice is c.EXPECT_THROW else Action.BLOCK
        if seen.window is Window.GET_UP:
            return Action.BLOCK
        choice = self._decide(seen)
        self._recent.note(choice, seen.frame)
        return intent.begin(choice, seen)

    def end_round(self, my_life: float, foe_life: float) -> None:
        super().end_round(my_life, foe_life)
        if self.forgetting and self.learner.learns:
            self.learner.table.fade(self.forgetting)
        self._chose_at, self._recent = 0, RecentChoices()

    def _place(self, ranked: Sequence[tuple[float, int]]) -> int:
        weakness = self.weakness
        return by_softmax([value for value, _ in ranked], weakness, NEAR_TIE * (1 - weakness), self._rng)

    def _decide(self, seen: Observation) -> c.Choice:
        distance = expected_distance(seen)
        against = objections(seen, distance, self._recent, basic=True)
        allowed = [_INDEX[choice] for choice, objection in against.items() if not objection]
        if len(allowed) == 1 and seen.window is not Window.GROUND:
            return c.CHOICES[allowed[0]]
        elapsed, self._chose_at = (seen.frame - self._chose_at) / DISCOUNT_FRAMES, seen.frame
        options, place = self._choose(seen, situation_of(seen, distance), allowed, self.weakness, elapsed)
        self.decision = Decision(seen.frame, options, place, against)
        return options[place][0]
