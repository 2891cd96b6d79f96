"""What a fighter may start, and starting it."""

from . import buttons as b
from .commands import COMMANDS, DIRECTED
from .events import Event, Kind
from .frame_data import FOLLOW_UP_KEYS, MANA_MOVES, NORMAL_NAMES, Move
from .input_buffer import clear_buffer, holds_down, pressed_towards
from .state import (
    ATTACK,
    BLOCK,
    BLOCK_STUN,
    CROUCH,
    DASH,
    JUMP,
    KNOCKED_DOWN,
    PREJUMP,
    STAND,
    WALK,
    Fight,
    Fighter,
)

_STRONG = b.STRONG_PUNCH | b.STRONG_KICK
_SPECIALS = b.FIREBALL | b.SPECIAL | b.SUPER
# When several buttons are pressed together, the first of these that is possible comes out.
_PRIORITY = [(b.BY_NAME[name], name) for name in (*reversed(MANA_MOVES), "throw", *reversed(NORMAL_NAMES))]
_DIRECTED = {(command.way, command.button): key for key, command in DIRECTED.items()}
CANCELS = {
    f"{posture}_{name}": _STRONG if name.startswith("fast") else _SPECIALS
    for posture in ("stand", "crouch")
    for name in NORMAL_NAMES
} | {"lunge": _SPECIALS, "overhead": _SPECIALS}


def can_afford(fight: Fight, fighter: Fighter, move: Move) -> bool:
    """Whether mana allows the move. A fighter also has only one fireball in flight at a time."""
    if fighter.mana < move.mana:
        return False
    return not (fight.projectiles and move.key == "fireball" and has_shot_out(fight, fighter))


def has_shot_out(fight: Fight, fighter: Fighter) -> bool:
    return any(shot.side == fighter.side and not shot.move.trap_frames for shot in fight.projectiles)


def openings(fighter: Fighter) -> b.Buttons:
    """The attack buttons that the fighter's state allows in the next frame."""
    if fighter.state <= BLOCK:
        return b.ATTACKS
    if fighter.state is JUMP:
        if fighter.hits_spent:
            return 0
        has_special = "air_special" in fighter.kit.moves and fighter.y >= fighter.rules.air_move_height
        return b.NORMALS | b.SPECIAL if has_special else b.NORMALS
    move = fighter.move
    if not (move and fighter.connected) or move.knocks_down:
        return 0
    if fighter.clock + 1 >= move.startup + move.active + fighter.rules.cancel_frames:
        return 0
    return b.SPECIAL if move.follow_ups and not fighter.y else CANCELS.get(move.key, 0)


def open_moves(fight: Fight, fighter: Fighter, buttons: b.Buttons) -> list[str]:
    """The keys of the moves that those of its openings can start."""
    moves, under_way = fighter.kit.moves, fighter.move
    if under_way and under_way.follow_ups:
        return list(under_way.follow_ups) if buttons else []
    closed = [*FOLLOW_UP_KEYS, *(("lunge", "overhead") if under_way else ())]
    if not (moves["fireball"].charge and can_afford(fight, fighter, moves["fireball"])):
        closed.append("charged_fireball")
    return [
        key
        for key, move in moves.items()
        if buttons & b.BY_NAME[COMMANDS[key].button]
        and key.startswith("air") == (fighter.state is JUMP)
        and key not in closed
        and can_afford(fight, fighter, move)
    ]


def can_air_dash(fighter: Fighter) -> bool:
    fresh = fighter.state is JUMP and not (fighter.hits_spent or fighter.air_dashed)
    return fresh and fighter.kit.air_dash_speed > 0 and fighter.y >= fighter.rules.air_move_height


def can_rise_early(fighter: Fighter) -> bool:
    in_time = fighter.clock + 1 < fighter.rules.early_rise_frames < fighter.duration
    return in_time and fighter.state is KNOCKED_DOWN


def start_move(fight: Fight, fighter: Fighter, events: list[Event]) -> None:
    """Do what the buttons ask, if the fighter can."""
    asked = _move_asked_for(fight, fighter) if fighter.buffered else None
    state = fighter.state
    if state is KNOCKED_DOWN and (fighter.buffered or fighter.held & b.UP) and can_rise_early(fighter):
        _rise_early(fighter, events)
    fighter.clock += 1
    if asked:
        _attack(fight, fighter, asked, events)
    elif state <= BLOCK:
        _start_movement(fighter, events)
    elif state is BLOCK_STUN:
        fighter.crouching = holds_down(fighter)
    elif (move := fighter.move) and fighter.clock == move.startup and state is ATTACK:
        _end_startup(fight, fighter, move, events)
    elif fighter.buffered_dash == fighter.facing and can_air_dash(fighter):
        _air_dash(fighter, events)
    if fighter.buffer_left:
        fighter.buffer_left -= 1
        if not fighter.buffer_left:
            clear_buffer(fighter)


