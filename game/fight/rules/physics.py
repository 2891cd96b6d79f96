"""Movement: gravity, push-back, walls, and keeping two bodies apart."""

from .events import Event, Kind
from .state import ATTACK, BLOCK, DASH, KNOCKED_DOWN, LAND, LAUNCHED, PIXEL, WALL, WIDEST_GAP, Fight, Fighter

GRAVITY = 96
JUMP_SPEED = 2100
LANDING_FRAMES = 4
KNOCKED_DOWN_FRAMES = 26
DASH_TRAVEL_FRAMES = 12
SLIDE_SHARE = 5  # a fifth of the remaining push-back is travelled each frame
# A push box narrows towards its top, so that a fighter who lands on the other slides off.
PUSH_BOX_TOP = 170 * PIXEL
PUSH_BOX_TAPER = 90 * PIXEL


def move_bodies(fight: Fight, events: list[Event]) -> None:
    first, second = fight.fighters
    twice_middle = first.x + second.x
    for fighter in fight.fighters:
        if fighter.vx or fighter.y or fighter.vy or fighter.slide:
            _move(fighter, events)
    if abs(second.x - first.x) > WIDEST_GAP:
        middle = _share(twice_middle, 2)
        for fighter in fight.fighters:
            fighter.x = max(middle - WIDEST_GAP // 2, min(middle + WIDEST_GAP // 2, fighter.x))


def closest_gap(first: Fighter, second: Fighter) -> int:
    """The least distance between two centres at which the push boxes do not overlap."""
    gap = (first.kit.width + second.kit.width) * PIXEL // 2
    if first.y == second.y:
        return gap
    above = (
        abs(first.y // PIXEL - second.y // PIXEL) * PIXEL
    )  # whole pixels, so that a take-off changes nothing
    return gap * max(0, min(PUSH_BOX_TAPER, PUSH_BOX_TOP - above)) // PUSH_BOX_TAPER


def push_apart(fight: Fight) -> None:
    first, second = fight.fighters
    gap = second.x - first.x
    if gap * fight.order < 0:
        fight.order = -fight.order
    overlap = closest_gap(first, second) - gap * fight.order
    if overlap > 0:
        left, right = fight.fighters[:: fight.order]
        left.x -= (overlap + 1) // 2
        right.x += (overlap + 1) // 2
        off_wall = max(0, -WALL - left.x) - max(0, right.x - WALL)
        left.x += off_wall
        right.x += off_wall


def face_each_other(fight: Fight) -> None:
    first, second = fight.fighters
    if first.state <= BLOCK:
        first.facing = fight.order
    if second.state <= BLOCK:
        second.facing = -fight.order


def _move(fighter: Fighter, events: list[Event]) -> None:
    x = fighter.x + fighter.vx
    if fighter.slide:
        travelled = _share(fighter.slide, SLIDE_SHARE) if abs(fighter.slide) > 2 * PIXEL else fighter.slide
        fighter.slide -= travelled
        x += travelled
    fighter.x = x if -WALL <= x <= WALL else WALL if x > 0 else -WALL
    if fighter.y or fighter.vy:
        fighter.y += fighter.vy
        fighter.vy -= GRAVITY
        if fighter.y <= 0:
            _land(fighter, events)
    elif fighter.state is DASH and fighter.clock + 1 >= DASH_TRAVEL_FRAMES:
        fighter.vx = 0


def _land(fighter: Fighter, events: list[Event]) -> None:
    fighter.y = fighter.vx = fighter.vy = 0
    if fighter.state is LAUNCHED:
        fighter.enter(KNOCKED_DOWN, KNOCKED_DOWN_FRAMES if fighter.life else 0)
        events.append(Event(Kind.FALL, fighter.side, fighter.x))
        return
    move = fighter.move
    fighter.enter(LAND, move.recovery if fighter.state is ATTACK and move and move.leap else LANDING_FRAMES)
    events.append(Event(Kind.LAND, fighter.side, fighter.x))


def _share(amount: int, parts: int) -> int:
    """Divide, rounding towards zero: flooring would treat left and right differently."""
    return amount // parts if amount >= 0 else -(-amount // parts)
