"""Q-learning of two values for each action: with the best play afterwards, and with the worst.

Ordinary Q-values assume the best play afterwards, so even the worst action seems to cost little, and
ranking by them cannot make an opponent weak enough. The second value is what makes weak play possible.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from .table import Row, ValueTable


@dataclass(frozen=True)
class Learning:
    """The rate is `first_rate / visits ** slowing`, and never below `least_rate * (1 - weakness) ** ease`."""

    discount: float = 0.9  # for each unit of time
    first_rate: float = 1.0
    slowing: float = 0.6
    least_rate: float = 0.005
    ease: float = 0.0
    # The share of each change that the state's other actions get too. Against a stronger player than it was
    # trained on, whatever it tries loses value, and with no spill it would turn to each poor action in turn.
    spill: float = 0.0


class Learner:
    """At each decision call `rank`, then `commit` to an action. Call `finish` when a contest ends."""

    def __init__(self, table: ValueTable, learning: Learning | None = None) -> None:
        self.table = table
        self.learning = learning or Learning()
        self.learns = True
        self._row: Row | None = None
        self._action: int | None = None
        self._weakness = 0.0

    def rank(
        self, state: int, allowed: Sequence[int], weakness: float, reward: float = 0.0, elapsed: float = 1.0
    ) -> list[tuple[float, int]]:
        """Learn from the `reward` since the last decision, and list (value, action) from best to worst.

        The values assume that it goes on playing at this `weakness`, from 0 to 1.
        """
        if not allowed:
            raise ValueError("at least one action must be allowed")
        row = self.table.row(state)
        best, worst = row.best, row.worst
        kept = self.learning.discount**elapsed
        self._update(
            reward + kept * max([best[action] for action in allowed]),
            reward + kept * min([worst[action] for action in allowed]),
        )
        self._row, self._weakness = row, weakness
        return sorted([(best[a] + weakness * (worst[a] - best[a]), a) for a in allowed], reverse=True)

    def commit(self, action: int) -> None:
        self._action = action

    def finish(self, reward: float = 0.0) -> None:
        self._update(reward, reward)

    def _update(self, best: float, worst: float) -> None:
        row, action, self._action = self._row, self._action, None
        if row is None or action is None or not self.learns:
            return
        learning = self.learning
        visits = row.visits[action] = row.visits[action] + 1
        least = learning.least_rate * (1 - self._weakness) ** learning.ease
        rate = max(least, learning.first_rate * visits**-learning.slowing)
        for values, target in ((row.best, best), (row.worst, worst)):
            change = rate * (target - values[action])
            if spilled := learning.spill * change:
                values[:] = [value + spilled for value in values]
            values[action] += change - spilled
