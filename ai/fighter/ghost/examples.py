"""A player's decisions, as rows to learn from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..choices import Choice
from ..observation import Observation, Window
from .inputs import CARRY_ON, COLUMNS, INDEX, History

THINNING = 2  # most frames only carry on, so one in this many of those is kept, and weighs as many


def row_type(columns: int) -> np.dtype[np.void]:
    return np.dtype([("numbers", "<f2", (columns,)), ("possible", "<u8"), ("option", "u1"), ("weight", "u1")])


ROW = row_type(len(COLUMNS))
Examples = NDArray[np.void]  # of ROW


class Demonstration(NamedTuple):
    """What a player did with a chance to act.

    There is one for each free frame on the ground or in the air, but only one for a chain, a cancel or lying
    down, and one for getting up: its last frame, with what was done on the next. To do nothing is WAIT.
    """

    seen: Observation
    choice: Choice


def examples_of(rounds: Iterable[Sequence[Demonstration]], rng: np.random.Generator) -> Examples:
    rows = []
    for demonstrations in rounds:
        history = History()
        kept = rng.integers(THINNING, size=len(demonstrations)) == 0
        for (seen, choice), keep in zip(demonstrations, kept.tolist(), strict=True):
            history.look(seen)
            possible = history.possible(seen)
            option = choice if possible >> INDEX[choice] & 1 else CARRY_ON
            thinned = option is CARRY_ON and seen.window in (Window.GROUND, Window.AIR)
            if (keep or not thinned) and possible >> INDEX[option] & 1:
                rows.append((history.numbers(seen), possible, INDEX[option], THINNING if thinned else 1))
            history.note(option, seen)
    return np.array(rows, ROW)


def column(examples: Examples, name: str) -> NDArray[np.float16]:
    numbers: NDArray[np.float16] = examples["numbers"]
    return numbers[:, [*COLUMNS].index(name)]
