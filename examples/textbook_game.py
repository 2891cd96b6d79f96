"""Solve a textbook game: a penalty kick, in which the striker is better to the left."""

import numpy as np

from ai.nash import solve

# The chance of a goal. Rows: the striker shoots left or right. Columns: the keeper dives left or right.
goal = np.array([[0.60, 0.95], [0.90, 0.50]])

equilibrium = solve([goal, 1 - goal])
striker, keeper = equilibrium.strategies
print(f"The striker shoots left {striker[0]:.0%} of the time, and the keeper dives left {keeper[0]:.0%}.")
print(f"{striker @ goal @ keeper:.0%} of kicks score. Nobody can gain more than {equilibrium.regret:.6f}.")
