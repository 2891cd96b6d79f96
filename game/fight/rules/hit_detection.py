"""Finding what connects in a frame. All is found before any is applied, so that trades are fair."""

from .damage import Blow, land_blow, remove_traps
from .events import Event, Kind
from .frame_data import HOLDS, Move
from .hitboxes import Rect, hit_box, hurt_boxes, overlap, projectile_box
from .state import ATTACK, PIXEL, THROWING, Fight, Fighter, Projectile
from .throws import can_be_grabbed, grab, hold

_SHOT_STRENGTH = {"charged_fireball": 1, "super": 2}  # any other is 0


def resolve_hits(fight: Fight, events: list[Event]) -> None:
    blows: list[Blow] = []
    for fighter in fight.fighters:
        if move := fighter.move:
            if fighter.state is THROWING:
                blows += hold(fight, fighter, move, events)
            elif 0 <= fighter.clock - move.startup <= move.active and not move.parry:
                blows += _swing(fight, fighter, move, events)
    if fight.projectiles:
        blows += _move_projectiles(fight, events)
    if not blows or fight.outcome:
        return
    strikes = [blow for blow in blows if blow.move.guard not in HOLDS or blow.attacker.state is THROWING]
    for blow in strikes:
        land_blow(fight, blow, events)
    if not strikes:
        grab(fight, blows, events)


def _swing(fight: Fight, fighter: Fighter, move: Move, events: list[Event]) -> list[Blow]:
    into = fighter.clock - move.startup
    if into == move.active:
        if not fighter.y:
            fighter.vx = 0
        return []
    if into == 0:
        events.append(Event(Kind.SWING, fighter.side, fighter.x, fighter.y, move))
    due = move.hits_due(into)
    if fighter.hits_spent >= due:
        return []
    box = hit_box(fighter)
    if box is None:
        fighter.hits_spent = due
        if move.trap_frames and due == 1:
            remove_traps(fight, fighter)
        fight.projectiles.append(Projectile(fighter.side, move, fighter.x, fighter.facing, due == move.hits))
        events.append(Event(Kind.SHOT, fighter.side, fighter.x, 0, move))
        return []
    foe = fight.fighters[1 - fighter.side]
    if fighter.y and not move.leap and _immune_to_air_attacks(foe):
        return []
    targets = hurt_boxes(foe)
    if move.guard in HOLDS:  # a hold needs the body: an outstretched limb will not do
        targets = targets[:1] if can_be_grabbed(foe) else []
    point = _contact(box, targets)
    if point is None:
        return []
    fighter.hits_spent = due
    return [Blow(fighter, foe, move, fighter.facing, point, last=due == move.hits)]


def _immune_to_air_attacks(fighter: Fighter) -> bool:
    move = fighter.move
    return bool(
        fighter.state is ATTACK and move and move.anti_air and fighter.clock < move.startup + move.active
    )


def _move_projectiles(fight: Fight, events: list[Event]) -> list[Blow]:
    for shot in fight.projectiles:
        if not shot.move.trap_frames or _is_sliding(shot, fight.rules.wall):
            shot.x += shot.move.shot_speed * shot.facing
        shot.age += 1
    spent = _clashes(fight.projectiles, events) if len(fight.projectiles) > 1 else []
    blows, flying = [], []
    for shot in fight.projectiles:
        if any(shot is other for other in spent) or shot.x * shot.facing > fight.rules.projectile_range:
            continue
        foe, move = fight.fighters[1 - shot.side], shot.move
        armed = not fight.outcome and shot.age >= move.travel_frames
        if armed and (point := _contact(projectile_box(shot), hurt_boxes(foe))):
            blows.append(Blow(fight.fighters[shot.side], foe, move, shot.facing, point, last=shot.last))
        elif not move.trap_frames:
            flying += [shot] * (shot.age < fight.rules.projectile_frames)
        elif not fight.outcome and shot.age < move.travel_frames + move.trap_frames:
            flying.append(shot)
    fight.projectiles = flying
    return blows


def _is_sliding(trap: Projectile, wall: int) -> bool:
    return trap.age < trap.move.travel_frames and trap.x * trap.facing + trap.move.box.far * PIXEL < wall


def _clashes(shots: list[Projectile], events: list[Event]) -> list[Projectile]:
    """Those cancelled by meeting the other side's, at any height. A stronger shot goes on."""
    spent = []
    for shot in shots:
        left, right, bottom, top = projectile_box(shot)
        for other in shots:
            other_left, other_right, _, _ = projectile_box(other)
            meets = other.side != shot.side and left < other_right and other_left < right
            if meets and _strength(shot.move) <= _strength(other.move):
                spent.append(shot)
                events.append(
                    Event(Kind.CLASH, shot.side, (left + right) // 2, (bottom + top) // 2, shot.move)
                )
                break
    return spent


def _strength(shot: Move) -> int:
    """A trap is weaker than any shot. As a shield, it would let two fighters who keep away stall for ever."""
    return -1 if shot.trap_frames else _SHOT_STRENGTH.get(shot.key, 0)


def _contact(box: Rect, targets: list[Rect]) -> tuple[int, int] | None:
    """The middle of where `box` meets the first target that it does."""
    for hurt in targets:
        if overlap(box, hurt):
            x = (max(box[0], hurt[0]) + min(box[1], hurt[1])) // 2
            return x, (max(box[2], hurt[2]) + min(box[3], hurt[3])) // 2
    return None
