"""A fighter's frame data, in the units and terms that bots use."""

from ai.fighter import MoveData
from game.fight.rules.frame_data import HOLDS, Guard, Kit, Move
from game.fight.rules.ruleset import Rules
from game.fight.rules.state import LIFE_POINT, PIXEL

from .observation import ACTION_OF, BODY_WIDTH, DIVE_FRAMES, reach_of_move


def move_data(kit: Kit, foe: Kit, rules: Rules) -> dict[str, MoveData]:
    """By the moves' keys."""
    return {key: _described(move, kit, foe, rules) for key, move in kit.moves.items()}


def _described(move: Move, kit: Kit, foe: Kit, rules: Rules) -> MoveData:
    after_contact = (DIVE_FRAMES // 2 if move.dive else move.active - 1) + move.recovery
    throw, fireball = move.guard in HOLDS, kit.moves["fireball"]
    charged = move.key == "charged_fireball"  # which begins as the fireball
    return MoveData(
        action=ACTION_OF[move.key],
        crouching=move.key.startswith("crouch"),
        airborne=move.key.startswith("air"),
        startup=move.startup + (fireball.startup + fireball.charge - 1) * charged,
        active=move.active,
        recovery=move.recovery,
        damage=move.damage * move.hits / LIFE_POINT,
        on_hit=0 if move.knocks_down or move.launch or move.parry else move.hit_stun - after_contact,
        on_block=0 if throw or move.parry else move.block_stun - after_contact,
        reach=reach_of_move(move, foe),
        bottom=move.box.bottom * PIXEL / BODY_WIDTH,
        top=move.box.top * PIXEL / BODY_WIDTH,
        advance=move.advance / BODY_WIDTH,
        mana=(fireball if charged else move).mana / rules.full_mana,
        low=move.guard is Guard.LOW,
        overhead=move.guard is Guard.HIGH,
        throw=throw,
        projectile=move.shot_speed > 0,
        knocks_down=move.knocks_down,
        leaps=move.leap > 0,
        invulnerable=move.invulnerable > 0,
        anti_air=move.anti_air,
        launches=move.launch is not None and not move.knocks_down,
        armour=move.armour,
        parry=move.parry,
        grab=move.guard is Guard.GRAB,
        swaps_sides=move.swaps_sides,
        trap=move.trap_frames > 0,
        dives=move.dive is not None,
        ducks=0 < move.height < kit.crouch_height,
        leads_on=bool(move.follow_ups),
        shot_speed=move.shot_speed / BODY_WIDTH,
    )
