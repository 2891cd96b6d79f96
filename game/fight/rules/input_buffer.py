"""Buffers button presses, and recognises double taps and stick motions."""

from . import buttons as b
from .state import Fighter

_HEADINGS = (0, -1, 1, 0)  # by the left and right bits: both together is neutral


def read_buttons(fighter: Fighter, held: b.Buttons, frame: int) -> None:
    """Note a change of buttons."""
    pressed, rules = held & ~fighter.held, fighter.rules
    if (held ^ fighter.held) & b.DIRECTIONS:
        fighter.heading = _HEADINGS[held & b.SIDEWAYS]
        fighter.stick = (*fighter.stick[1 - rules.stick_memory :], (held & b.DIRECTIONS, frame))
        if _double_tapped(fighter, len(fighter.stick) - 1):
            fighter.buffered_dash = fighter.heading
            fighter.buffer_left = rules.buffer_frames
    fighter.held = held
    if pressed & b.ATTACKS:
        motion = _motion(fighter, frame) if pressed & b.PUNCHES and fighter.motions else 0
        fighter.buffered = pressed & b.ATTACKS | motion
        fighter.buffered_with = held & (b.BLOCK if motion else b.BLOCK | b.DIRECTIONS)
        fighter.buffer_left = rules.buffer_frames


def clear_buffer(fighter: Fighter) -> None:
    fighter.buffered = fighter.buffered_dash = fighter.buffer_left = 0


def holds_down(fighter: Fighter) -> bool:
    return fighter.held & (b.UP | b.DOWN) == b.DOWN


def pressed_towards(fighter: Fighter) -> str:
    """The direction that went with the buffered press: "down", "forward", "back" or ""."""
    held = fighter.buffered_with
    if held & (b.UP | b.DOWN) == b.DOWN:
        return "down"
    return ("", "forward", "back")[_HEADINGS[held & b.SIDEWAYS] * fighter.facing]


def _double_tapped(fighter: Fighter, index: int) -> bool:
    """Whether that entry of the stick's history is the second tap of a dash."""
    if index < 2:
        return False
    (first, began), (between, _), (second, again) = fighter.stick[index - 2 : index + 1]
    in_time = again - began <= fighter.rules.double_tap_frames
    return first == second and first in (b.LEFT, b.RIGHT) and not between and in_time


def _motion(fighter: Fighter, frame: int) -> b.Buttons:
    """The buttons that the stick's recent path stands for."""
    forward = b.RIGHT if fighter.facing > 0 else b.LEFT
    quarter_circle = (b.DOWN, b.DOWN | forward, forward)
    if _start_of(fighter, quarter_circle * 2, frame) is not None:
        return b.SUPER | b.FIREBALL
    # Walking in and throwing a fireball traces the special too, but begins with a walk and ends on forward.
    start = _start_of(fighter, (forward, b.DOWN, b.DOWN | forward), frame)
    if start is not None and (fighter.held & b.DOWN or _single_tap(fighter, start)):
        return b.SPECIAL
    return 0 if _start_of(fighter, quarter_circle, frame) is None else b.FIREBALL


def _single_tap(fighter: Fighter, index: int) -> bool:
    """Whether that entry of the stick's history was neither a walk nor a dash."""
    (_, began), (_, ended) = fighter.stick[index : index + 2]
    return ended - began <= fighter.rules.special_tap_frames and not _double_tapped(fighter, index)


def _start_of(fighter: Fighter, path: tuple[int, ...], frame: int) -> int | None:
    """The index at which the stick began `path`, if it has just traced it. Stray directions are forgiven."""
    rules = fighter.rules
    earliest = frame - rules.motion_step_frames * len(path)
    left, ended = len(path), frame
    for index in reversed(range(len(fighter.stick))):
        directions, began = fighter.stick[index]
        if ended < earliest or (left == len(path) and frame - began > rules.motion_finish_frames):
            break
        if directions == path[left - 1]:
            left -= 1
            if not left:
                return index
        ended = began
    return None
