"""Times the library's calls on a small input and a large one: `python -m game.lab.bench.library`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from ai import adaptive, nash, squad
from ai.fighter import choices, ghost
from game.content import Content
from game.fight.cpu.players import make_player
from game.lab.bench.report import Table, show
from game.lab.bench.squad.boards import generate
from game.lab.bench.stopwatch import timed
from game.lab.environment import parallel_env

RUNS = 5
Calls = Iterator[tuple[str, Callable[[], object]]]


def _choosing(moves: int) -> Calls:
    values, rng = np.random.default_rng(0).random(moves).tolist(), Random(0)
    picker, opponent = adaptive.MovePicker(win=10), adaptive.Opponent(moves)
    yield "MovePicker.pick", partial(picker.pick, values)
    yield "Opponent.act", partial(opponent.act, 0)
    yield "Opponent.act, with allowed", partial(opponent.act, 0, range(moves))
    yield "by_softmax", partial(adaptive.by_softmax, values, 0.5, 0.1, rng)
    yield "FairController.evaluate", partial(adaptive.FairController().evaluate, 0.1, 0.5)


def _learning(rows: int) -> Calls:
    rng, opponent, corrections = np.random.default_rng(0), adaptive.Opponent(8), adaptive.Corrections()
    for state in range(rows):
        opponent.act(state)
    with TemporaryDirectory() as folder:
        yield "Opponent.save", partial(opponent.save, Path(folder, "saved"))
        yield "ValueTable.copy", opponent.learner.table.copy
        yield "Opponent.load", partial(opponent.load, Path(folder, "saved"))
    taken = [(state, 0) for state in range(rows)]
    yield "Corrections.learn", partial(corrections.learn, taken, rng.random(rows).tolist(), 0.1)
    yield "Corrections.largest", partial(corrections.largest, 100)
    yield "Corrections.fade", partial(corrections.fade, 0.1, 0)
    yield "lambda_returns", partial(adaptive.lambda_returns, [adaptive.Step(0, 0, 1)] * rows, 0.9, 0.8)
    network, features = adaptive.ValueNetwork.untrained(32, 32, rng), rng.random((rows, 32), np.float32)
    examples = adaptive.Examples(features, features, features[:, 0])
    yield "ValueNetwork.values", partial(network.values, features, features)
    yield "fit, one epoch", partial(adaptive.fit, network, examples, 0.001, 1, rng)


def _dungeon(size: tuple[int, int, int]) -> Calls:
    """With diagonals, swamps, three targets, and archers among the squad."""
    rng, roles = np.random.default_rng(0), (squad.Role(), squad.Role(reach=(2, 6)))
    scene = generate(rng, size[2] + 2, size[:2], roles=roles)
    walls, npcs = scene.board.walls, scene.npcs[2:]
    party = [scene.player, scene.npcs[0].tile, scene.npcs[1].tile]
    make = partial(squad.Board, walls, costs=rng.choice([1, 1, 1, 3], walls.shape), diagonals=True)
    board, door = make(), np.argwhere(walls.T)[walls.sum() // 2]

    def uncached(call: Callable[..., object], *arguments: object) -> object:
        board.forget()
        return call(*arguments)

    yield "Board", make
    for call in (board.distances, board.travel_costs, board.sight):
        yield f"Board.{call.__name__}", partial(uncached, call, party)
    yield "corner_seals", partial(squad.corner_seals, board.clear)
    yield "Planner", partial(squad.Planner, board)
    yield "Planner, and its first posts", lambda: squad.Planner(board, budget_ms=inf).prepare(party, npcs)
    planner = squad.Planner(board, budget_ms=inf)
    turn = planner.plan(party, npcs)
    yield "Planner.snapshot", planner.snapshot
    yield "Planner.restore", partial(planner.restore, planner.snapshot())
    yield "Planner.forecast, 3 turns", lambda: list(planner.forecast(party, npcs))
    for _ in range(size[0] // 3):
        turn = planner.plan(party, turn.npcs)
    yield "Planner.plan", partial(uncached, planner.plan, party, turn.npcs)
    yield "Turn.in_reach", partial(uncached, lambda: replace(turn).in_reach)
    yield "Turn.explain", lambda: replace(turn).explain(0)
    yield "settle_clashes", partial(squad.settle_clashes, [npc.tile for npc in npcs], turn.moves, party)

    def swing_door() -> squad.Planner:
        planner.board = planner.board.changed(door, wall=planner.board.is_floor(door))
        return planner

    yield "Board.changed, given to the planner", swing_door
    yield "the same, and the next plan", lambda: swing_door().plan(party, turn.npcs)


def _fighting(frames: int) -> Calls:
    env, rng = parallel_env("adaptive", frames_per_step=frames), np.random.default_rng(0)
    seen = env.reset(seed=0)[1]["player_0"]["seen"]
    yield "environment: reset", env.reset
    yield "environment: step", partial(env.step, {"player_0": 0})
    yield "environment: state", env.state
    for name in ("adaptive", "table", "paper"):
        fresh = [make_player(Content(), name, env.fight.p1.kit) for _ in range(RUNS)]
        yield f"first act of {name}", partial(lambda bots: bots.pop().act(seen), fresh)
    rounds = [[ghost.Demonstration(replace(seen, frame=n), choices.JUMP) for n in range(1000)]] * frames
    examples, prior = ghost.examples_of(rounds, rng), ghost.Policy.untrained(rng)
    yield "examples_of", partial(ghost.examples_of, rounds, rng)
    yield "imitate", partial(ghost.imitate, prior, examples, rng)
    yield "train_prior, one pass", partial(ghost.train_prior, [examples] * frames, 1, rng)
    yield "GhostPlayer.act", lambda: ghost.GhostPlayer(prior).act(seen)


def _solving(actions: int) -> Calls:
    own = np.random.default_rng(0).random((actions, actions))
    payoffs, labels = np.array([own, -own]), [list(map(str, range(actions)))] * 2
    yield "solve, zero-sum", partial(nash.solve, payoffs)
    yield "regret", partial(nash.regret, payoffs, [np.full(actions, 1 / actions)] * 2)
    yield "to_nfg", partial(nash.to_nfg, payoffs, "", "AB", labels)


def _table(title: str, small: Calls, large: Calls) -> Table:
    def cost(call: Callable[[], object]) -> float:
        return float(f"{median(timed(call)[0] for _ in range(RUNS)):.2g}")

    pairs = zip(small, large, strict=True)
    return Table(title, [{"call": n, "small_ms": cost(a), "large_ms": cost(b)} for (n, a), (_, b) in pairs])


def run() -> Iterator[Table]:
    yield _table("7 moves, and 5,000", _choosing(7), _choosing(5000))
    yield _table("100 states or rows, and 100,000", _learning(100), _learning(100_000))
    yield _table("8 NPCs on 40×24, and 64 on 128×128", _dungeon((40, 24, 8)), _dungeon((128, 128, 64)))
    yield _table("1 frame a step, round or player, and 30", _fighting(1), _fighting(30))
    yield _table("3 actions each, and 100", _solving(3), _solving(100))


if __name__ == "__main__":
    show(run(), as_json=False)
