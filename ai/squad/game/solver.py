"""Chooses a turn's moves: a pure equilibrium, else a mixed one, else greedy."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...nash import Deadline, OutOfTime
from ..moves import MOVES, WAIT, Direction
from .mixed import Mixture, draw, mixed_equilibrium
from .paper import first_equilibrium
from .payoffs import TurnGame
from .pure import best_pure

KINDS = ("nash", "paper", "greedy-idle", "greedy-repeat")

Method = Literal["pure", "mixed", "greedy"]
WhyGreedy = Literal["chosen", "out of time"]


@dataclass
class Decision:
    moves: list[Direction]
    method: Method
    why_greedy: WhyGreedy | None = None
    drawn_from: Mixture | None = None


def solve(game: TurnGame, kind: str, deadline: Deadline) -> Decision:
    if not game.size:
        return Decision([], "pure")
    if kind.startswith("greedy"):
        return _greedy(game, "chosen", repeat=kind == "greedy-repeat")
    if cut_off := [index for index, npc in enumerate(game.situation.npcs) if npc.greedy]:
        _fix_greedy_moves(game, cut_off)
    try:
        if kind == "paper":
            return _drawn(game, first_equilibrium(game, deadline))
        outcome = best_pure(game, deadline)
        if outcome.cycle is None:
            return Decision([MOVES[pick] for pick in outcome.picks.tolist()], "pure")
        return _drawn(game, mixed_equilibrium(game, outcome.cycle, deadline))
    except OutOfTime:
        return _greedy(game, "out of time", repeat=True)


def _fix_greedy_moves(game: TurnGame, npcs: list[int]) -> None:
    """They choose first, as if everyone else would wait. The rest then play the game that is left."""
    picks = np.full(game.size, WAIT)
    picks[npcs] = game.payoffs(picks).argmax(axis=1)[npcs]
    game.fix(npcs, np.array(game.settled(picks))[npcs])


def _greedy(game: TurnGame, why: WhyGreedy, repeat: bool) -> Decision:
    """Each NPC's best reply to the others waiting, or to their repeating their last move."""
    s = game.situation
    assumed = np.full(game.size, WAIT)
    if repeat:
        assumed = np.where(s.legal[np.arange(game.size), s.last_moves], s.last_moves, assumed)
    assumed[game.cut_off] = game.options[game.cut_off].argmax(axis=1)
    return Decision(game.settled(game.payoffs(assumed).argmax(axis=1)), "greedy", why)


def _drawn(game: TurnGame, mixture: Mixture) -> Decision:
    if np.count_nonzero(mixture) == game.size:
        return Decision(game.settled(mixture.argmax(axis=1)), "pure")
    return Decision(game.settled(draw(mixture, game.situation.rng)), "mixed", drawn_from=mixture)
