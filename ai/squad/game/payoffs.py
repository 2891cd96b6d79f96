"""One turn as a game. Its table has 5^n entries, so payoffs are worked out only where they are asked for."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import inf, isfinite

import numpy as np

from ...nash import Deadline
from ..grid import Bools, Floats, Ints
from ..moves import WAIT, Direction, settle
from ..npc import Role
from .gaps import Gaps, GapTable
from .situation import Others, Situation
from .terms import CLASH, CLASH_FINE, AnyTerm, JointTerm, Term, Values

MAX_TABLE_NPCS = 8
MAX_DIAGONAL_TABLE_NPCS = 6
BATCH_GAPS = 40_000
"""Joint moves are weighed in batches of about so many gaps between NPCs, and then the clock is read."""


class TurnGame:
    def __init__(self, situation: Situation, terms: Sequence[AnyTerm], gap_table: GapTable) -> None:
        self.situation, self.size = situation, situation.size
        self.shape = situation.legal.shape
        self._gap_table = gap_table
        self._terms = (*terms, CLASH)
        self._solo_shares: dict[str, Floats] = {}
        self._joint: list[tuple[JointTerm, Floats]] = []
        names, roles = tuple([term.name for term in terms]), tuple([npc.role for npc in situation.npcs])
        weights = _weights(names, roles, self.shape[1])
        for term in self._terms:
            if (weight := weights.get(term.name)) is None:
                continue
            if isinstance(term, Term):
                self._solo_shares[term.name] = self._weighted(term, term.value(situation), weight)
            else:
                self._joint.append((term, weight))
        self.solo_payoffs: Floats = sum(self._solo_shares.values(), np.where(situation.legal, 0, -inf))
        """(n, 5): the part of each payoff that the others cannot change."""
        self.options: Bools = situation.legal
        """(n, 5): the moves that are in the game."""
        self.cut_off: list[int] = []
        """The NPCs whose move was fixed before the rest chose."""

    def fix(self, npcs: list[int], moves: Ints) -> None:
        """Leave these NPCs with one move each."""
        self.cut_off, self.options = npcs, self.options.copy()
        self.options[npcs] = np.arange(self.shape[1]) == moves[:, None]
        self.solo_payoffs = np.where(self.options, self.solo_payoffs, -inf)

    def payoffs(self, picks: Ints) -> Floats:
        """(..., n, 5): what each move earns if the others keep to `picks` (..., n). -inf if illegal."""
        total = sum(self._joint_shares(picks).values(), self.solo_payoffs)
        if not isfinite(total.max(initial=0)):
            raise ValueError(self._not_finite(picks))
        return total

    def shares(self, picks: Ints) -> dict[str, Floats]:
        """The same payoffs, by term. Terms that weigh nothing for anyone are left out."""
        shares = self._solo_shares | self._joint_shares(picks)
        return {term.name: shares[term.name] for term in self._terms if term.name in shares}

    def settled(self, picks: Ints) -> list[Direction]:
        s = self.situation
        return settle([npc.tile for npc in s.npcs], picks.tolist(), s.targets)

    @cached_property
    def apart(self) -> Gaps:
        """(n, n): the capped steps between the NPCs as they stand."""
        here = self.situation.cells[:, WAIT]
        return self._gap_table.between(here, here)[..., WAIT]

    @cached_property
    def legal_moves(self) -> list[Ints]:
        return [np.flatnonzero(legal) for legal in self.options]

    @property
    def batch_size(self) -> int:
        return max(1, BATCH_GAPS // (self.shape[1] * self.size**2))

    @property
    def most_in_table(self) -> int:
        return MAX_DIAGONAL_TABLE_NPCS if self.situation.board.diagonals else MAX_TABLE_NPCS

    def table(self, deadline: Deadline | None = None) -> Floats:
        """The whole game in normal form, over each NPC's `legal_moves`."""
        if self.size > self.most_in_table:
            raise ValueError(f"a full table holds at most {self.most_in_table} NPCs, not {self.size}")
        return self.subgame(list(range(self.size)), self.legal_moves, deadline)

    def subgame(self, players: list[int], moves: Sequence[Ints], deadline: Deadline | None) -> Floats:
        """The normal form among `players` over their `moves`, while every other NPC plays its first."""
        shape = [len(moves[npc]) for npc in players]
        table = np.empty((len(players), int(np.prod(shape))))
        fixed = np.array([options[0] for options in moves])
        for first in range(0, table.shape[1], self.batch_size):
            if deadline:
                deadline.check()
            profiles = np.arange(first, min(first + self.batch_size, table.shape[1]))
            picks = np.tile(fixed, (len(profiles), 1))
            for npc, choices in zip(players, np.unravel_index(profiles, shape), strict=True):
                picks[:, npc] = moves[npc][choices]
            table[:, profiles] = np.take_along_axis(self.payoffs(picks), picks[..., None], -1)[
                :, players, 0
            ].T
        return table.reshape(len(players), *shape)

    def _joint_shares(self, picks: Ints) -> dict[str, Floats]:
        others = Others(self.situation, picks, self._gap_table)
        return {
            term.name: self._weighted(term, term.value(self.situation, others), weight)
            for term, weight in self._joint
        }

    def _weighted(self, term: AnyTerm, value: Values, weight: Floats) -> Floats:
        try:
            share: Floats = weight * value
        except ValueError as error:
            raise ValueError(
                f"the term {term.name!r} gave shape {np.shape(value)}, not {weight.shape}"
            ) from error
        return share

    def _not_finite(self, picks: Ints) -> str:
        names = [name for name, share in self.shares(picks).items() if not np.isfinite(share).all()]
        return f"the payoffs are not finite: look at {', '.join(names) or 'the weights'}"


@lru_cache(maxsize=8)
def _weights(names: tuple[str, ...], roles: tuple[Role, ...], moves: int) -> dict[str, Floats]:
    """(n, 5) for each term that weighs anything for anyone."""
    for role in set(roles):
        if unknown := role.weights.keys() - names:
            raise ValueError(f"no term is named {min(unknown)!r}; the terms are {', '.join(names)}")
    by_term = {name: [role.weights.get(name, 0.0) for role in roles] for name in names}
    used = {name: row for name, row in by_term.items() if any(row)} | {CLASH.name: [CLASH_FINE] * len(roles)}
    return {name: np.outer(row, np.ones(moves)) for name, row in used.items()}
