"""What a blow does once it has connected: block or hit, damage, stun and push-back."""

from dataclasses import dataclass

from . import buttons as b
from .events import Event, Kind
from .frame_data import Guard, Move
from .state import ATTACK, BLOCK, BLOCK_STUN, HIT_STUN, LAUNCHED, PIXEL, THROWN, WALL, Fight, Fighter, State

COMBO_SCALING = (100, 80, 65, 55, 45, 35)  # percent of damage, by place in the combo; the last is the floor
COUNTER_HIT_STUN = 4  # extra frames
CHIP_PERCENT = 15  # of a blocked move that cost mana
BLOCKED_PUSH_PERCENT = 60  # of the push-back of a hit, so that an unsafe move stays in reach
LAUNCH_SPEED = (420, 1150)  # away, up
KNOCK_OUT_LAUNCH_SPEED = (560, 1500)


@dataclass(slots=True)
class Blow:
    attacker: Fighter
    defender: Fighter
    move: Move
    direction: int
    point: tuple[int, int]
    last: bool  # of its move's hits
    counter: bool

    @classmethod
    def of(
        cls,
        attacker: Fighter,
        defender: Fighter,
        move: Move,
        direction: int,
        point: tuple[int, int],
        last: bool,
    ) -> "Blow":
        theirs = defender.move
        counter = (
            defender.state is ATTACK
            and theirs is not None
            and defender.clock < theirs.startup + theirs.active
        )
        return cls(attacker, defender, move, direction, point, last, counter)


def land_blow(fight: Fight, blow: Blow, events: list[Event]) -> None:
    attacker, defender, move = blow.attacker, blow.defender, blow.move
    fight.hitstop = max(fight.hitstop, move.hit_stop)
    blocked = _blocks(defender, move)
    if attacker.move is move and not move.shot_speed:
        attacker.connected, attacker.scored = True, not blocked
        if blow.last and not attacker.y and not move.leap:
            attacker.vx = 0
    defender.struck_by = move
    events.append(_block(blow) if blocked else _hit(blow))


def push_back(attacker: Fighter | None, defender: Fighter, distance: int, direction: int) -> None:
    """What a wall keeps the defender from travelling, the attacker travels instead."""
    defender.slide += distance * direction
    if attacker and not attacker.y and (excess := distance - (WALL - defender.x * direction)) > 0:
        attacker.slide -= excess * direction


def _blocks(defender: Fighter, move: Move) -> bool:
    wants_to = defender.held & b.BLOCK or defender.heading == -defender.facing
    if not (defender.state is BLOCK_STUN or (defender.state <= BLOCK and wants_to)):
        return False
    return move.guard is Guard.MID or move.guard is (Guard.LOW if defender.crouching else Guard.HIGH)


def _block(blow: Blow) -> Event:
    defender, move = blow.defender, blow.move
    chip = min(move.damage * CHIP_PERCENT // 100, defender.life - 1) if move.mana else 0
    defender.life -= chip
    _stun(blow, BLOCK_STUN, move.block_stun, move.push * PIXEL * BLOCKED_PUSH_PERCENT // 100)
    return Event(Kind.BLOCKED, blow.attacker.side, *blow.point, move, chip)


def _hit(blow: Blow) -> Event:
    defender, move = blow.defender, blow.move
    damage = min(
        defender.life, move.damage * COMBO_SCALING[min(defender.combo, len(COMBO_SCALING) - 1)] // 100
    )
    defender.life -= damage
    defender.combo += 1
    floored = (move.knocks_down and blow.last) or defender.state in (THROWN, LAUNCHED)
    if floored or defender.y or defender.vy or not defender.life:
        away, defender.vy = LAUNCH_SPEED if defender.life else KNOCK_OUT_LAUNCH_SPEED
        defender.enter(LAUNCHED)
        defender.vx = away * blow.direction
        defender.facing = -blow.direction
        defender.crouching = False
    else:
        _stun(blow, HIT_STUN, move.hit_stun + COUNTER_HIT_STUN * blow.counter, move.push * PIXEL)
    return Event(Kind.HIT, blow.attacker.side, *blow.point, move, damage, defender.combo, blow.counter)


def _stun(blow: Blow, state: State, frames: int, push: int) -> None:
    blow.defender.enter(state, frames + 1)  # the frame of the blow itself is not part of the stun
    blow.defender.vx = 0
    push_back(None if blow.move.shot_speed else blow.attacker, blow.defender, push, blow.direction)
