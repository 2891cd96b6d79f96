"""What a fighter may start, and starting it."""

from . import buttons as b
from .events import Event, Kind
from .frame_data import MANA_MOVES, NORMAL_NAMES, POSTURES, Move
from .input_buffer import clear_buffer, holds_down
from .state import ATTACK, BLOCK, BLOCK_STUN, CROUCH, DASH, JUMP, PREJUMP, STAND, WALK, Fight, Fighter

_FREE = b.NORMALS | b.THROW
_STRONG = b.STRONG_PUNCH | b.STRONG_KICK
# When several buttons are pressed together, the first of these that is possible comes out.
_PRIORITY = {
    posture: (
        *((b.BY_NAME[key], key) for key in (*reversed(MANA_MOVES), "throw")),
        *((b.BY_NAME[name], f"{posture}_{name}") for name in reversed(NORMAL_NAMES)),
    )
    for posture in POSTURES
}
_CANCELS = {
    f"{posture}_{name}": _STRONG if name.startswith("fast") else b.FIREBALL | b.SPECIAL | b.SUPER
    for posture in ("stand", "crouch")
    for name in NORMAL_NAMES
}


def affordable(fight: Fight, fighter: Fighter) -> b.Buttons:
    """The attack buttons that mana allows. A fighter has one fireball in flight at a time."""
    buttons, mana, moves = _FREE, fighter.mana, fighter.kit.moves
    if mana >= moves["fireball"].mana:
        buttons |= b.FIREBALL
    if mana >= moves["special"].mana:
        buttons |= b.SPECIAL
    if mana >= moves["super"].mana:
        buttons |= b.SUPER
    return buttons & ~b.FIREBALL if fight.projectiles and has_shot_out(fight, fighter) else buttons


def has_shot_out(fight: Fight, fighter: Fighter) -> bool:
    return fighter.side in [shot.side for shot in fight.projectiles]


def openings(fighter: Fighter) -> b.Buttons:
    """The attack buttons that the fighter's state allows in the next frame."""
    if fighter.state <= BLOCK:
        return b.ATTACKS
    if fighter.state is JUMP:
        return 0 if fighter.hits_spent else b.NORMALS
    move = fighter.move
    if not (move and fighter.connected) or move.knocks_down:
        return 0
    in_time = fighter.clock + 1 < move.startup + move.active + fighter.rules.cancel_frames
    return _CANCELS.get(move.key, 0) if in_time else 0


def start_move(fight: Fight, fighter: Fighter, events: list[Event]) -> None:
    """Do what the buttons ask, if the fighter can."""
    buttons = fighter.buffered and fighter.buffered & openings(fighter) & affordable(fight, fighter)
    fighter.clock += 1
    if buttons:
        posture = "air" if fighter.y else "crouch" if holds_down(fighter) else "stand"
        key = next(key for button, key in _PRIORITY[posture] if buttons & button)
        _attack(fight, fighter, fighter.kit.moves[key], events)
    elif fighter.state <= BLOCK:
        _start_movement(fighter, events)
    elif fighter.state is BLOCK_STUN:
        fighter.crouching = holds_down(fighter)
    elif (move := fighter.move) and move.leap and fighter.clock == move.startup:
        fighter.vy = move.leap
    if fighter.buffer_left:
        fighter.buffer_left -= 1
        if not fighter.buffer_left:
            clear_buffer(fighter)


def _attack(fight: Fight, fighter: Fighter, move: Move, events: list[Event]) -> None:
    clear_buffer(fighter)
    fighter.enter(ATTACK, 0 if move.leap else move.frames)
    fighter.move = move
    fighter.hits_spent = 0
    fighter.crouching = move.key.startswith("crouch")
    fighter.mana -= move.mana
    if not fighter.y:
        fighter.vx = move.advance * fighter.facing
    if move.key == "super":
        fight.hitstop = fight.rules.super_freeze_frames
    events.append(Event(Kind.ATTACK, fighter.side, fighter.x, fighter.y, move))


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
