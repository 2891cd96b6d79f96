"""What has been learned of one player, as a table that is added to values from elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean


@dataclass
class Corrections:
    """By state, then action. It holds no value of its own, so it outlasts the network that it corrects."""

    rows: dict[int, dict[int, float]] = field(default_factory=dict)

    def learn(self, taken: Sequence[tuple[int, int]], errors: Sequence[float], rate: float) -> None:
        """`taken` holds one contest's (state, action) pairs, and `errors` each return less its value.

        The mean error is left out. Against a strong player everything disappoints, and it would
        otherwise turn to each poor action in turn.
        """
        usual = fmean(errors) if errors else 0.0
        by_pair: dict[tuple[int, int], list[float]] = {}
        for pair, error in zip(taken, errors, strict=True):
            by_pair.setdefault(pair, []).append(error - usual)
        for (state, action), found in by_pair.items():
            self._add(state, action, (1 - (1 - rate) ** len(found)) * fmean(found))

    def fade(self, share: float, negligible: float) -> None:
        """Forget that share of everything, and drop what is then negligible."""
        kept = 1 - share
        self.rows = {
            state: faded
            for state, row in self.rows.items()
            if (faded := {action: kept * value for action, value in row.items() if abs(value) > negligible})
        }

    def add(self, other: "Corrections", times: float = 1.0) -> None:
        for state, row in other.rows.items():
            for action, value in row.items():
                self._add(state, action, times * value)

    def largest(self, count: int) -> "Corrections":
        """A copy with no more than that many corrections, rounded to thousandths."""
        every = [
            (abs(value), state, action) for state, row in self.rows.items() for action, value in row.items()
        ]
        kept = Corrections()
        for _, state, action in sorted(every)[-count:]:
            if value := round(self.rows[state][action], 3):
                kept.rows.setdefault(state, {})[action] = value
        return kept

    def copy(self) -> "Corrections":
        return Corrections({state: dict(row) for state, row in self.rows.items()})

    def _add(self, state: int, action: int, change: float) -> None:
        row = self.rows.setdefault(state, {})
        row[action] = row.get(action, 0.0) + change
