"""What a blow does once it has connected: parry, armour, block or hit, and the mana that it earns."""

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
    theirs = defender.move if blow.counter else None
    if theirs and theirs.parry:
        fight.hitstop = max(fight.hitstop, theirs.hit_stop)
        events.append(_parry(blow, theirs))
        return
    fight.hitstop = max(fight.hitstop, move.hit_stop)
    blocked, absorbed = _blocks(defender, move), theirs is not None and _absorbs(defender, theirs, move)
    if attacker.move is move and not move.shot_speed:
        attacker.connected, attacker.scored = True, not (blocked or absorbed)
        if blow.last and not attacker.y and not move.leap:
            attacker.vx = 0
    defender.struck_by = move
    event = _block(blow) if blocked else _absorb(blow) if absorbed else _hit(blow)
    events.append(event)
    _earn_mana(blow, event)
    if event.kind is Kind.HIT and fight.projectiles:
        remove_traps(fight, defender)


def remove_traps(fight: Fight, owner: Fighter) -> None:
    fight.projectiles = [
        shot for shot in fight.projectiles if shot.side != owner.side or not shot.move.trap_frames
    ]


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


def _absorbs(defender: Fighter, theirs: Move, move: Move) -> bool:
    return defender.absorbed < theirs.armour and not move.breaks_armour and move.damage < defender.life


def _absorb(blow: Blow) -> Event:
    blow.defender.absorbed += 1
    blow.defender.life -= blow.move.damage
    return Event(Kind.ARMOUR, blow.attacker.side, *blow.point, blow.move, blow.move.damage)


def _parry(blow: Blow, parry: Move) -> Event:
    striker, defender, rules = blow.attacker, blow.defender, blow.defender.rules
    defender.connected, defender.duration = True, defender.clock + 1 + rules.parry_recovery_frames
    defender.earn(rules.mana_for_parrying)
    if not blow.move.shot_speed:
        defender.scored, striker.struck_by = True, parry
        if striker.y:
            _launch(striker, rules.juggle_speed, -blow.direction, rules.juggle_hits)
        else:
            striker.enter(HIT_STUN, parry.hit_stun + 1)
            striker.vx = 0
    return Event(Kind.PARRY, defender.side, *blow.point, blow.move)


def _earn_mana(blow: Blow, event: Event) -> None:
    move, rules = blow.move, blow.attacker.rules
    blow.defender.earn(event.damage * rules.mana_for_being_hit_percent // 100)
    if move.mana or not move.earns_mana:
        return
    if event.kind is Kind.BLOCKED:
        blow.attacker.earn(move.damage * rules.mana_for_being_blocked_percent // 100)
    else:
        blow.attacker.earn(event.damage * rules.mana_for_hitting_percent // 100)


def _block(blow: Blow) -> Event:
    defender, move, rules = blow.defender, blow.move, blow.defender.rules
    chip = min(move.damage * rules.chip_percent // 100, defender.life - 1) if move.mana else 0
    defender.life -= chip
    _stun(blow, BLOCK_STUN, move.block_stun, move.push * PIXEL * rules.blocked_push_percent // 100)
    return Event(Kind.BLOCKED, blow.attacker.side, *blow.point, move, chip)


def _hit(blow: Blow) -> Event:
    defender, move, rules = blow.defender, blow.move, blow.defender.rules
    damage = min(defender.life, rules.scaled(move.damage, defender.combo))
    defender.life -= damage
    defender.combo += 1
    floored = (blow.last and (move.knocks_down or move.launch)) or defender.state in (THROWN, LAUNCHED)
    if floored or defender.y or defender.vy or not defender.life:
        juggles = _juggles_left(blow)
        _launch(defender, _launch_speed(blow, juggles), blow.direction, juggles)
    else:
        _stun(blow, HIT_STUN, move.hit_stun + rules.counter_hit_stun * blow.counter, move.push * PIXEL)
    return Event(Kind.HIT, blow.attacker.side, *blow.point, move, damage, defender.combo, blow.counter)


def _juggles_left(blow: Blow) -> int:
    """Only a launch from the floor gives any, and each later move uses one. So every juggle ends."""
    defender, move = blow.defender, blow.move
    if not defender.life or (move.knocks_down and blow.last):
        return 0
    if defender.state is LAUNCHED:
        return max(0, defender.juggles - blow.last)
    return defender.rules.juggle_hits if move.launch and not defender.y else 0


def _launch_speed(blow: Blow, juggles: int) -> tuple[int, int]:
    rules = blow.defender.rules
    if not blow.defender.life:
        return rules.knock_out_launch_speed
    if blow.last and blow.move.launch and (juggles or blow.move.knocks_down):
        return blow.move.launch
    if not juggles:
        return rules.launch_speed
    away, up = rules.juggle_speed
    return away, up if blow.last else up // 3  # or a move's first hits would lift the foe over its last


def _launch(fighter: Fighter, speed: tuple[int, int], direction: int, juggles: int) -> None:
    fighter.enter(LAUNCHED)
    fighter.vx, fighter.vy, fighter.juggles = speed[0] * direction, speed[1], juggles
    fighter.facing, fighter.crouching = -direction, False


def _stun(blow: Blow, state: State, frames: int, push: int) -> None:
    blow.defender.enter(state, frames + 1)  # the frame of the blow itself is not part of the stun
    blow.defender.vx = 0
    push_back(None if blow.move.shot_speed else blow.attacker, blow.defender, push, blow.direction)
