"""The utility terms of Puustinen and Pasanen, "Game Theoretic Methods for Action Games".

A term gives each NPC's value for each of its moves, before weighting.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from ..grid import FAR
from ..moves import STEPS
from .situation import Others, Situation

Values: TypeAlias = Any
"""A number, or an array of numbers or truths: whatever numpy can multiply by a weight."""


@dataclass(frozen=True)
class Term:
    """A term that is the same whatever the others pick. Its value must broadcast to (n, 5)."""

    name: str
    value: Callable[[Situation], Values]


@dataclass(frozen=True)
class JointTerm:
    """A term that depends on the others' picks, and not on chance. It must broadcast to (..., n, 5)."""

    name: str
    value: Callable[[Situation, Others], Values]


AnyTerm = Term | JointTerm

MAX_LONELINESS = 3.0
"""However small a part of its squad is in sight, an NPC fears at most this many times its share."""

_LENGTHS = np.hypot(*np.transpose(STEPS))
_HEADINGS = np.array(STEPS) / np.maximum(_LENGTHS, 1)[:, None]
_KEEPING_ON = (1 + _HEADINGS @ _HEADINGS.T) / 2 * np.outer(_LENGTHS > 0, _LENGTHS > 0)
_ON_STEPS = (_LENGTHS == 0) - 1.0


def aggression(s: Situation) -> Values:
    """The wish to get on towards the player, by the NPC's own route."""
    return s.progress


def safety(s: Situation, others: Others) -> Values:
    """The fine for being in sight, shared among the k who are: -r/k."""
    if not s.threat.any():
        return 0.0
    sharing = 1 + others.total(s.exposed)
    return -np.minimum(s.threat / sharing, MAX_LONELINESS)


def balance(s: Situation, others: Others) -> Values:
    """The wish to be as far from the player as the others are, on average."""
    peers = np.count_nonzero(s.distance[:, 0] < FAR) - 1
    if peers < 1:
        return 0.0
    if peers == s.size - 1:
        return -np.abs(s.distance - others.total(s.distance) / peers)
    distance = s.distance * s.in_play
    return -np.abs(distance - others.total(distance) / peers) * s.in_play


def ambition(s: Situation) -> Values:
    """The urge to advance, which grows with each turn that the squad stands still."""
    return s.restless * (s.progress > 0)


def personal_space(s: Situation, others: Others) -> Values:
    """The steps to the nearest other NPC, up to a threshold."""
    return others.nearest


def inertia(s: Situation) -> Values:
    """1 for going straight on, a half for turning at a right angle."""
    return _KEEPING_ON[s.last_moves, : s.board.grid.moves]


def error(s: Situation) -> Values:
    """A random value from 0 to 1."""
    return s.rng.random(s.cells.shape)


def clash(s: Situation, others: Others) -> Values:
    """Not in the paper: -1 for a step that shares a tile or swaps. Fining the waiter too would deadlock."""
    swaps = others.picks.take(s.occupant, axis=-1) == s.head_on
    return ((others.nearest == 0) | swaps) * _ON_STEPS[: s.board.grid.moves]


TERMS: tuple[AnyTerm, ...] = (
    Term("aggression", aggression),
    JointTerm("safety", safety),
    JointTerm("balance", balance),
    Term("ambition", ambition),
    JointTerm("personal_space", personal_space),
    Term("inertia", inertia),
    Term("error", error),
)
CLASH = JointTerm("clash", clash)
CLASH_FINE = 10_000.0
