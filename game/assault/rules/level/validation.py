"""Finds what makes a level unplayable."""

from collections.abc import Iterator
from typing import NamedTuple

from ai.squad import FAR
from game.assault.rules.grid import Tile
from game.assault.rules.ruleset import MAX_ENEMIES

from .model import Level, Objective, Sign


class Problem(NamedTuple):
    text: str
    tile: Tile | None = None


def problems(level: Level, *, mission: bool = True) -> list[Problem]:
    """Empty if the level can be played. Without `mission`, the objective need not be attainable."""
    found = list(_unit_counts(level))
    if mission:
        found += _missing_pieces(level)
        if level.find(Sign.PLAYER):
            found += _unreachable_pieces(level)
    return found


def _unit_counts(level: Level) -> Iterator[Problem]:
    players = level.find(Sign.PLAYER)
    if not players:
        yield Problem("the drawing has no player (P)")
    for tile in players[1:]:
        yield Problem("a second player (P); a level has only one", tile)
    if len(level.enemies) > MAX_ENEMIES:
        text = f"a board holds at most {MAX_ENEMIES} enemies, and this one has {len(level.enemies)}"
        yield Problem(text, level.enemies[MAX_ENEMIES].tile)


def _missing_pieces(level: Level) -> Iterator[Problem]:
    kinds = {spawn.kind for spawn in level.enemies}.union(*level.waves)
    if level.waves and not level.gates:
        yield Problem("waves need a gate (+) to come in by")
    match level.objective:
        case Objective.CLEAR if not kinds:
            yield Problem("there is no enemy (E) to clear")
        case Objective.CAPTAIN if not any(level.ruleset.classes[kind].leads for kind in kinds):
            yield Problem("there is no captain (C) to kill, on the board or in a wave")
        case Objective.HOLD if not level.relays:
            yield Problem("there is no relay (O) to hold")
        case Objective.COLLECT:
            if not level.cores:
                yield Problem("there is no core (*) to collect")
            if not level.exits:
                yield Problem("there is no exit (>) to get out by")


def _unreachable_pieces(level: Level) -> Iterator[Problem]:
    steps = level.board.distances(level.player)
    pieces = {
        "enemy": tuple(spawn.tile for spawn in level.enemies),
        "gate": level.gates,
        "relay": level.relays,
        "core": level.cores,
        "exit": level.exits,
    }
    for name, tiles in pieces.items():
        for tile in tiles:
            if steps[tile[::-1]] == FAR:
                yield Problem(f"this {name} is walled off from the player", tile)
