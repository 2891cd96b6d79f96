"""How the squad chose its moves in one turn, for the overlay. Replays store it as it is."""

from math import prod
from typing import Annotated, Literal, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from ai.adaptive import RANKS
from ai.squad import Move
from game.assault.rules.level import MAX_ENEMIES, MAX_SIDE

from .callouts import Callouts

SHARE_TYPE = np.dtype("<f2")  # three digits, which is all that the overlay shows
ROUTE_TILES = 40
MAX_TERMS = 64
EXPECTED_TILES = 3

Rank = Annotated[float, Meta(ge=1, le=RANKS)]
Measure = Annotated[float, Meta(ge=0, le=1e9)]
Coordinate = Annotated[int, Meta(ge=0, lt=MAX_SIDE)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Route = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1, max_length=ROUTE_TILES)]
Word = Annotated[str, Meta(max_length=40)]
BY_ENEMY = Meta(max_length=MAX_ENEMIES)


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
    stage: str  # moving, posted, charging, hunting or lurking
    payoffs: tuple[float | None, ...]  # None where the move is not legal
    shares: dict[str, tuple[float, ...]]  # each term's part of each payoff
    deciding: str  # the term that most favours the move over the runner-up
    sentence: str


class TurnReport(Struct, array_like=True):
    turn: int
    method: Literal["pure", "mixed", "greedy"]
    why_greedy: Literal["leaderless", "out of time", "switched", "jammed"] | None
    regret: Measure
    ms: Measure
    budget_ms: Measure | None  # None for no limit
    rank: Rank
    phase: Literal["gathering", "charging"]
    terms: Annotated[tuple[Word, ...], Meta(max_length=MAX_TERMS)]
    decisions: Annotated[tuple[Decision, ...], BY_ENEMY]
    shares: bytes  # [enemy, term, move]
    calls: Annotated[dict[int, Word], BY_ENEMY]  # the speech bubbles that begin this turn
    routes: Annotated[dict[int, Route], BY_ENEMY]  # of an announced charge
    plan: Annotated[str, Meta(max_length=120)] = ""  # what the squad is doing, in a sentence
    waits_for: Annotated[dict[int, int], BY_ENEMY] = {}
    # Where the squad expects the player in half a second: x, y and the chance in percent.
    expected: Annotated[
        tuple[tuple[Coordinate, Coordinate, Percent], ...], Meta(max_length=EXPECTED_TILES)
    ] = ()
    ways: Annotated[dict[int, Route], BY_ENEMY] = {}  # of hunters, while a tool makes them worth showing

    def reasons(self, enemy: int, callouts: Callouts) -> Reasons | None:
        """None for an enemy that had no move to make this turn."""
        ids = [decision.enemy for decision in self.decisions]
        shape = (len(ids), len(self.terms), len(Move))
        if enemy not in ids or len(self.shares) != prod(shape) * SHARE_TYPE.itemsize:
            return None
        decision = self.decisions[ids.index(enemy)]
        rows = np.frombuffer(self.shares, SHARE_TYPE).reshape(shape)[ids.index(enemy)]
        rows = np.nan_to_num(rows).astype(float)
        totals = rows.sum(axis=0).tolist()
        payoffs = tuple(total if decision.legal >> move & 1 else None for move, total in enumerate(totals))
        shares = dict(zip(self.terms, map(tuple, rows.tolist()), strict=True))
        exposed = sum(each.seen for each in self.decisions) if decision.seen else 0
        words = callouts.sentence(decision.deciding, decision.move, decision.stage, exposed)
        return Reasons(
            decision.move, decision.seen, decision.stage, payoffs, shares, decision.deciding, words
        )
