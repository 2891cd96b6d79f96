"""Throws: the grab, the chance to escape, and the slam."""

from . import buttons as b
from .damage import Blow, push_back
from .events import Event, Kind
from .frame_data import Guard, Move
from .input_buffer import clear_buffer
from .ruleset import Rules
from .state import BLOCK_STUN, ESCAPE, PREJUMP, THROWING, THROWN, Fight, Fighter


def can_be_grabbed(fighter: Fighter) -> bool:
    on_its_feet = not fighter.y and not fighter.vy and fighter.state is not PREJUMP
    return on_its_feet and fighter.state < BLOCK_STUN and not fighter.ungrabbable


def can_escape(fighter: Fighter) -> bool:
    """Whether pressing throw in the next frame would break the hold."""
    move = fighter.struck_by
    in_time = fighter.state is THROWN and fighter.clock < fighter.rules.escape_frames
    return in_time and not fighter.no_escape and bool(move and move.guard is Guard.THROW)


def slam_frame(move: Move, rules: Rules) -> int:
    """Of the hold."""
    return move.hold_frames or rules.slam_frame


def grab(fight: Fight, grabs: list[Blow], events: list[Event]) -> None:
    """Start a hold. Two grabs at once, or a throw against a throw, break."""
    attacker, defender, move = grabs[0].attacker, grabs[0].defender, grabs[0].move
    also_throwing = grabs[0].counter and defender.move and defender.move.guard is Guard.THROW
    if len(grabs) > 1 or (also_throwing and move.guard is Guard.THROW):
        _break(fight, defender, events)
        return
    rules, parrying = fight.rules, bool(defender.move and defender.move.parry)
    attacker.enter(THROWING, slam_frame(move, rules) + rules.throwing_frames - rules.slam_frame)
    attacker.move = defender.struck_by = move
    defender.enter(THROWN)
    defender.facing, defender.no_escape = -attacker.facing, parrying
    # A throw to the other side first makes room between the thrower and the wall.
    cramped = abs(defender.x - attacker.x) - rules.wall - attacker.x * attacker.facing
    for fighter in fight.fighters:
        fighter.vx, fighter.crouching = 0, False
        fighter.slide = max(0, cramped) * attacker.facing * move.swaps_sides
    events.append(Event(Kind.GRAB, attacker.side, *grabs[0].point, move))


def hold(fight: Fight, thrower: Fighter, move: Move, events: list[Event]) -> list[Blow]:
    held = fight.fighters[1 - thrower.side]
    if held.state is not THROWN:
        return []
    escapes = (
        held.buffered & b.THROW and held.clock <= fight.rules.escape_frames and move.guard is Guard.THROW
    )
    if (escapes and not held.no_escape) or fight.outcome:
        _break(fight, held, events)
    elif thrower.clock == slam_frame(move, fight.rules):
        if move.swaps_sides:
            wall = fight.rules.wall
            held.x, fight.order = max(-wall, min(wall, 2 * thrower.x - held.x)), -fight.order
        direction = -thrower.facing if move.swaps_sides else thrower.facing
        return [Blow(thrower, held, move, direction, (held.x, fight.rules.grip_height), last=True)]
    return []


def _break(fight: Fight, escaper: Fighter, events: list[Event]) -> None:
    for fighter, away in zip(fight.fighters, (-fight.order, fight.order), strict=True):
        clear_buffer(fighter)
        fighter.enter(ESCAPE, fight.rules.break_frames)
        fighter.vx = 0
        push_back(None, fighter, fight.rules.break_push, away)
    events.append(Event(Kind.ESCAPE, escaper.side, (fight.p1.x + fight.p2.x) // 2, fight.rules.grip_height))
