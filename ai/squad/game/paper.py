"""The baseline: the terms as the paper words them, and the first equilibrium that its search finds."""

import numpy as np

from ...nash import Deadline, OutOfTime
from ...nash.solver import solve_by
from ..moves import WAIT
from ..positions import Positions
from .mixed import Mixture, mixture_of
from .payoffs import TurnGame
from .situation import Others, Situation
from .terms import TERMS, AnyTerm, JointTerm, Term, Values


def paper_situation(positions: Positions, restless: int, seed: tuple[int, int]) -> Situation:
    """No posts and no routes: progress is the fall in D, and all who are seen are threatened.

    The paper leaves the threat r open. The squad's size makes a weight mean what it does in our terms.
    """
    return Situation(
        **vars(positions),
        progress=(positions.distance[:, WAIT, None] - positions.distance).astype(float),
        exposed=positions.seen,
        threat=np.where(positions.seen, float(positions.size), 0.0),
        charging=np.zeros(positions.size, bool),
        restless=restless,
        seed=seed,
    )


def aggression(s: Situation) -> Values:
    return -s.distance


def safety(s: Situation, others: Others) -> Values:
    return -s.threat / (1 + others.total(s.exposed))


def ambition(s: Situation, others: Others) -> Values:
    """Only for the first attacker: it moves towards the player while no other NPC does."""
    advances = s.progress > 0
    return s.restless * (advances & (others.total(advances) == 0))


_REWORDED: dict[str, AnyTerm] = {
    "aggression": Term("aggression", aggression),
    "safety": JointTerm("safety", safety),
    "ambition": JointTerm("ambition", ambition),
}
PAPER_TERMS = tuple(_REWORDED.get(term.name, term) for term in TERMS)


def first_equilibrium(game: TurnGame, deadline: Deadline) -> Mixture:
    """Support enumeration on the whole payoff table."""
    if game.size > game.most_in_table:
        raise OutOfTime(f"a table for {game.size} NPCs would never be finished")
    table = game.table(deadline)
    return mixture_of(game, game.legal_moves, solve_by(table, deadline).strategies)
