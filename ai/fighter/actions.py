"""What a bot or agent can ask its fighter to do."""

from enum import IntEnum


class Action(IntEnum):
    """A walk or a block lasts one frame: repeat it to hold it. An impossible action is ignored.

    CROUCH lasts, through attacks and blocks, until STAND, a walk, a dash or a jump.
    """

    FAST_PUNCH = 1
    STRONG_PUNCH = 2
    FAST_KICK = 3
    STRONG_KICK = 4
    APPROACH = 5
    RETREAT = 6
    JUMP = 7
    JUMP_IN = 8
    JUMP_AWAY = 9
    FIREBALL = 10
    BLOCK = 11
    CROUCH = 12
    STAND = 13
    THROW = 14  # also escapes one
    SPECIAL = 15
    SUPER = 16
    DASH_IN = 17
    DASH_BACK = 18
    # Not every fighter has these: `Observation.possible` says which would work now.
    OVERHEAD = 19
    LUNGE = 20
    BACK_THROW = 21
    PARRY = 22
    CHARGED_FIREBALL = 23
    FORWARD_SPECIAL = 24
    DOWN_SPECIAL = 25
    SPECIAL_EX = 26
    FORWARD_SPECIAL_EX = 27
    DOWN_SPECIAL_EX = 28
    AIR_SPECIAL = 29
    FOLLOW_UP = 30
    HIGH_FINISH = 31
    LOW_FINISH = 32
    AIR_DASH = 33
    RISE_EARLY = 34


BASIC_ACTIONS = tuple(Action)[:18]  # which every fighter has
PAPER_ACTIONS = tuple(Action)[:13]
NORMALS = tuple(Action)[:4]
