"""Plays a game's own values, from its search or its network, at the player's level."""

import math
from collections.abc import Collection, Hashable, Iterable, Mapping
from itertools import compress
from random import Random
from statistics import fmean
from typing import Any, TypeVar, overload

from .rank import Gains, RankController

Move = TypeVar("Move", bound=Hashable)

DECIDED = 0.9  # of `win`: a value this far from 0 is a win or a loss that the search has seen
CARELESS = 0.75  # the weakness at which it picks any move that it does not see to lose
OVERLOOKING = 0.5  # the weakness from which it may overlook a loss, ever more often
SPREAD_MEMORY = 30  # decisions over which the usual gap between good and middling moves is averaged
GAINS = Gains(final=1.0, lead_limit=2.0)  # a rank for each game won or lost


class MovePicker:
    """Picks among moves that the game has valued. It learns nothing but the player's level.

    `win` is the value of a won game, and minus that of a lost one; None if no value means either.
    No move is picked that is worth over `max_loss` less than the best. The rank changes only between
    games, since where one move can end a game, a lead that is given back is a game thrown.
    """

    def __init__(
        self,
        win: float | None,
        max_loss: float = math.inf,
        level: float = 7.0,
        band: tuple[float, float] = (1.0, 13.0),
        margin: float = 0.0,
        seed: int | None = None,
    ) -> None:
        if win is not None and not win > 0:
            raise ValueError(f"win is the value of a won game, which is above 0, not {win}")
        if not max_loss >= 0:
            raise ValueError(f"max_loss must be 0 or more, not {max_loss}")
        if math.isnan(level) or not -1 < margin < 1:
            raise ValueError(f"level must be a rank and margin between -1 and 1, not {level} and {margin}")
        self.win, self.max_loss = win, max_loss
        self.controller = RankController(level, margin, band, GAINS)
        self._decided = math.inf if win is None else DECIDED * win
        self._rng = Random(seed)
        self._spread, self._decisions = 0.0, 0

    @property
    def level(self) -> float:
        """All that is worth saving for a player."""
        return self.controller.level

    @overload
    def pick(self, values: Mapping[Move, float]) -> Move: ...  # type: ignore[overload-overlap]
    @overload
    def pick(self, values: Iterable[float], mask: Collection[object] | None = None) -> int: ...
    def pick(self, values: Any, mask: Collection[object] | None = None) -> Any:
        """A key of a mapping, or an index of a list or array. Higher values are better for the picker."""
        options = self._options(values, mask)
        best = max(options.values())
        if abs(best) >= self._decided:  # it takes the surest win, or holds out for longest
            return self._rng.choice([move for move, value in options.items() if value == best])
        safe = {move: value for move, value in options.items() if value > -self._decided}
        self._note_spread(best - fmean(safe.values()))
        weakness = self.controller.weakness
        overlooks = self._rng.random() < (weakness - OVERLOOKING) / (1 - OVERLOOKING)
        limit = self.max_loss if overlooks else min(self.max_loss, self._tolerance(weakness))
        moves = options if overlooks else safe
        return self._rng.choice([move for move, value in moves.items() if best - value <= limit])

    def finish(self, result: float) -> None:
        """End a game: 1 if the picker won, -1 if it lost, 0 for a draw, or its lead between those."""
        self.controller.finish(result)

    def _options(self, values: Any, mask: Collection[object] | None) -> dict[Any, float]:
        try:
            pairs = values.items() if isinstance(values, Mapping) else enumerate(values)
            given = [(move, float(value)) for move, value in pairs]
        except (TypeError, ValueError):
            raise ValueError("values must be a number for each move, in a dict, list or array") from None
        if mask is not None and len(mask) != len(given):
            raise ValueError(f"the mask has {len(mask)} entries, for {len(given)} values")
        options = dict(given if mask is None else compress(given, mask))
        if any(map(math.isnan, options.values())):
            raise ValueError("a move's value is NaN")
        if self.win != math.inf:  # then minus infinity is no loss, but the usual mark of an illegal move
            options = {move: value for move, value in options.items() if value > -math.inf}
        if not options:
            raise ValueError("there is no move to pick: all are masked or worth minus infinity")
        return options

    def _note_spread(self, gap: float) -> None:
        if gap > 0:
            self._decisions += 1
            self._spread += (gap - self._spread) / min(self._decisions, SPREAD_MEMORY)

    def _tolerance(self, weakness: float) -> float:
        """How much it may give up on this move. It is in usual gaps, so that any scale of values will do."""
        if weakness >= CARELESS:
            return math.inf
        # Squared, because even small slips in every move lose to a strong player.
        return 2 * (weakness / (CARELESS - weakness)) ** 2 * self._rng.expovariate(1) * self._spread
