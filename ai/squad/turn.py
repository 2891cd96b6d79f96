"""What a turn decided, and why. All that the moves themselves do not need is worked out on demand."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

import numpy as np

from .game.mixed import Mixture, expected_payoffs, pure_mixture, regrets
from .game.payoffs import TurnGame
from .game.solver import Decision
from .grid import Floats, Ints
from .moves import Direction, Tile
from .npc import Npc
from .tactics.state import Progress


@dataclass(frozen=True)
class Explanation:
    """One NPC's payoffs, in the order of the board's moves, against what the others really do."""

    move: Direction
    terms: dict[str, tuple[float, ...]]
    totals: tuple[float | None, ...]
    """None for an illegal move."""
    reason: str
    """The term that most favours the move over the runner-up."""


@dataclass(kw_only=True)
class Turn(Decision, Progress):
    """Sequences are in the order in which the NPCs were given."""

    game: TurnGame
    ms: float = 0.0
    """Distances, sight, payoffs and search."""
    background_ms: float = 0.0
    """Spent on posts since the turn before, over all frames."""

    @property
    def restless(self) -> int:
        return self.game.situation.restless

    @property
    def charge_starts(self) -> bool:
        return bool(self.breaking_cover)

    @cached_property
    def tiles(self) -> list[Tile]:
        """After the move."""
        return [move.apply(npc.tile) for move, npc in zip(self.moves, self.game.situation.npcs, strict=True)]

    @cached_property
    def npcs(self) -> list[Npc]:
        """After the move, and no longer stunned: what to pass to the next turn if nothing else happens."""
        return [
            Npc(npc.id, tile, npc.role, hunts=npc.hunts, greedy=npc.greedy)
            for npc, tile in zip(self.game.situation.npcs, self.tiles, strict=True)
        ]

    @cached_property
    def seen(self) -> list[bool]:
        """After the move."""
        return self.game.situation.seen[np.arange(len(self.moves)), self._picks].tolist()  # type: ignore[no-any-return]

    @cached_property
    def in_reach(self) -> list[list[Tile]]:
        """After the move, the targets that each NPC sees and has within its reach, nearest first."""
        s = self.game.situation
        cells = s.cells[np.arange(s.size), self._picks]
        found: list[list[tuple[int, Tile]]] = [[] for _ in s.npcs]
        for target in dict.fromkeys(s.targets):
            spans = s.board.span(target)[cells].tolist()
            for index in np.flatnonzero(s.board.cell_sight(target, s.smoke)[cells]).tolist():
                role, steps = s.npcs[index].role, spans[index]
                if steps <= role.reach[1] and not role.shoots:  # on foot it is never fewer
                    steps = int(s.board.cell_distances(target)[cells[index]])
                if role.reach[0] <= steps <= role.reach[1]:
                    found[index].append((steps, target))
        return [[target for _, target in sorted(targets)] for targets in found]

    @cached_property
    def mixture(self) -> Mixture:
        """(n, 5): the chances that the moves were drawn with."""
        return pure_mixture(self.game, self._picks) if self.drawn_from is None else self.drawn_from

    @cached_property
    def regret(self) -> float:
        """The most that any one NPC could gain by deviating: from the mixture, on a mixed turn.

        An NPC that is cut off from the squad is not counted.
        """
        if not self.moves:
            return 0.0
        payoffs = expected_payoffs(self.game, self.mixture) if self.method == "mixed" else self.payoffs
        return float(regrets(np.where(self.game.options, payoffs, -inf), self.mixture).max())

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
