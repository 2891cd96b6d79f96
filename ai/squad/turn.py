"""What a turn decided, and why. All that the moves themselves do not need is worked out on demand."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

import numpy as np

from .game.mixed import Mixture, expected_payoffs, pure_mixture, regrets
from .game.payoffs import TurnGame
from .game.solver import Decision, Method, WhyGreedy
from .grid import Floats, Ints
from .moves import Move, Tile
from .npc import Npc
from .tactics.state import Progress, Stage


@dataclass(frozen=True)
class Explanation:
    """One NPC's five payoffs, in the order of Move, against what the others really do."""

    move: Move
    terms: dict[str, tuple[float, ...]]
    totals: tuple[float | None, ...]
    """None for an illegal move."""
    reason: str
    """The term that most favours the move over the runner-up."""


@dataclass
class Turn:
    """Sequences are in the order in which the NPCs were given."""

    game: TurnGame
    _decision: Decision
    _progress: Progress
    ms: float = 0.0
    """Distances, sight, payoffs and search."""
    background_ms: float = 0.0
    """Spent on posts since the turn before, over all frames."""

    @property
    def moves(self) -> list[Move]:
        return self._decision.moves

    @property
    def method(self) -> Method:
        return self._decision.method

    @property
    def why_greedy(self) -> WhyGreedy | None:
        return self._decision.why_greedy

    @property
    def restless(self) -> int:
        return self.game.situation.restless

    @property
    def breaking_cover(self) -> tuple[int, ...]:
        """The ids of those who leave their post this turn."""
        return self._progress.breaking_cover

    @property
    def charge_starts(self) -> bool:
        return bool(self.breaking_cover)

    @property
    def ready(self) -> int:
        """How many could have broken cover."""
        return self._progress.ready

    @property
    def gathered(self) -> int:
        """How many were gathering, ready or not."""
        return self._progress.gathered

    @property
    def stages(self) -> list[Stage]:
        """After the move. The paper's planner has no posts, so its NPCs are always charging."""
        return self._progress.stages

    @cached_property
    def posts(self) -> list[Tile | None]:
        """The post that each NPC was given, until it charges."""
        grid = self.game.situation.board.grid
        return [grid.tile(post.cell) if post else None for post in self._progress.posts]

    @cached_property
    def tiles(self) -> list[Tile]:
        """After the move."""
        return [move.apply(npc.tile) for move, npc in zip(self.moves, self.game.situation.npcs, strict=True)]

    @cached_property
    def npcs(self) -> list[Npc]:
        """After the move, and no longer stunned: what to pass to the next turn if nothing else happens."""
        return [
            Npc(npc.id, tile, npc.role)
            for npc, tile in zip(self.game.situation.npcs, self.tiles, strict=True)
        ]

    @cached_property
    def seen(self) -> list[bool]:
        """After the move."""
        return self.game.situation.seen[np.arange(len(self.moves)), self._picks].tolist()  # type: ignore[no-any-return]

    @cached_property
    def mixture(self) -> Mixture:
        """(n, 5): the chances that the moves were drawn with."""
        return pure_mixture(self._picks) if self._decision.mixture is None else self._decision.mixture

    @cached_property
    def regret(self) -> float:
        """The most that any one NPC could gain by deviating: from the mixture, on a mixed turn."""
        if not self.moves:
            return 0.0
        payoffs = expected_payoffs(self.game, self.mixture) if self.method == "mixed" else self.payoffs
        return float(regrets(payoffs, self.mixture).max())

    @cached_property
    def shares(self) -> dict[str, Floats]:
        """For each term, (n, 5): its weighted part of each payoff, against what the others really do."""
        return {name: share + 0.0 for name, share in self.game.shares(self._picks).items()}  # no -0.0

    @cached_property
    def payoffs(self) -> Floats:
        """(n, 5): the sum of the `shares`, or -inf for an illegal move."""
        return np.where(self.game.situation.legal, sum(self.shares.values()), -inf)

    @cached_property
    def reasons(self) -> list[str]:
        """The term that most favours each NPC's move over its runner-up."""
        npcs, names = np.arange(len(self.moves)), list(self.shares)
        alternatives = self.payoffs.copy()
        alternatives[npcs, self._picks] = -inf
        shares = np.array(list(self.shares.values()))
        margins = shares[:, npcs, self._picks] - shares[:, npcs, alternatives.argmax(axis=1)]
        return [names[term] for term in margins.argmax(axis=0)]

    def explain(self, index: int) -> Explanation:
        terms = {name: tuple(share[index].tolist()) for name, share in self.shares.items()}
        totals = tuple(None if total == -inf else total for total in self.payoffs[index].tolist())
        return Explanation(self.moves[index], terms, totals, self.reasons[index])

    @cached_property
    def _picks(self) -> Ints:
        return np.array(self.moves, np.intp)
