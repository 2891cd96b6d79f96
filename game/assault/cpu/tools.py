"""What the player's tools do to the squad's game, and what the overlay says of that."""

from functools import lru_cache

import numpy as np

from ai.squad import Board, Situation, Term
from game.assault.rules.breakables import barrels_beside
from game.assault.rules.enemy_attacks import attack_at_tile, can_strike
from game.assault.rules.grid import Tile, neighbours
from game.assault.rules.inputs import Strike
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.state import Mission

from .restraint import DECISION_FRAMES, leaves_a_way_out, spares_squadmates
from .utility_terms import Values

MINE_COST = 8  # steps that an enemy will walk to keep off a mine that it knows of
BARREL_RISK = 0.1  # of standing where a shot would set one off, beside the 1 of a marked tile


def squad_board(mission: Mission) -> Board:
    """The board as the squad knows it."""
    mines = tuple(each.tile for each in mission.gadgets if each.spotted and each.tile in mission.level.floor)
    return _mined(mission.level.board, mines) if mines else mission.level.board


@lru_cache(maxsize=1)
def _mined(board: Board, mines: tuple[Tile, ...]) -> Board:
    return board.changed(mines, wall=False, cost=MINE_COST)


def tool_terms(mission: Mission) -> list[Term]:
    def hazard(situation: Situation) -> Values:
        """A fine for being in a barrel's blast or beside one in sight, or on a squadmate's mark or flames."""
        level = mission.level
        if not (level.barrels or level.has_friendly_fire):
            return np.zeros(1)
        fines = np.zeros((level.height, level.width))
        for x, y in (tile for barrel in level.barrels for tile in neighbours(barrel) if tile in level.floor):
            if mission.sees((x, y)) and barrels_beside(mission, (x, y)):
                fines[y, x] = -BARREL_RISK
        for attack in mission.attacks:
            for x, y in attack.tiles if level.has_friendly_fire or not attack.owner else ():
                fines[y, x] = -1
        for x, y in mission.burning if level.has_friendly_fire else ():
            fines[y, x] = -1
        return situation.at(fines)

    return [Term("hazard", hazard)]


def decoy_strikes(mission: Mission) -> tuple[Strike, ...]:
    """Whoever takes a decoy for the player attacks it, one at a time, and never so as to trap the player."""
    for enemy in mission.enemies if mission.gadgets and not mission.frame % DECISION_FRAMES else ():
        aim = mission.quarry(enemy)
        if aim != mission.player.tile and can_strike(mission, enemy, aim):
            attack = attack_at_tile(mission, enemy, aim, crossfire=False)
            if leaves_a_way_out(mission, [*mission.attacks, attack]) and spares_squadmates(mission, attack):
                return (Strike(enemy.id, aim, crossfire=False),)
    return ()


def tool_summary(mission: Mission, board_is_new: bool) -> str | None:
    size = len(mission.enemies)
    if lured := sum(map(mission.is_lured, mission.enemies)):
        return f"{lured} of {size} {'is' if lured == 1 else 'are'} going for your decoy."
    if jammed := sum(map(mission.is_jammed, mission.enemies)):
        return f"{jammed} of {size} {'is' if jammed == 1 else 'are'} jammed: no plan, and no crossfire."
    if any(not attack.owner for attack in mission.attacks):
        return "A barrel is lit, so they keep clear of it."
    if not board_is_new:
        return None
    if any(door.shut for door in mission.doors):
        return "A door has shut, so they need another way."
    if any(mine.spotted for mine in mission.placed(GadgetKind.MINES)):
        return "They have seen your other mines, and go round them."
    return "The board has changed, so they plan again."
