"""Reads the drawing in a level file."""

from collections import Counter
from typing import NamedTuple

from game.assault.rules.ruleset import Ruleset
from game.errors import BadInput

from .model import MAX_SIDE, Sign

_WORD_SIGNS = str.maketrans("", "", Sign.BARREL + Sign.CRATE + Sign.DOOR)  # "100%" is a title


class Line(NamedTuple):
    number: int
    column: int
    text: str

    def error(self, message: str, index: int = 0) -> BadInput:
        return BadInput(f"line {self.number}, column {self.column + index}: {message}")


def all_signs(ruleset: Ruleset) -> set[str]:
    return {*Sign, *ruleset.enemy_signs}


def looks_like_map(text: str) -> bool:
    """Whether at least half of `text` is floor, wall or pit."""
    marks = "".join(text.split())
    return 2 * sum(map(marks.count, ".Xx~#%")) >= len(marks)


def drawing_start(lines: list[Line], ruleset: Ruleset) -> int:
    """The index of the drawing's top row, which may be all letters, like a title."""
    signs = all_signs(ruleset)
    drawn = [index for index, line in enumerate(lines) if looks_like_map(line.text)]
    drawn = drawn or [index for index, line in enumerate(lines) if set(line.text.upper()) <= signs][-1:]
    if not drawn:
        raise BadInput("line 1, column 1: there is no drawing (rows of . for floor, X for wall, P, E)")
    start = drawn[0]
    while start and _is_row(lines[start - 1].text, len(lines[start].text), signs):
        start -= 1
    return start


def _is_row(text: str, width: int, signs: set[str]) -> bool:
    unknown = sum(sign not in signs for sign in text.upper())
    if " " in text:
        return False
    if text.translate(_WORD_SIGNS).isalnum():
        return len(text) == width and not unknown
    return unknown == 0 or (unknown == 1 and len(text) == width)


def read_rows(lines: list[Line], ruleset: Ruleset) -> tuple[str, ...]:
    too_big = f"a board is at most {MAX_SIDE}×{MAX_SIDE} tiles"
    if len(lines) > MAX_SIDE:
        raise lines[MAX_SIDE].error(f"{too_big}, and this one has {len(lines)} rows")
    signs = all_signs(ruleset)
    width = Counter(len(line.text) for line in lines).most_common(1)[0][0]
    for line in lines:
        for index, sign in enumerate(line.text[:MAX_SIDE]):
            if sign.upper() not in signs:
                known = " ".join([*Sign, *(sign for sign in ruleset.enemy_signs if sign.isalpha())])
                raise line.error(f"unknown sign {sign!r}; use a digit or one of {known}", index)
        if len(line.text) > MAX_SIDE:
            raise line.error(f"{too_big}, and this row has {len(line.text)}", MAX_SIDE)
    for line in lines:
        if len(line.text) != width:
            message = f"rows of unequal length: this one has {len(line.text)} tiles, others have {width}"
            raise line.error(message, min(width, len(line.text)))
    return tuple(line.text.upper() for line in lines)
