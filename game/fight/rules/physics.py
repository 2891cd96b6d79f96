"""Movement: gravity, push-back, walls, and keeping two bodies apart."""

from math import isqrt

from .events import Event, Kind
from .state import ATTACK, BLOCK, DASH, KNOCKED_DOWN, LAND, LAUNCHED, PIXEL, Fight, Fighter


def move_bodies(fight: Fight, events: list[Event]) -> None:
    first, second = fight.fighters
    twice_middle, widest = first.x + second.x, fight.rules.widest_gap
    for fighter in fight.fighters:
        if fighter.vx or fighter.y or fighter.vy or fighter.slide:
            _move(fighter, events)
    if abs(second.x - first.x) > widest:
        middle = _share(twice_middle, 2)
        for fighter in fight.fighters:
            fighter.x = max(middle - widest // 2, min(middle + widest // 2, fighter.x))


def closest_gap(first: Fighter, second: Fighter) -> int:
    """The least distance between two centres at which the push boxes do not overlap."""
    gap = (first.kit.width + second.kit.width) * PIXEL // 2
    if first.y == second.y:
        return gap
    # In whole pixels, so that a take-off changes nothing.
    above, rules = abs(first.y // PIXEL - second.y // PIXEL) * PIXEL, first.rules
    return gap * max(0, min(rules.push_box_taper, rules.push_box_top - above)) // rules.push_box_taper


def airtime(fighter: Fighter) -> int:
    """Frames until a falling fighter lands."""
    gravity = fighter.rules.gravity
    return (fighter.vy + isqrt(fighter.vy**2 + 2 * gravity * fighter.y)) // gravity + 1


def push_apart(fight: Fight) -> None:
    first, second = fight.fighters
    gap = second.x - first.x
    if gap * fight.order < 0:
        fight.order = -fight.order
    overlap = closest_gap(first, second) - gap * fight.order
    if overlap > 0:
        left, right = fight.fighters[:: fight.order]
        wall = fight.rules.wall
        left.x -= (overlap + 1) // 2
        right.x += (overlap + 1) // 2
        off_wall = max(0, -wall - left.x) - max(0, right.x - wall)
        left.x += off_wall
        right.x += off_wall


def face_each_other(fight: Fight) -> None:
    first, second = fight.fighters
    if first.state <= BLOCK:
        first.facing = fight.order
    if second.state <= BLOCK:
        second.facing = -fight.order


def _move(fighter: Fighter, events: list[Event]) -> None:
    rules = fighter.rules
    x, wall = fighter.x + fighter.vx, rules.wall
    if fighter.slide:
        stops = abs(fighter.slide) <= rules.slide_stop
        travelled = fighter.slide if stops else _share(fighter.slide, rules.slide_divisor)
        fighter.slide -= travelled
        x += travelled
    fighter.x = x if -wall <= x <= wall else wall if x > 0 else -wall
    if fighter.y or fighter.vy:
        fighter.y += fighter.vy
        if fighter.hover:
            fighter.hover -= 1
        else:
            fighter.vy -= rules.gravity
        if fighter.y <= 0:
            _land(fighter, events)
    elif fighter.state is DASH and fighter.clock + 1 >= rules.dash_travel_frames:
        fighter.vx = 0


def _land(fighter: Fighter, events: list[Event]) -> None:
    rules = fighter.rules
    fighter.y = fighter.vx = fighter.vy = 0
    fighter.air_dashed = False
    if fighter.state is LAUNCHED:
        fighter.enter(KNOCKED_DOWN, rules.knocked_down_frames if fighter.life else 0)
        events.append(Event(Kind.FALL, fighter.side, fighter.x))
        return
    move = fighter.move
    frames = move.recovery if fighter.state is ATTACK and move and move.lands else rules.landing_frames
    fighter.enter(LAND, frames)
    events.append(Event(Kind.LAND, fighter.side, fighter.x))


def _share(amount: int, parts: int) -> int:
    """Divide, rounding towards zero: flooring would treat left and right differently."""
    return amount // parts if amount >= 0 else -(-amount // parts)
