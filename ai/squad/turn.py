"""What a turn decided, and why. All that the moves themselves do not need is worked out on demand."""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Literal

import numpy as np

from . import assault
from .game import TurnGame
from .grid import Floats, Ints
from .memory import Stage
from .mixed import Mixture, expected_payoffs, pure_mixture, regrets
from .moves import Move, Tile
from .npc import Npc
from .posts import Route
from .routing import Routing
from .survey import Survey

Method = Literal["pure", "mixed", "greedy"]
WhyGreedy = Literal["chosen", "out of time"]


@dataclass(frozen=True)
class Decision:
    moves: list[Move]
    method: Method
    why_greedy: WhyGreedy | None = None
    mixture: Mixture | None = None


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
    breaking_cover: tuple[int, ...]
    """The ids of those who leave their post this turn."""
    _decision: Decision
    _survey: Survey
    _routing: Routing | None
    _charging: frozenset[int]
    _routes: dict[int, Route]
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
    def charge_starts(self) -> bool:
        return bool(self.breaking_cover)

    @property
    def ready(self) -> int:
        """How many could have broken cover."""
        return len(self._routing.exits) if self._routing else 0

    @property
    def gathered(self) -> int:
        """How many were gathering, ready or not."""
        return len(self._routing.travellers) + len(self._routing.stayers) if self._routing else 0

    @cached_property
    def tiles(self) -> list[Tile]:
        """After the move."""
        return [move.apply(tile) for move, tile in zip(self.moves, self._survey.tiles, strict=True)]

    @cached_property
    def npcs(self) -> list[Npc]:
        """After the move, and no longer stunned: what to pass to the next turn if nothing else happens."""
        return [Npc(npc.id, tile, npc.role) for npc, tile in zip(self._survey.npcs, self.tiles, strict=True)]

    @cached_property
    def seen(self) -> list[bool]:
        """After the move."""
        return self._survey.seen[np.arange(len(self.moves)), self._picks].tolist()  # type: ignore[no-any-return]

    @cached_property
    def stages(self) -> list[Stage]:
        """After the move. The paper's planner has no posts, so its NPCs are always charging."""
        if self._routing is None:
            return [Stage.CHARGING] * len(self.moves)
        return assault.stages(self._survey, self._routing, self._charging, self.moves)

    @cached_property
    def posts(self) -> list[Tile | None]:
        """The post that each NPC was given, until it charges."""
        routes = map(self._routes.get, self._survey.ids)
        return [self._survey.grid.tile(route.post) if route else None for route in routes]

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
        return np.where(self._survey.legal, sum(self.shares.values()), -inf)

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
