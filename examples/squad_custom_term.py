"""A squad on a plain array, with a term of its own: it gives a fire (*) a wide berth."""

from math import inf

import numpy as np

from ai.squad import DEFAULT_WEIGHTS, Board, Npc, Planner, Role, Situation, Term

DRAWING = """
..............*.....
..XX................
..XX................
....................
....................
..XX................
..XX................
....................
"""
signs = np.array([list(row) for row in DRAWING.split()])
board = Board(signs == "X")
PLAYER, FIRE = (18, 7), (14, 0)
steps_from_fire = board.distances(FIRE)


def fear_of_fire(situation: Situation) -> np.ndarray:
    """For each NPC and each of its five moves: how far from the fire the move ends, up to 8 steps."""
    return situation.at(steps_from_fire.clip(max=8))


def closest_approach(weight: float) -> int:
    role = Role({**DEFAULT_WEIGHTS, "fear_of_fire": weight})
    npcs = [Npc(0, (0, 0), role), Npc(1, (0, 1), role), Npc(2, (0, 5), role)]
    planner = Planner(board, budget_ms=inf, terms=[Term("fear_of_fire", fear_of_fire)])
    trodden = []
    for _ in range(40):
        turn = planner.plan(PLAYER, npcs)
        npcs = turn.npcs
        trodden += turn.tiles
    closest = min(int(steps_from_fire[y, x]) for x, y in trodden)
    print(f"Weight {weight}: the nearest to the fire is {closest} steps; the squad ends at {turn.tiles}.")
    return closest


assert closest_approach(0.0) < closest_approach(0.4)
