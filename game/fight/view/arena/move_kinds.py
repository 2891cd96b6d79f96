"""The kinds of move that look and sound alike."""

from game.fight.rules.frame_data import FOLLOW_UP_KEYS, MANA_MOVES, Guard, Move
from game.fight.rules.state import LIFE_POINT

HEAVY_BLOW = 4 * LIFE_POINT  # of a move's own damage


def is_special(move: Move) -> bool:
    """Whether it is more than a plain blow or throw."""
    return move.key in FOLLOW_UP_KEYS or any(word in move.key for word in MANA_MOVES)


def is_overhead(move: Move) -> bool:
    """Whether it beats a crouching block without a jump, and so needs a warning."""
    return move.guard is Guard.HIGH and not move.key.startswith("air")
