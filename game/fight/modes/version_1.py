"""Reads what version 1 of a profile holds of Fight, when ranks had another scale and values were tables."""

from contextlib import suppress

import numpy as np
from msgspec import Struct

from ai.adaptive import Corrections, ValueTable
from game.content import Content
from game.fight.cpu.decision_log import Rank
from game.fight.cpu.players import baseline_table
from game.saves import Profile

# The levels at which the same players settle on each scale.
# Between the ends are the expert, regular and novice bots.
OLD_LEVELS, NEW_LEVELS = (1, 4.5, 7.2, 9.8, 13), (3, 5.2, 7.3, 9.7, 13)
BELTS = {"Yellow": 9.2, "Orange": 7.6, "Green": 6.5, "Blue": 5.4, "Brown": 4.4, "Black": 3.6}
LARGEST_CORRECTION = 1.0  # life points; a table's rows were far noisier than corrections are


class _Record(Struct):
    """The fields of the three records."""

    level: Rank | None = None
    rank: Rank | None = None
    held: Rank | None = None  # the rating that the belt was read from


def starting_level(profile: Profile) -> float | None:
    return _rescaled(profile.get("fight.start", _Record).level)


def level(profile: Profile) -> float | None:
    return _rescaled(profile.get("learned.fight.level", _Record).rank)


def rating_and_belt(profile: Profile) -> tuple[float | None, str]:
    record = profile.get("fight.rating", _Record)
    earned = [name for name, mark in BELTS.items() if record.held and record.held <= mark]
    return _rescaled(record.rank), earned[-1] if earned else ""


def corrections(content: Content, profile: Profile, fighter: str) -> Corrections:
    """The rows that the table fighter had learned, less the values that it was shipped with."""
    rows = {}
    with suppress(ValueError):  # without them it is still a whole opponent
        learned = ValueTable.from_bytes(profile.learned(fighter) or b"")
        shipped = baseline_table(content, fighter)
        for state in learned.states():
            change = np.subtract(learned.row(state).best, shipped.row(state).best)
            change = (change - np.median(change)).clip(-LARGEST_CORRECTION, LARGEST_CORRECTION)
            rows[state] = {choice: value for choice, value in enumerate(change.tolist()) if value}
    return Corrections(rows)


def _rescaled(level: float | None) -> float | None:
    return level and float(np.interp(level, OLD_LEVELS, NEW_LEVELS))
