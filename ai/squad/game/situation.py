"""What a utility term may look at. Arrays of shape (n, 5) hold a value for each NPC after each move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.random import Generator, default_rng
from numpy.typing import NDArray

from ..grid import FAR, Bools, Floats, Ints, Scalar
from ..moves import STEPS, WAIT, Move
from ..positions import Positions
from .gaps import GAP_CAP, Gaps, GapTable

IS_WAIT: Bools = np.arange(len(Move)) == WAIT
"""Multiply by this to give a value to waiting alone. `Situation.is_wait` fits any board."""
_OPPOSITE = np.array([STEPS.index((-dx, -dy)) if dx or dy else -1 for dx, dy in STEPS])


@dataclass(frozen=True)
class Situation(Positions):
    """The positions, and what each move gains and risks, before anyone has picked one."""

    progress: Floats
    """(n, 5): 1 for a step along the NPC's route, -1 for any other step, 0 for waiting."""
    exposed: Bools
    """(n, 5): the move leaves it among those who share the player's fire."""
    threat: Floats
    """(n, 5): what it has to fear from that fire if it is alone in it, the paper's r."""
    charging: Bools
    """(n,)"""
    restless: int
    """The turns for which the squad has stood still, the paper's t."""
    seed: tuple[int, int]

    @cached_property
    def is_wait(self) -> Bools:
        """(5,): true for waiting."""
        return self.board.grid.offsets == 0  # type: ignore[no-any-return]

    @cached_property
    def x(self) -> Ints:
        return self.cells % self.board.grid.stride - 1

    @cached_property
    def y(self) -> Ints:
        return self.cells // self.board.grid.stride - 1

    @cached_property
    def in_play(self) -> Floats:
        """(n, 5): 1 for an NPC that has a way to a target, else 0."""
        return (self.distance < FAR).astype(float)

    @cached_property
    def head_on(self) -> Ints:
        """(n, 5): the move by which the `occupant` would swap tiles with this NPC, or -1."""
        return np.where(self.occupant >= 0, _OPPOSITE[: self.board.grid.moves], -1)

    @cached_property
    def rng(self) -> Generator:
        """Fixed by the planner's seed and the turn, so that a forecast draws what the turn itself will."""
        return default_rng(self.seed)

    def at(self, by_tile: NDArray[Scalar] | Sequence[Sequence[Any]]) -> NDArray[Scalar]:
        """(n, 5): the entries of a `[y, x]` array where each move ends."""
        entries: NDArray[Scalar] = np.asarray(by_tile)[self.y, self.x]
        return entries


class Others:
    """Everyone's picks, as one NPC sees the rest. Any leading axes are a batch of joint moves."""

    def __init__(self, situation: Situation, picks: Ints, gap_table: GapTable) -> None:
        self.picks = picks
        self._cells = situation.cells
        self._gap_table = gap_table
        self._npcs = np.arange(situation.size)
        self._moves = situation.board.grid.moves
        self._picked = picks + self._npcs * self._moves

    def pick(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        """(..., 1, 1, n): each NPC's entry of the (n, 5) `values`, at its pick. Lines up with `gaps`."""
        picked: NDArray[Scalar] = values.take(self._picked)[..., None, None, :]
        return picked

    def total(self, values: NDArray[Any]) -> NDArray[Any]:
        """(..., n, 1): for each NPC, the sum over the others of the (n, 5) `values` at their picks."""
        picked = values.take(self._picked)
        return (picked.sum(axis=-1, keepdims=True) - picked)[..., None]  # type: ignore[no-any-return]

    @property
    def gaps(self) -> Gaps:
        """(..., n, 5, n): path steps from where each move ends to where each other NPC's pick does.

        Capped at GAP_CAP, which is also an NPC's gap to itself.
        """
        return np.moveaxis(self._gaps_by_other[..., : self._moves], -3, -1)

    @cached_property
    def nearest(self) -> Gaps:
        """(..., n, 5): the least of `gaps`."""
        least: Gaps = self._gaps_by_other.min(axis=-3)
        return least[..., : self._moves]

    @cached_property
    def _gaps_by_other(self) -> Gaps:
        gaps = self._gap_table.between(self._cells.take(self._picked).ravel(), self._cells[:, WAIT])
        gaps = gaps.reshape(*self.picks.shape, *gaps.shape[1:])
        gaps[..., self._npcs, self._npcs, :] = GAP_CAP
        return gaps
