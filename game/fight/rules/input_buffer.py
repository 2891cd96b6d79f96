"""From buttons to intentions: the press buffer, double taps and motions."""

from . import buttons as b
from .state import Fighter

BUFFER_FRAMES = 6
DOUBLE_TAP_FRAMES = 14  # from the first tap going down to the second
MOTION_FRAMES_PER_STEP = 7
STICK_MEMORY = 10  # changes of direction

_HEADINGS = (0, -1, 1, 0)  # by the left and right bits: both together is neutral


def read_buttons(fighter: Fighter, held: b.Buttons, frame: int) -> None:
    """Note a change of buttons."""
    pressed = held & ~fighter.held
    if (held ^ fighter.held) & b.DIRECTIONS:
        fighter.heading = _HEADINGS[held & b.SIDEWAYS]
        fighter.stick = (*fighter.stick[1 - STICK_MEMORY :], (held & b.DIRECTIONS, frame))
        if _double_tapped(fighter, frame):
            fighter.buffered_dash = fighter.heading
            fighter.buffer_left = BUFFER_FRAMES
    fighter.held = held
    if pressed & b.ATTACKS:
        fighter.buffered = pressed & b.ATTACKS | (_motion(fighter, frame) if pressed & b.PUNCHES else 0)
        fighter.buffer_left = BUFFER_FRAMES


def clear_buffer(fighter: Fighter) -> None:
    fighter.buffered = fighter.buffered_dash = fighter.buffer_left = 0


def holds_down(fighter: Fighter) -> bool:
    return fighter.held & (b.UP | b.DOWN) == b.DOWN


def _double_tapped(fighter: Fighter, frame: int) -> bool:
    if len(fighter.stick) < 3:
        return False
    (first, began), (between, _), (second, _) = fighter.stick[-3:]
    return (
        first == second and first in (b.LEFT, b.RIGHT) and not between and frame - began <= DOUBLE_TAP_FRAMES
    )


def _motion(fighter: Fighter, frame: int) -> b.Buttons:
    """The buttons that the stick's recent path stands for."""
    forward = b.RIGHT if fighter.facing > 0 else b.LEFT
    quarter_circle = (b.DOWN, b.DOWN | forward, forward)
    if _traced(fighter, quarter_circle * 2, frame):
        return b.SUPER | b.FIREBALL
    # Ending on forward tells a fireball thrown while walking in from the special's zig-zag.
    if fighter.held & b.DOWN and _traced(fighter, (forward, b.DOWN, b.DOWN | forward), frame):
        return b.SPECIAL
    return b.FIREBALL if _traced(fighter, quarter_circle, frame) else 0


def _traced(fighter: Fighter, path: tuple[int, ...], frame: int) -> bool:
    """Whether the stick just passed through `path` in order. Stray directions in between are forgiven."""
    earliest = frame - MOTION_FRAMES_PER_STEP * len(path)
    left, ended = len(path), frame
    for directions, began in reversed(fighter.stick):
        if ended < earliest:
            break
        if directions == path[left - 1]:
            left -= 1
            if not left:
                return True
        ended = began
    return False
