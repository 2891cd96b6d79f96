"""A squad on a plain array, with a term of its own: it keeps off the ice (~) where it can."""

from math import inf

import numpy as np

from ai.squad import DEFAULT_WEIGHTS, Board, Npc, Planner, Role, Situation, Term

DRAWING = """
....................
..XX...~~~~~~~......
..XX...~~~~~~~......
.......~~~~~~~......
....................
..XX................
....................
"""
signs = np.array([list(row) for row in DRAWING.split()])
PLAYER = (17, 5)


def dry_feet(situation: Situation) -> np.ndarray:
    """For each NPC and each of its five moves: -1 if the move ends on ice."""
    return np.where(situation.at(signs == "~"), -1.0, 0.0)


def steps_on_ice(weight: float) -> int:
    role = Role({**DEFAULT_WEIGHTS, "dry_feet": weight})
    npcs = [Npc(0, (0, 1), role), Npc(1, (0, 2), role), Npc(2, (0, 6), role)]
    planner = Planner(Board(signs == "X"), budget_ms=inf, terms=[Term("dry_feet", dry_feet)])
    steps = 0
    for _ in range(40):
        turn = planner.plan(PLAYER, npcs)
        npcs = turn.npcs
        steps += sum(signs[y, x] == "~" for x, y in turn.tiles)
    print(f"Weight {weight}: {steps} steps on ice; the squad ends at {turn.tiles}.")
    return steps


assert steps_on_ice(1.5) < steps_on_ice(0.0)
