"""The paper's simulation: the squad moves, turn after turn, and nobody fights."""

from collections.abc import Iterator, Sequence

from .moves import TilesLike
from .npc import Npc
from .planner import Planner
from .turn import Turn

SPARE_FRAMES = 19
"""The frames between two turns, in each of which the planner may prepare."""


def play_turn(planner: Planner, player: TilesLike, npcs: Sequence[Npc]) -> Turn:
    for _ in range(SPARE_FRAMES):
        if planner.prepare(player, npcs):
            break
    return planner.plan(player, npcs)


def simulate(planner: Planner, player: TilesLike, npcs: Sequence[Npc]) -> Iterator[Turn]:
    """Turns without end, against a player who stands still."""
    while True:
        turn = play_turn(planner, player, npcs)
        yield turn
        npcs = turn.npcs
