"""Counts what a player does most in a few kinds of moment, to describe a ghost in words."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from .. import choices as c
from ..choices import Choice
from ..observation import Aftermath, Window
from .examples import Examples, column
from .inputs import CARRY_ON, HELD, INDEX, OPTIONS

LEAST_COUNT = 3


class Occasion(StrEnum):
    NEAR = auto()
    FAR = auto()
    AIR = auto()
    CHAIN = auto()
    CANCEL = auto()
    BLOCKED = auto()
    GET_UP = auto()


class Tendency(NamedTuple):
    """The player made `choice` on `times` of `total` such occasions."""

    occasion: Occasion
    choice: Choice
    times: int
    total: int


def tendencies(examples: Examples) -> Iterator[Tendency]:
    options, window, far = examples["option"], column(examples, "window"), column(examples, "far")
    started, after_a_hit = options < INDEX[HELD[0]], column(examples, "aftermath") == Aftermath.LANDED_A_HIT
    blocked = column(examples, "first chance after blocking") == 1
    occasions = {
        Occasion.NEAR: started & (far == 0),
        Occasion.FAR: started & (far == 1),
        Occasion.AIR: started & (window == Window.AIR),
        Occasion.CHAIN: after_a_hit & (window == Window.CHAIN),
        Occasion.CANCEL: after_a_hit & (window == Window.CANCEL),
        Occasion.BLOCKED: blocked,
        Occasion.GET_UP: window == Window.GET_UP,
    }
    for occasion, rows in occasions.items():
        for option, count in Counter(options[rows].tolist()).most_common(1):
            if count >= LEAST_COUNT:
                choice = c.WAIT if OPTIONS[option] is CARRY_ON else OPTIONS[option]
                yield Tendency(occasion, choice, count, int(rows.sum()))
