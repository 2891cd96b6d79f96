"""Hit, hurt and push boxes in the ring, each as (left, right, bottom, top)."""

from .frame_data import HOLDS, Box
from .state import ATTACK, LAUNCHED, PIXEL, Fighter, Projectile

Rect = tuple[int, int, int, int]


def place(box: Box, x: int, y: int, facing: int) -> Rect:
    near, far = x + box.near * PIXEL * facing, x + box.far * PIXEL * facing
    bottom, top = y + box.bottom * PIXEL, y + box.top * PIXEL
    return (near, far, bottom, top) if facing > 0 else (far, near, bottom, top)


def overlap(a: Rect, b: Rect) -> bool:
    return a[0] < b[1] and b[0] < a[1] and a[2] < b[3] and b[2] < a[3]


def hit_box(fighter: Fighter) -> Rect | None:
    """Where the fighter is striking in this frame, if anywhere."""
    move = fighter.move
    if (
        fighter.state is ATTACK
        and move
        and not (move.shot_speed or move.parry)
        and 0 <= fighter.clock - move.startup < move.active
    ):
        return place(move.box, fighter.x, fighter.y, fighter.facing)
    return None


def projectile_box(shot: Projectile) -> Rect:
    return place(shot.move.box, shot.x, 0, shot.facing)


def hurt_boxes(fighter: Fighter) -> list[Rect]:
    """The body, then any outstretched limb. Empty while the fighter cannot be hit."""
    move, rules = fighter.move, fighter.rules
    half = fighter.kit.width * PIXEL // 2
    if fighter.juggles:
        return [
            (fighter.x - half, fighter.x + half, fighter.y, fighter.y + fighter.kit.crouch_height * PIXEL)
        ]
    if fighter.state >= LAUNCHED or (move and fighter.clock < move.invulnerable):
        return []
    height = (fighter.kit.crouch_height if fighter.crouching else fighter.kit.height) * PIXEL
    if move and move.height and fighter.clock < move.startup + move.active:
        height = move.height * PIXEL
    bottom = fighter.y + rules.tucked_legs if fighter.y else 0
    boxes = [(fighter.x - half, fighter.x + half, bottom, fighter.y + height)]
    outstretched = move and move.startup <= fighter.clock < move.frames - rules.limb_safe_frames
    if (
        move
        and outstretched
        and not (move.shot_speed or move.parry or move.disjointed or move.guard in HOLDS)
    ):
        boxes.append(place(move.box, fighter.x - rules.limb_tip * fighter.facing, fighter.y, fighter.facing))
    return boxes


def push_box(fighter: Fighter) -> Rect:
    half = fighter.kit.width * PIXEL // 2
    return fighter.x - half, fighter.x + half, fighter.y, fighter.y + fighter.rules.push_box_top
