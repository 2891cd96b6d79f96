"""What the squad thought in one turn, for the overlay. Replays store it as it is."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from ai.squad import Move

from ..rules.grid import Tile
from .words import sentence

SHARE_TYPE = np.dtype("<f2")  # three digits, which is all that the overlay shows

Measure = Annotated[float, Meta(ge=0, le=1e9)]
Word = Annotated[str, Meta(max_length=40)]


class Decision(Struct, array_like=True, frozen=True):
    enemy: int
    move: Move
    legal: int  # a bit for each move
    seen: bool
    stage: Word
    deciding: Word


class Reasons(NamedTuple):
    """One enemy's five moves, in the order of `Move`."""

    move: Move
    seen: bool  # after the move
    stage: str  # moving, posted, charging or lurking
    payoffs: tuple[float | None, ...]  # None where the move is not legal
    shares: dict[str, tuple[float, ...]]  # each term's part of each payoff
    deciding: str  # the term that most favours the move over the runner-up
    sentence: str


class TurnReport(Struct, array_like=True, dict=True):
    turn: int
    method: Literal["pure", "mixed", "greedy"]
    why_greedy: Literal["leaderless", "out of time", "switched"] | None
    regret: Measure
    ms: Measure
    budget_ms: Measure | None  # None for no limit
    rank: Annotated[float, Meta(ge=1, le=13)]
    phase: Literal["gathering", "charging"]
    terms: tuple[Word, ...]
    decisions: tuple[Decision, ...]
    shares: bytes  # [enemy, term, move]
    calls: dict[int, Word]  # the speech bubbles that begin this turn
    routes: dict[int, tuple[Tile, ...]]  # of an announced charge; filled in over the turn's first frames

    @cached_property
    def enemies(self) -> dict[int, Reasons]:
        """Empty in the late turns of a very long replay, which keeps no shares."""
        shape = (len(self.decisions), len(self.terms), len(Move))
        if len(self.shares) != np.prod(shape) * SHARE_TYPE.itemsize:
            return {}
        shares = np.nan_to_num(np.frombuffer(self.shares, SHARE_TYPE).reshape(shape)).astype(float)
        exposed = sum(decision.seen for decision in self.decisions)
        return {
            decision.enemy: self._reasons(decision, rows, totals, exposed)
            for decision, rows, totals in zip(
                self.decisions, shares.tolist(), shares.sum(1).tolist(), strict=True
            )
        }

    def _reasons(
        self, decision: Decision, rows: list[list[float]], totals: list[float], exposed: int
    ) -> Reasons:
        payoffs = tuple(total if decision.legal >> move & 1 else None for move, total in enumerate(totals))
        shares = dict(zip(self.terms, map(tuple, rows), strict=True))
        words = sentence(decision.deciding, decision.move, decision.stage, exposed if decision.seen else 0)
        return Reasons(
            decision.move, decision.seen, decision.stage, payoffs, shares, decision.deciding, words
        )
