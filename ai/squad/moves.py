"""The five moves, and the one rule that keeps two NPCs off one tile."""

from collections.abc import Sequence
from enum import IntEnum

Tile = tuple[int, int]
"""`(x, y)`, from 0 at the top left."""

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1), (0, 0))


class Move(IntEnum):
    LEFT = 0
    RIGHT = 1
    UP = 2
    DOWN = 3
    WAIT = 4

    @property
    def label(self) -> str:
        return self.name.lower()

    @property
    def step(self) -> Tile:
        return STEPS[self]

    def apply(self, tile: Tile) -> Tile:
        dx, dy = STEPS[self]
        return tile[0] + dx, tile[1] + dy


MOVES = tuple(Move)
WAIT = int(Move.WAIT)


def settle_clashes(tiles: Sequence[Tile], moves: Sequence[int], player: Tile) -> list[Move]:
    """Turn into waits the moves that would share a tile, swap two NPCs or step on the player.

    A waiter keeps its tile. Otherwise the mover nearest the player takes it, the first listed on a tie.
    A loser waits, which may in turn stop the NPC that was following it.
    """
    targets = [(x + STEPS[move][0], y + STEPS[move][1]) for (x, y), move in zip(tiles, moves, strict=True)]
    target_from = dict(zip(tiles, targets, strict=True))

    def remoteness(npc: int) -> int:
        return abs(tiles[npc][0] - player[0]) + abs(tiles[npc][1] - player[1])

    entering: dict[Tile, int] = {}
    stopped = []
    for npc, target in enumerate(targets):
        # A waiter "swaps" with itself, so the second test catches it too.
        if target == player or target_from.get(target) == tiles[npc]:
            stopped.append(npc)
        elif (rival := entering.setdefault(target, npc)) != npc:
            entering[target], loser = (npc, rival) if remoteness(npc) < remoteness(rival) else (rival, npc)
            stopped.append(loser)

    settled = [MOVES[move] for move in moves]
    while stopped:
        npc = stopped.pop()
        settled[npc] = MOVES[WAIT]
        if tiles[npc] in entering:
            stopped.append(entering.pop(tiles[npc]))
    return settled
