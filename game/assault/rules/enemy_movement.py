"""The squad's part of a turn: it is given orders on the first frame, and steps on the last."""

from ai.squad import Move, settle_clashes

from .events import Bumped, Event, SquadStepped
from .grid import DIRECTIONS, ahead, offset
from .inputs import Orders
from .state import Enemy, Mission

_MOVE_FOR = {move.step: move for move in Move}


def is_pinned(mission: Mission, enemy: Enemy) -> bool:
    """Will it still be reeling, or winding up, when this turn's step comes?"""
    step_at = mission.frame - mission.turn_frame + mission.ruleset.squad.turn_frames - 1
    return step_at < max(enemy.stunned_until, enemy.rooted_until)


def give_orders(mission: Mission, orders: Orders) -> None:
    for enemy in mission.enemies:
        order = orders.get(enemy.id)
        legal = order in DIRECTIONS and ahead(enemy.tile, order) in mission.level.floor
        enemy.order = order if legal and not is_pinned(mission, enemy) else None


def step_together(mission: Mission) -> list[Event]:
    enemies = mission.enemies
    wanted = [_MOVE_FOR[enemy.order or Move.WAIT.step] for enemy in enemies]
    settled = settle_clashes([enemy.tile for enemy in enemies], wanted, mission.player.tile)
    events: list[Event] = []
    for enemy, move in zip(enemies, settled, strict=True):
        if move is not Move.WAIT:
            enemy.move(move.apply(enemy.tile), mission.frame, mission.ruleset.squad.slide_frames)
        elif enemy.order:
            events.append(Bumped(enemy.id, enemy.tile, enemy.order))
        _turn_to_face(mission, enemy)
        enemy.order = None
    movers = len(settled) - settled.count(Move.WAIT)
    return [*events, SquadStepped(movers)] if movers else events


def _turn_to_face(mission: Mission, enemy: Enemy) -> None:
    if mission.frame < max(enemy.stunned_until, enemy.rooted_until):
        return
    rules = mission.ruleset.squad
    towards_player = offset(enemy.tile, mission.player.tile)
    if not mission.class_of(enemy).shielded:
        enemy.facing = enemy.order or towards_player
    elif mission.frame // rules.turn_frames % rules.shield_turns == 0:
        enemy.facing = towards_player
