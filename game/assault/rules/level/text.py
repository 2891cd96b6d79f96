"""A level's text form: the paper's drawing, with optional `key: value` settings."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from game.errors import BadInput

from ..book import shipped_book
from .model import MAX_ENEMIES, MAX_SIDE, MAX_WAVES, Level, Objective, Setting, Sign, enemy_signs

MAX_NUMBER = 3600
MAX_TEXT = 200
MAX_HINTS = 20

_SETTING = re.compile(r"([^\W\d][\w -]{0,30}?)\s*[:=]\s*(.*)")
_COMMENT = re.compile(r"#(\s|$)|//|[-=_]{3,}$")
_WAVE_PART = re.compile(r"(?:([0-9]{1,6})\s*[x×]?\s*)?([^\W\d]\w*)|[^\s,]+")


class _Line(NamedTuple):
    number: int
    column: int
    text: str

    def error(self, message: str, index: int = 0) -> BadInput:
        return BadInput(f"line {self.number}, column {self.column + index}: {message}")


def parse(text: str) -> Level:
    """Read a level, playable or not. Raises BadInput with the line and column of a mistake."""
    settings: list[_Line] = []
    others: list[_Line] = []
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = _Line(number, len(raw) - len(raw.lstrip()) + 1, raw.strip())
        if line.text and not _COMMENT.match(line.text):
            (settings if _is_setting(line, first=not settings and not others) else others).append(line)
    start = _drawing_start(others)
    title, drawing = others[:start], others[start:]
    fields: dict[str, Any] = {"name": _words(title[0].text[:MAX_TEXT])} if title else {}
    origins = tuple((line.number, line.column) for line in drawing)
    return Level(_rows(drawing), origins=origins, **(fields | _fields(settings)))


def to_text(level: Level) -> str:
    """The text that `parse` reads back as `level`. Settings at their defaults are left out."""
    default = Level(level.rows)
    lines = [
        f"{key}: {getattr(level, _field(key))}"
        for key in _SINGLE
        if getattr(level, _field(key)) != getattr(default, _field(key))
    ]
    lines += [f"wave: {wave_text(wave)}" for wave in level.waves]
    lines += [f"hint: {hint}" for hint in level.hints]
    header = [" ".join(line.split()) for line in lines]
    return "\n".join([*header, "", *level.rows] if header else level.rows) + "\n"


def parse_wave(text: str) -> tuple[str, ...]:
    """Read "2 rushers, gunner" or "R R G". Raises BadInput."""
    classes = shipped_book().classes
    names = {sign.lower(): kind for sign, kind in enemy_signs().items() if sign.isalpha()}
    names |= {kind + ending: kind for kind in classes for ending in ("", "s")}
    wave: list[str] = []
    for part in _WAVE_PART.finditer(text.lower()):
        if part[2] == "and":
            continue
        if part[2] not in names:
            raise BadInput(f"unknown class {part[0][:20]!r}; choose from {', '.join(classes)}")
        count = int(part[1] or 1)
        if len(wave) + count > MAX_ENEMIES:
            raise BadInput(f"a wave holds at most {MAX_ENEMIES} enemies")
        wave += [names[part[2]]] * count
    if not wave:
        raise BadInput("a wave needs enemies, such as: 2 rushers, gunner")
    return tuple(wave)


def wave_text(wave: Iterable[str]) -> str:
    runs = [(kind, len(list(run))) for kind, run in groupby(wave)]
    return ", ".join(kind if count == 1 else f"{count} {kind}s" for kind, count in runs)


def _words(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise BadInput(f"the text is longer than {MAX_TEXT} characters")
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()


def _choice(choices: type[StrEnum]) -> Callable[[str], StrEnum]:
    def read(text: str) -> StrEnum:
        if text.lower() not in list(choices):
            raise BadInput(f"{text[:20]!r} is not one of {', '.join(choices)}")
        return choices(text.lower())

    return read


def _number(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,6}", text) or not least <= int(text) <= MAX_NUMBER:
            raise BadInput(f"{text[:20]!r} is not a whole number from {least} to {MAX_NUMBER}")
        return int(text)

    return read


_SINGLE: dict[str, Callable[[str], object]] = {
    "name": _words,
    "brief": _words,
    "objective": _choice(Objective),
    "setting": _choice(Setting),
    "wave seconds": _number(1),
    "hold seconds": _number(1),
    "par seconds": _number(1),
    "par damage": _number(0),
}
_REPEATED: dict[str, tuple[Callable[[str], object], int]] = {
    "wave": (parse_wave, MAX_WAVES),
    "hint": (_words, MAX_HINTS),
}
_KEYS = [*_SINGLE, *_REPEATED]


def _field(key: str) -> str:
    return key.replace(" ", "_")


def _key(written: str) -> str:
    """Fold "Par_Seconds" and "Wave 2" to their plain spelling."""
    return " ".join(re.split(r"[\s_-]+", written.lower())).rstrip("0123456789 ")


def _is_setting(line: _Line, first: bool) -> bool:
    match = _SETTING.fullmatch(line.text)
    if not match or (_looks_drawn(line.text) and " " not in line.text):
        return False
    # "Level 1: the yard" on top is a title, but "objectve: hold" is a slip worth a message.
    return not first or bool(get_close_matches(_key(match[1]), _KEYS, cutoff=0.75))


def _fields(lines: list[_Line]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for line in lines:
        match = _SETTING.fullmatch(line.text)
        assert match
        key = _key(match[1])
        if key not in _KEYS:
            raise line.error(f"unknown setting {match[1]!r}; choose from {', '.join(_KEYS)}")
        try:
            _store(fields, key, match[2])
        except BadInput as error:
            raise line.error(f"{key}: {error}", match.start(2)) from None
    return fields


def _store(fields: dict[str, Any], key: str, value: str) -> None:
    if key in _REPEATED:
        read, limit = _REPEATED[key]
        earlier = fields.get(key + "s", ())
        if len(earlier) == limit:
            raise BadInput(f"a level has at most {limit} {key}s")
        fields[key + "s"] = (*earlier, read(value))
    elif _field(key) in fields:
        raise BadInput("it is set twice")
    else:
        fields[_field(key)] = _SINGLE[key](value)


def _signs() -> set[str]:
    return {*Sign, *enemy_signs()}


def _looks_drawn(text: str) -> bool:
    marks = "".join(text.split())
    return 2 * sum(map(marks.count, ".Xx~#")) >= len(marks)


def _drawing_start(lines: list[_Line]) -> int:
    """Tell the title from the drawing, whose top rows may be crowded with letters."""
    signs = _signs()
    drawn = [index for index, line in enumerate(lines) if _looks_drawn(line.text)]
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


def _rows(lines: list[_Line]) -> tuple[str, ...]:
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
