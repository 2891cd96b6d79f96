"""The squad paper's simulation on any level: the player stands still, and nobody fights."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from pathlib import Path
from statistics import median

from ai.squad import DEFAULT_BUDGET_MS, DEFAULT_WEIGHTS, Npc, Planner, Role, Turn, simulate
from game.assault.cpu.weights import ClassWeights, SquadWeights
from game.assault.rules.level import Level, load_level
from game.content import Content
from game.errors import BadInput
from game.lab.simulate import export_games, paths

MAX_LISTED = 12
"""In a bigger squad, a turn's line counts the moves instead of listing them."""


@dataclass(frozen=True)
class SimulationOptions:
    kind: str = "nash"
    budget_ms: float | None = None
    """By default the game's. The paper's planner has none, as in the paper."""
    error: float = 0.0
    seed: int = 0


def play(content: Content, level: Level, settings: SimulationOptions) -> Iterator[Turn]:
    """Turns without end. Each class keeps its reach, and its weights on the paper's terms."""
    weights = SquadWeights(content)
    roles = {
        kind: _role(weights.of_class(kind), settings.error) for kind in {kind for _, kind in level.enemies}
    }
    npcs = [Npc(index, tile, roles[kind]) for index, (tile, kind) in enumerate(level.enemies)]
    budget_ms = settings.budget_ms
    if budget_ms is None:
        budget_ms = inf if settings.kind == "paper" else DEFAULT_BUDGET_MS
    return simulate(Planner(level.board, settings.kind, budget_ms, settings.seed), level.player, npcs)


def run(
    content: Content,
    name: str,
    turns: int,
    settings: SimulationOptions,
    as_json: bool,
    games: Path | None,
    picture: Path | None,
) -> None:
    level = load_level(content, name, mission=False)
    if not level.enemies:
        raise BadInput(f"{name} has no enemy on its board: mark each with a digit or E")
    if picture:
        paths.check_target(picture)
    if games:
        export_games.prepare_folder(games, len(level.enemies))

    trail = [[tile for tile, _ in level.enemies]]
    methods: Counter[str] = Counter()
    times = []
    for number, turn in enumerate(islice(play(content, level, settings), turns), start=1):
        if games:
            export_games.write_game(games, number, turn)
        print(json.dumps(_record(number, turn)) if as_json else _line(number, turn), flush=True)
        trail.append(turn.tiles)
        methods[turn.method] += 1
        times.append(turn.ms)
    if picture:
        paths.save_picture(picture, level, trail, f"{level.name}: {settings.kind}, turn {turns}")
    if not as_json:
        counts = ", ".join(f"{count} {method}" for method, count in methods.most_common())
        summary = f"{counts}; median {median(times):.2f} ms, worst {max(times):.2f} ms. A * means in sight."
        print("", *paths.drawing(level, trail), "", summary, sep="\n", file=sys.stderr)


def _role(own: ClassWeights, error: float) -> Role:
    weights = {term: own.weights.get(term, default) for term, default in DEFAULT_WEIGHTS.items()}
    return Role(weights | {"error": error}, own.reach, own.lurks)


def _record(number: int, turn: Turn) -> dict[str, object]:
    return {
        "turn": number,
        "npcs": turn.tiles,
        "moves": [move.label for move in turn.moves],
        "seen": turn.seen,
        "method": turn.method,
        "regret": turn.regret,
        "ms": round(turn.ms, 3),
        "background_ms": round(turn.background_ms, 3),
        "why_greedy": turn.why_greedy,
        "charge_starts": turn.charge_starts,
        "stages": [stage.value for stage in turn.stages],
    }


def _line(number: int, turn: Turn) -> str:
    if len(turn.moves) <= MAX_LISTED:
        labels = [move.label + "*" * seen for move, seen in zip(turn.moves, turn.seen, strict=True)]
        moves = " ".join(f"{label:6}" for label in labels)
    else:
        waiting = sum(move.label == "wait" for move in turn.moves)
        moves = f"{len(turn.moves) - waiting:3} move {waiting:3} wait {sum(turn.seen):3} seen"
    news = f"  {len(turn.breaking_cover)} break cover" if turn.charge_starts else ""
    return f"turn {number:3}  {moves}  {turn.method:6}  regret {turn.regret:.2g}  {turn.ms:.2f} ms{news}"
