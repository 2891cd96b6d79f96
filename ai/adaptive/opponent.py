"""The learner, the rank controller and the choice by rank, as one opponent to put in a game."""

import math
import struct
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path
from random import Random

import numpy as np

from .learner import Learner, Learning
from .rank import RANKS, RankController
from .selection import by_rank
from .table import ValueTable

EXPLORATION = 0.25  # the share of choices made at random in training

_SIGNATURE, _VERSION = b"opponent", 1
_HEADER = struct.Struct("<8sHd")  # signature, version, level; the table follows


@dataclass
class Wandering(RankController):
    """Takes a new rank at random at each evaluation, the two ends more often than the rest."""

    rng: Random = field(default_factory=Random)

    def evaluate(self, lead: float, progress: float = 0.0) -> float:
        self.rank = self._within_band(self.rng.uniform(-RANKS / 2, RANKS * 1.4))
        return self.rank


class Opponent:
    """Chooses among actions numbered from 0, in states that are any integers.

    Ask it to `act`, `reward` it for what follows, have it `evaluate` the score now and then, and
    `finish` each contest. It learns all the time, and fastest inside `with opponent.training()`.
    """

    def __init__(
        self,
        actions: int,
        seed: int | None = None,
        controller: RankController | None = None,
        learning: Learning | None = None,
    ) -> None:
        self.learner = Learner(ValueTable(actions), learning)
        self.controller = controller or RankController()
        self._rng = Random(seed)
        self._exploration = 0.0
        self._earned = 0.0  # since the last action

    def act(
        self, state: int, allowed: Iterable[int] | None = None, mask: Collection[object] | None = None
    ) -> int:
        """Any action, or one of those `allowed`, or one whose entry in `mask` is true."""
        weakness, rng = self.controller.weakness, self._rng
        ranked = self.learner.rank(_whole(state), self._options(allowed, mask), weakness, self._earned)
        self._earned = 0.0
        exploring = rng.random() < self._exploration
        _, action = rng.choice(ranked) if exploring else ranked[by_rank(len(ranked), weakness, rng)]
        self.learner.commit(action)
        return action

    def reward(self, amount: float) -> None:
        """Credit its last action with this much, on any scale. A loss is negative."""
        if not math.isfinite(amount):
            raise ValueError(f"a reward must be finite, not {amount}")
        self._earned += amount

    def evaluate(self, lead: float, progress: float = 0.0) -> float:
        """Set and return the rank, from its own `lead` (-1 to 1) and the contest's `progress` (0 to 1)."""
        return self.controller.evaluate(lead, progress)

    def finish(self, lead: float) -> None:
        """End a contest. Nothing that follows is credited to the actions before."""
        self.controller.finish(lead)
        self._settle()

    @contextmanager
    def training(self) -> Iterator[None]:
        """Meanwhile it tries things out, at a new rank after each evaluation, and its level stays put."""
        before = self.controller, self._exploration
        self.controller, self._exploration = Wandering(rng=self._rng), EXPLORATION
        try:
            yield
        finally:
            self.controller, self._exploration = before
            self._settle()

    def save(self, path: str | Path) -> None:
        """Store its values and its level. A crash on the way leaves the old file whole."""
        draft = Path(f"{path}.part")
        header = _HEADER.pack(_SIGNATURE, _VERSION, self.controller.level)
        draft.write_bytes(header + self.learner.table.to_bytes())
        draft.replace(path)

    def load(self, path: str | Path) -> None:
        """Take up what `save` stored. It keeps its own settings, and a refused file changes nothing."""
        data = Path(path).read_bytes()
        if len(data) < _HEADER.size or not data.startswith(_SIGNATURE):
            raise ValueError(f"{path} is not a saved opponent")
        _, version, level = _HEADER.unpack_from(data)
        if version != _VERSION:
            raise ValueError(f"{path} is in format {version}, and this version reads only {_VERSION}")
        table = ValueTable.from_bytes(data[_HEADER.size :])
        if table.actions != self.learner.table.actions:
            raise ValueError(f"{path} has {table.actions} actions, not {self.learner.table.actions}")
        self._settle()
        self.learner.table = table
        self.controller = replace(self.controller, level=level)

    def _settle(self) -> None:
        self.learner.finish(self._earned)
        self._earned = 0.0

    def _options(self, allowed: Iterable[int] | None, mask: Collection[object] | None) -> Sequence[int]:
        every = range(self.learner.table.actions)
        if mask is not None:
            if allowed is not None or len(mask) != len(every):
                raise ValueError(f"give either `allowed`, or a `mask` of {len(every)} entries")
            return list(compress(every, mask))
        if allowed is None:
            return every
        options = list(allowed)
        if len(set(options)) < len(options) or not all(_is_action(option, every) for option in options):
            raise ValueError(
                f"`allowed` lists actions from 0 to {every[-1]}, once each, not {options};"
                " a mask goes in `mask`"
            )
        return [int(option) for option in options]


def _is_action(option: object, every: range) -> bool:
    return not isinstance(option, bool | np.bool) and option in every


def _whole(state: int) -> int:
    """As a plain int that a table file can hold."""
    if not isinstance(state, int | np.integer) or not -(2**63) <= state < 2**63:
        raise ValueError(f"a state is an integer of up to 64 bits, not {state!r}")
    return int(state)
