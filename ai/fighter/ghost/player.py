"""The bot that plays a ghost's policy."""

from functools import cache
from random import Random

import numpy as np

from .. import choices as c
from ..actions import Action
from ..choices import Choice, Intent
from ..observation import Observation, Window
from .inputs import ASKED_ONCE, CARRY_ON, OPTIONS, SIGHT_FRAMES, STARTED_BITS, History, encoded
from .policy import Policy, chances, ruled_out

# Frames in which nobody is hurt, over which it gives up its player's ways for the prior's. That ends any
# loop in a situation that its player never met.
STALEMATE_FRAMES = (420, 780)

_ruled_out = cache(ruled_out)


class GhostPlayer:
    reaction_frames = SIGHT_FRAMES
    chooses_get_up = True

    def __init__(self, policy: Policy, seed: int | None = None) -> None:
        self._policy, self._rng = policy, Random(seed)
        self._begin_round()

    def _begin_round(self) -> None:
        self._history, self._intent = History(), Intent()
        self._frame = -1
        self._window: tuple[Window, Action | None] = Window.GROUND, None  # with the move that opened it
        self._lives, self._hurt_at = (0.0, 0.0), 0
        self._rising: tuple[Observation, Choice] | None = None

    def act(self, seen: Observation) -> Action:
        if seen.frame <= self._frame:
            self._begin_round()
        window = seen.window, seen.me.move
        same_window, self._frame, self._window = window == self._window, seen.frame, window
        if (lives := (seen.me.life, seen.foe.life)) != self._lives:
            self._lives, self._hurt_at = lives, seen.frame
        if self._intent.holds(seen):
            return self._intent.carry_on(seen)
        if seen.window is Window.ESCAPE:
            return Action.THROW if self._intent.choice is c.THROW else Action.BLOCK
        if seen.window in ASKED_ONCE and same_window:
            return Action.BLOCK  # which is ignored: it has let this chance go
        if seen.window is Window.GET_UP:  # the stance is taken now, so that the first frame up is not wasted
            self._rising = seen, self._choose(seen)
            return Action.CROUCH if self._rising[1].low else Action.STAND
        decided, choice = self._rising or (seen, self._choose(seen))
        self._rising = None
        self._history.note(choice, decided)
        if choice is not CARRY_ON:
            return self._intent.begin(choice, seen, 1)
        return self._history.holding.action if self._history.holding else Action.BLOCK

    def _choose(self, seen: Observation) -> Choice:
        history, policy = self._history, self._policy
        history.look(seen)
        features = policy.layers(encoded(np.array(history.numbers(seen), np.float32)))[1]
        start, end = STALEMATE_FRAMES
        own = min(1.0, max(0.0, (end - seen.frame + self._hurt_at) / (end - start)))
        log_odds = features @ policy.common + own * (features @ policy.personal)
        possible = history.possible(seen) & (STARTED_BITS if history.restless(seen) else -1)
        return self._rng.choices(OPTIONS, chances(log_odds + _ruled_out(possible)).tolist())[0]
