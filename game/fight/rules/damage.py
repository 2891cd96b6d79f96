"""What a blow does once it has connected: block or hit, damage, stun and push-back."""

from dataclasses import dataclass, field

from . import buttons as b
from .events import Event, Kind
from .frame_data import Guard, Move
from .state import ATTACK, BLOCK, BLOCK_STUN, HIT_STUN, LAUNCHED, PIXEL, THROWN, Fight, Fighter, State


@dataclass(slots=True)
class Blow:
    attacker: Fighter
    defender: Fighter
    move: Move
    direction: int
    point: tuple[int, int]
    last: bool  # of its move's hits
    counter: bool = field(init=False)  # the defender's own attack had not finished

    def __post_init__(self) -> None:
        defender, theirs = self.defender, self.defender.move
        unfinished = theirs is not None and defender.clock < theirs.startup + theirs.active
        self.counter = defender.state is ATTACK and unfinished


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
    if (
        attacker
        and not attacker.y
        and (excess := distance - (defender.rules.wall - defender.x * direction)) > 0
    ):
        attacker.slide -= excess * direction


def _blocks(defender: Fighter, move: Move) -> bool:
    wants_to = defender.held & b.BLOCK or defender.heading == -defender.facing
    if not (defender.state is BLOCK_STUN or (defender.state <= BLOCK and wants_to)):
        return False
    return move.guard is Guard.MID or move.guard is (Guard.LOW if defender.crouching else Guard.HIGH)


def _block(blow: Blow) -> Event:
    defender, move, rules = blow.defender, blow.move, blow.defender.rules
    chip = min(move.damage * rules.chip_percent // 100, defender.life - 1) if move.mana else 0
    defender.life -= chip
    _stun(blow, BLOCK_STUN, move.block_stun, move.push * PIXEL * rules.blocked_push_percent // 100)
    return Event(Kind.BLOCKED, blow.attacker.side, *blow.point, move, chip)


def _hit(blow: Blow) -> Event:
    defender, move, rules = blow.defender, blow.move, blow.defender.rules
    scaling = rules.combo_scaling[min(defender.combo, len(rules.combo_scaling) - 1)]
    damage = min(defender.life, move.damage * scaling // 100)
    defender.life -= damage
    defender.combo += 1
    floored = (move.knocks_down and blow.last) or defender.state in (THROWN, LAUNCHED)
    if floored or defender.y or defender.vy or not defender.life:
        away, defender.vy = rules.launch_speed if defender.life else rules.knock_out_launch_speed
        defender.enter(LAUNCHED)
        defender.vx = away * blow.direction
        defender.facing = -blow.direction
        defender.crouching = False
    else:
        _stun(blow, HIT_STUN, move.hit_stun + rules.counter_hit_stun * blow.counter, move.push * PIXEL)
    return Event(Kind.HIT, blow.attacker.side, *blow.point, move, damage, defender.combo, blow.counter)


def _stun(blow: Blow, state: State, frames: int, push: int) -> None:
    blow.defender.enter(state, frames + 1)  # the frame of the blow itself is not part of the stun
    blow.defender.vx = 0
    push_back(None if blow.move.shot_speed else blow.attacker, blow.defender, push, blow.direction)
