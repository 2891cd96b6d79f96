"""Generated boards for the squad's benchmarks, and a player who walks about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ai.squad import FAR, Board, Move, Npc, Planner, Role, Tile, Turn, simulate
from ai.squad.simulation import play_turn

MISSION_SIZE = (24, 14)
WALL_SHARE = 0.12
LONGEST_WALL = 5
START_STEPS = 7
"""The nearest to the player that an NPC starts."""
PLAIN = (Role(),)


@dataclass(frozen=True)
class Scenario:
    board: Board
    player: Tile
    npcs: list[Npc]


def generate(
    rng: np.random.Generator,
    npcs: int,
    size: tuple[int, int] = MISSION_SIZE,
    clump: bool = False,
    roles: Sequence[Role] = PLAIN,
) -> Scenario:
    """Blocks of wall at random, the player anywhere in the middle half, and the squad further off."""
    width, height = size
    while True:
        walls = np.zeros((height, width), bool)
        while walls.mean() < WALL_SHARE:
            across, down = rng.permutation([rng.integers(1, LONGEST_WALL + 1), rng.integers(1, 3)])
            x, y = rng.integers(size)
            walls[y : y + down, x : x + across] = True
        player = (
            int(rng.integers(width // 4, 3 * width // 4)),
            int(rng.integers(height // 4, 3 * height // 4)),
        )
        walls[player[::-1]] = False
        board = Board(walls)
        steps = board.distances(player)
        starts = [
            (x, y) for y, x in rng.permutation(np.argwhere((steps >= START_STEPS) & (steps < FAR))).tolist()
        ]
        if len(starts) >= 2 * npcs:
            break
    if clump:
        from_first = board.distances(starts[0])
        starts.sort(key=lambda tile: from_first[tile[::-1]])
    return Scenario(
        board, player, [Npc(index, starts[index], roles[index % len(roles)]) for index in range(npcs)]
    )


def maze(rng: np.random.Generator, npcs: int, size: tuple[int, int]) -> Scenario:
    """Corridors one tile wide, with one way between any two places, and everyone anywhere."""
    walls = np.ones(size[::-1], bool)
    undug = {(x, y) for x in range(0, size[0], 2) for y in range(0, size[1], 2)} - {(0, 0)}
    way: list[Tile] = [(0, 0)]
    while way:
        x, y = way[-1]
        walls[y, x] = False
        if onwards := [move for move in Move if move.apply(move.apply((x, y))) in undug]:
            move = onwards[rng.integers(len(onwards))]
            walls[move.apply((x, y))[::-1]] = False
            way.append(move.apply(move.apply((x, y))))
            undug.remove(way[-1])
        else:
            way.pop()
    player, *starts = ((x, y) for y, x in rng.permutation(np.argwhere(~walls))[: npcs + 1].tolist())
    return Scenario(Board(walls), player, [Npc(index, tile) for index, tile in enumerate(starts)])


def turns(scene: Scenario, planner: Planner, walker: np.random.Generator | None = None) -> Iterator[Turn]:
    """Turns without end. With a `walker`, the player steps each turn towards some random tile."""
    if walker is None:
        yield from simulate(planner, scene.player, scene.npcs)
        return
    board, player, npcs = scene.board, scene.player, scene.npcs
    floor = [(x, y) for y, x in np.argwhere(board.distances(player) < FAR).tolist()]
    way: list[Tile] = []
    while True:
        turn = play_turn(planner, player, npcs)
        yield turn
        npcs = turn.npcs
        if not way or way[-1] in turn.tiles:
            way = _way_back(board, floor[walker.integers(len(floor))], player)
        if way and way[-1] not in turn.tiles:
            player = way.pop()


def _way_back(board: Board, goal: Tile, start: Tile) -> list[Tile]:
    """The tiles from `goal` back to `start`, which is left out."""
    steps = board.distances(goal)
    way = [start]
    while way[-1] != goal:
        onwards = filter(board.is_floor, (move.apply(way[-1]) for move in Move))
        way.append(min(onwards, key=lambda tile: steps[tile[::-1]]))
    return way[:0:-1]
