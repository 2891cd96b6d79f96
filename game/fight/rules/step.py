"""One frame of a fight."""

from .buttons import Buttons
from .events import Event, Kind
from .hit_detection import resolve_hits
from .input_buffer import clear_buffer, holds_down, read_buttons
from .moves import start_move
from .physics import face_each_other, move_bodies, push_apart
from .state import (
    BLOCK_STUN,
    CROUCH,
    GET_UP,
    JUMP,
    KNOCKED_DOWN,
    PREJUMP,
    STAND,
    Fight,
    Fighter,
    Outcome,
)


def step(fight: Fight, buttons: tuple[Buttons, Buttons]) -> list[Event]:
    """Advance one frame. Once the round has an outcome, buttons are ignored and the bodies settle."""
    events: list[Event] = []
    fight.frame += 1
    first, second = fight.fighters
    buffer_inputs(fight, buttons)
    if fight.hitstop:  # a press during the freeze waits in the buffer
        fight.hitstop -= 1
    else:
        start_move(fight, first, events)
        start_move(fight, second, events)
        move_bodies(fight, events)
        push_apart(fight)
        resolve_hits(fight, events)
        if not fight.frame % fight.rules.mana_interval:
            first.earn(fight.rules.mana_per_frame)
            second.earn(fight.rules.mana_per_frame)
        recover(first, events)
        recover(second, events)
        face_each_other(fight)
    if not (first.life and second.life) or fight.frame == fight.time_limit:
        end_round(fight, events)
    return events


def buffer_inputs(fight: Fight, buttons: tuple[Buttons, Buttons]) -> None:
    first, second = fight.fighters
    first_holds, second_holds = (0, 0) if fight.outcome else buttons
    if first_holds != first.held:
        read_buttons(first, first_holds, fight.frame)
    if second_holds != second.held:
        read_buttons(second, second_holds, fight.frame)


def recover(fighter: Fighter, events: list[Event]) -> None:
    """Leave a state whose last frame this was."""
    if fighter.ungrabbable:
        fighter.ungrabbable -= 1
    if not fighter.duration or fighter.clock + 1 < fighter.duration:
        return
    state, rules = fighter.state, fighter.rules
    if state is PREJUMP:
        fighter.enter(JUMP)
        fighter.hits_spent = 0
        fighter.y = 1  # off the floor already, so that the next frame's attack is an air one
        fighter.vy = rules.jump_speed
        fighter.vx = (fighter.heading or fighter.jump_heading) * fighter.kit.jump_speed
        events.append(Event(Kind.JUMP, fighter.side, fighter.x))
    elif state is KNOCKED_DOWN:
        fighter.enter(GET_UP, rules.get_up_frames)
    elif fighter.y:
        fighter.enter(JUMP)
        fighter.hits_spent = 1  # one attack a jump
    else:
        fighter.crouching = holds_down(fighter)
        fighter.enter(CROUCH if fighter.crouching else STAND)
        fighter.vx = fighter.combo = 0
        if state >= BLOCK_STUN:
            fighter.ungrabbable = rules.grab_protection_frames


def end_round(fight: Fight, events: list[Event]) -> None:
    if fight.outcome:
        return
    first, second = fight.fighters
    fallen = [fighter for fighter in fight.fighters if not fighter.life]
    winner = None if first.life == second.life else int(second.life > first.life)
    fight.outcome = Outcome(winner, not fallen, fight.frame)
    events += [Event(Kind.KNOCK_OUT, loser.side, loser.x, loser.y) for loser in fallen] or [
        Event(Kind.TIME_OUT, 0)
    ]
    clear_buffer(first)
    clear_buffer(second)
