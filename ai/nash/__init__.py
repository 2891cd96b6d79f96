"""Nash equilibria of any finite game in normal form, and their regret."""

from .deadline import Deadline, OutOfTime
from .nfg import to_nfg
from .payoffs import MAX_PAYOFFS, MAX_PLAYERS, regret
from .solver import Equilibrium, solve

__all__ = ["MAX_PAYOFFS", "MAX_PLAYERS", "Deadline", "Equilibrium", "OutOfTime", "regret", "solve", "to_nfg"]
