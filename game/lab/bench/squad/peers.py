"""Our turns solved again by the paper's method and by Gambit, and `ai.nash` on games of other kinds."""

from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from math import inf
from statistics import median

import numpy as np

from ai import nash
from ai.nash.payoffs import Floats
from ai.nash.supports import first_pure
from ai.squad import Planner, Turn
from game.lab.bench.report import Table
from game.lab.bench.squad.boards import generate, turns
from game.lab.bench.stopwatch import thread_clock, timed

SQUADS = (2, 3, 4, 5, 6)
BOARDS = 4
TURNS = 30
GAME_SHAPES = (*((side, side) for side in (2, 5, 10, 32, 100)), (3, 3, 3), (10, 10, 10), (3,) * 4, (3,) * 5)
GAMES = 100
SETTLED = 1e-9


def same_turns(seed: int, quick: bool) -> Table:
    has_gambit = find_spec("pygambit") is not None
    rows = []
    for npcs in SQUADS[:2] if quick else SQUADS:
        played = []
        for board in range(1 if quick else BOARDS):
            rng = np.random.default_rng([seed, npcs, board])
            scene = generate(rng, npcs)
            planner = Planner(scene.board, budget_ms=inf, clock=thread_clock)
            for turn in islice(turns(scene, planner), TURNS):
                played.append(turn)
                scene.board.forget()
        ours_ms = median(turn.ms for turn in played)
        paper_ms = median(timed(lambda game: nash.solve(game.table()), turn.game)[0] for turn in played)
        gambit_ms, agreed = _gambit(played) if has_gambit else (None, None)
        rows.append(
            {
                "npcs": npcs,
                "turns": len(played),
                "ours_ms": round(ours_ms, 2),
                "paper_method_ms": round(paper_ms, 2),
                "gambit_ms": gambit_ms and round(gambit_ms, 2),
                "gambit_over_ours": gambit_ms and round(gambit_ms / ours_ms, 1),
                "gambit_agrees": agreed,
                "best_equilibrium": sum(map(is_best_pure, played)),
            }
        )
    note = "Medians of processor time. The last two columns count turns." + (
        "" if has_gambit else " pygambit is not installed."
    )
    return Table("Same turns", rows, note)


def is_best_pure(turn: Turn) -> bool:
    """Whether no pure equilibrium of the full table has a higher total payoff than the one played."""
    table = turn.game.table()
    stable = [own >= own.max(axis=player, keepdims=True) - SETTLED for player, own in enumerate(table)]
    totals = np.where(np.all(stable, axis=0), table.sum(axis=0), -inf)
    return bool(totals[_profile(turn)] >= totals.max() - SETTLED)


def general_games(seed: int, quick: bool) -> Table:
    rows = []
    for shape in GAME_SHAPES:
        rng = np.random.default_rng([seed, *shape])
        games = [_game_with_no_pure(rng, shape, index % 2 == 1) for index in range(2 if quick else GAMES)]
        times, solved = zip(*(timed(nash.solve, game) for game in games), strict=True)
        worst_regret = max(
            nash.regret(game, found.strategies) / np.ptp(game)
            for game, found in zip(games, solved, strict=True)
        )
        rows.append(
            {
                "actions": "×".join(map(str, shape)),
                "games": len(games),
                "median_ms": round(median(times), 1),
                "worst_ms": round(max(times), 1),
                "worst_regret": float(f"{worst_regret:.1g}"),
            }
        )
    note = (
        "Random games with no pure equilibrium, half of them zero-sum. Regret is a share of the payoff range."
    )
    return Table("Any game", rows, note)


def _game_with_no_pure(rng: np.random.Generator, shape: tuple[int, ...], zero_sum: bool) -> Floats:
    while True:
        game = rng.random((len(shape), *shape))
        if zero_sum:
            game -= game.mean(axis=0)
        if first_pure(game) is None:
            return game


def _gambit(played: list[Turn]) -> tuple[float, int]:
    """The median of its search, and the number of turns on which it finds no regret in our play.

    Of its methods, `enumpure_solve` is by far the fastest on these games.
    """
    gambit = import_module("pygambit")
    times, agreed = [], 0
    for turn in played:
        game = gambit.Game.from_arrays(*turn.game.table())
        times.append(timed(gambit.nash.enumpure_solve, game)[0])
        mixes = [
            chances[legal].tolist()
            for chances, legal in zip(turn.mixture, turn.game.legal_moves, strict=True)
        ]
        agreed += game.mixed_strategy_profile(data=mixes).max_regret() <= 1e-6
    return median(times), agreed


def _profile(turn: Turn) -> tuple[int, ...]:
    return tuple(
        legal.tolist().index(move) for legal, move in zip(turn.game.legal_moves, turn.moves, strict=True)
    )