def _move_asked_for(fight: Fight, fighter: Fighter) -> Move | None:
    if buttons := fighter.buffered & openings(fighter):
        moves = fighter.kit.moves
        for key in (_key_for(fighter, name) for button, name in _PRIORITY if buttons & button):
            stronger = moves.get(f"{key}_ex") if fighter.buffered_with & b.BLOCK else None
            for move in (stronger, moves[key]):
                if move and can_afford(fight, fighter, move):
                    return move
    return None


def _key_for(fighter: Fighter, button: str) -> str:
    """The move that this button makes, with the direction that went with it."""
    if fighter.y:
        return f"air_{button}" if f"air_{button}" in fighter.kit.moves else button
    way, under_way = pressed_towards(fighter), fighter.move
    if under_way and under_way.follow_ups:
        low = way == "down" and "low_finish" in under_way.follow_ups
        return "low_finish" if low else min(under_way.follow_ups)
    normal = button in NORMAL_NAMES
    # Forward is ignored in a chain, so that walking in does not break a combo.
    if (key := _DIRECTED.get((way, button), "")) in fighter.kit.moves and not (normal and under_way):
        return key
    return f"{'crouch' if holds_down(fighter) else 'stand'}_{button}" if normal else button


def _attack(fight: Fight, fighter: Fighter, move: Move, events: list[Event]) -> None:
    clear_buffer(fighter)
    fighter.enter(ATTACK, 0 if move.lands else move.frames)
    fighter.move = move
    fighter.hits_spent = 0
    fighter.crouching = move.key.startswith("crouch")
    fighter.mana -= move.mana
    if not fighter.y:
        fighter.vx = move.advance * fighter.facing
    elif move.dive:
        fighter.vx = fighter.vy = 0
        fighter.hover = move.startup + move.active
    if move.key == "super":
        fight.hitstop = fight.rules.super_freeze_frames
    events.append(Event(Kind.ATTACK, fighter.side, fighter.x, fighter.y, move))


def _end_startup(fight: Fight, fighter: Fighter, move: Move, events: list[Event]) -> None:
    if move.leap:
        fighter.vy = move.leap
    elif move.dive:
        fighter.vx, fighter.vy = move.dive[0] * fighter.facing, -move.dive[1]
    elif move.charge and fighter.held & b.FIREBALL:
        fighter.clock -= 1
        fighter.charge += 1
        if fighter.charge == move.charge:
            _attack(fight, fighter, fighter.kit.moves["charged_fireball"], events)


def _air_dash(fighter: Fighter, events: list[Event]) -> None:
    clear_buffer(fighter)
    fighter.air_dashed, fighter.hover = True, fighter.rules.air_dash_frames
    fighter.vx, fighter.vy = fighter.kit.air_dash_speed * fighter.facing, 0
    events.append(Event(Kind.AIR_DASH, fighter.side, fighter.x, fighter.y))


def _rise_early(fighter: Fighter, events: list[Event]) -> None:
    clear_buffer(fighter)
    fighter.duration = fighter.rules.early_rise_frames
    events.append(Event(Kind.RISE, fighter.side, fighter.x))


def _start_movement(fighter: Fighter, events: list[Event]) -> None:
    held, kit, rules = fighter.held, fighter.kit, fighter.rules
    fighter.vx = 0
    fighter.crouching = holds_down(fighter)
    if held & b.UP:
        fighter.enter(PREJUMP, rules.prejump_frames)
        fighter.jump_heading = fighter.heading
        return
    if held & b.BLOCK:
        state = BLOCK
    elif fighter.crouching:
        state = CROUCH
    elif heading := fighter.buffered_dash:
        clear_buffer(fighter)
        fighter.enter(DASH, rules.dash_frames if heading == fighter.facing else rules.back_dash_frames)
        fighter.vx = heading * kit.dash_speed
        events.append(Event(Kind.DASH, fighter.side, fighter.x))
        return
    elif heading := fighter.heading:
        state = WALK
        fighter.vx = heading * (kit.walk_speed if heading == fighter.facing else kit.back_speed)
    else:
        state = STAND
    if state is not fighter.state:
        fighter.enter(state)
