"""A fighter's frame data, in the units and terms that bots use."""

from ai.fighter import MoveData
from game.fight.rules.frame_data import HOLDS, Guard, Kit, Move
from game.fight.rules.rule_set import Rules
from game.fight.rules.state import LIFE_POINT, PIXEL

from .observation import ACTION_OF, BODY_WIDTH, reach_of_move


def move_data(kit: Kit, foe: Kit, rules: Rules) -> dict[str, MoveData]:
    """By the moves' keys."""
    return {key: _described(move, foe, rules) for key, move in kit.moves.items()}


def _described(move: Move, foe: Kit, rules: Rules) -> MoveData:
    after_contact = move.active - 1 + move.recovery
    throw = move.guard in HOLDS
    return MoveData(
        action=ACTION_OF[move.key],
        crouching=move.key.startswith("crouch"),
        airborne=move.key.startswith("air"),
        startup=move.startup,
        active=move.active,
        recovery=move.recovery,
        damage=move.damage * move.hits / LIFE_POINT,
        on_hit=0 if move.knocks_down else move.hit_stun - after_contact,
        on_block=0 if throw else move.block_stun - after_contact,
        reach=reach_of_move(move, foe),
        bottom=move.box.bottom * PIXEL / BODY_WIDTH,
        top=move.box.top * PIXEL / BODY_WIDTH,
        advance=move.advance / BODY_WIDTH,
        mana=move.mana / rules.full_mana,
        low=move.guard is Guard.LOW,
        overhead=move.guard is Guard.HIGH,
        throw=throw,
        projectile=move.shot_speed > 0,
        knocks_down=move.knocks_down,
        leaps=move.leap > 0,
        invulnerable=move.invulnerable > 0,
        anti_air=move.anti_air,
    )
