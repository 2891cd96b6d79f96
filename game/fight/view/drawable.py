"""Fits a replay's setup to the art that this game has."""

from msgspec.structs import replace

from game.engine.context import Context
from game.errors import BadInput
from game.fight.roster import drawing_fault
from game.fight.rules.match import Setup

from .arena import stage_names


def drawable(context: Context, setup: Setup) -> Setup:
    """The first stage stands in for one whose mod has gone. Such a fighter borrows its art by itself."""
    for move in (move for kit in setup.kits for move in kit.moves.values()):
        if fault := drawing_fault(move):
            raise BadInput(f"this replay has a move, {move.name!r}, {fault}")
    stages = stage_names(context.content)
    return setup if setup.stage in stages else replace(setup, stage=stages[0])
