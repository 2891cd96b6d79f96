"""Reading the drawing in a level file."""

from collections import Counter
from typing import NamedTuple

from game.errors import BadInput

from .model import MAX_SIDE, Sign, enemy_signs


class Line(NamedTuple):
    number: int
    column: int
    text: str

    def error(self, message: str, index: int = 0) -> BadInput:
        return BadInput(f"line {self.number}, column {self.column + index}: {message}")


def _signs() -> set[str]:
    return {*Sign, *enemy_signs()}


def looks_drawn(text: str) -> bool:
    marks = "".join(text.split())
    return 2 * sum(map(marks.count, ".Xx~#")) >= len(marks)


def drawing_start(lines: list[Line]) -> int:
    """Tell the title from the drawing, whose top rows may be crowded with letters."""
    signs = _signs()
    drawn = [index for index, line in enumerate(lines) if looks_drawn(line.text)]
    drawn = drawn or [index for index, line in enumerate(lines) if set(line.text.upper()) <= signs][-1:]
    if not drawn:
        raise BadInput("line 1, column 1: there is no drawing (rows of . for floor, X for wall, P, E)")
    start = drawn[0]
    while start and _continues(lines[start - 1].text, len(lines[start].text), signs):
        start -= 1
    return start


def _continues(text: str, width: int, signs: set[str]) -> bool:
    strange = sum(sign not in signs for sign in text.upper())
    if " " in text:
        return False
    if text.isalnum():
        return len(text) == width and not strange
    return strange == 0 or (strange == 1 and len(text) == width)


def read_rows(lines: list[Line]) -> tuple[str, ...]:
    too_big = f"a board is at most {MAX_SIDE}×{MAX_SIDE} tiles"
    if len(lines) > MAX_SIDE:
        raise lines[MAX_SIDE].error(f"{too_big}, and this one has {len(lines)} rows")
    signs = _signs()
    width = Counter(len(line.text) for line in lines).most_common(1)[0][0]
    for line in lines:
        for index, sign in enumerate(line.text[:MAX_SIDE]):
            if sign.upper() not in signs:
                known = " ".join([*Sign, *(sign for sign in enemy_signs() if sign.isalpha())])
                raise line.error(f"unknown sign {sign!r}; use a digit or one of {known}", index)
        if len(line.text) > MAX_SIDE:
            raise line.error(f"{too_big}, and this row has {len(line.text)}", MAX_SIDE)
    for line in lines:
        if len(line.text) != width:
            message = f"rows of unequal length: this one has {len(line.text)} tiles, others have {width}"
            raise line.error(message, min(width, len(line.text)))
    return tuple(line.text.upper() for line in lines)
