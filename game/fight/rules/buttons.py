"""A frame's input: one bit for each button held. A tap shorter than a frame is held for that frame."""

Buttons = int

LEFT = 1 << 0
RIGHT = 1 << 1
UP = 1 << 2
DOWN = 1 << 3
FAST_PUNCH = 1 << 4
STRONG_PUNCH = 1 << 5
FAST_KICK = 1 << 6
STRONG_KICK = 1 << 7
FIREBALL = 1 << 8
BLOCK = 1 << 9
THROW = 1 << 10
SPECIAL = 1 << 11
SUPER = 1 << 12

SIDEWAYS = LEFT | RIGHT
DIRECTIONS = SIDEWAYS | UP | DOWN
PUNCHES = FAST_PUNCH | STRONG_PUNCH
NORMALS = PUNCHES | FAST_KICK | STRONG_KICK
ATTACKS = NORMALS | FIREBALL | THROW | SPECIAL | SUPER

BY_NAME = {
    "left": LEFT,
    "right": RIGHT,
    "up": UP,
    "down": DOWN,
    "fast_punch": FAST_PUNCH,
    "strong_punch": STRONG_PUNCH,
    "fast_kick": FAST_KICK,
    "strong_kick": STRONG_KICK,
    "fireball": FIREBALL,
    "block": BLOCK,
    "throw": THROW,
    "special": SPECIAL,
    "super": SUPER,
}


def mirrored(buttons: Buttons) -> Buttons:
    """The same buttons with left and right exchanged."""
    return buttons & ~SIDEWAYS | (buttons & LEFT) << 1 | (buttons & RIGHT) >> 1
