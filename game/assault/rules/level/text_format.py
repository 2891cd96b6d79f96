"""Reads and writes a level's text: a drawing, with an optional title, `key: value` settings and comments."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from game.assault.rules.ruleset import Ruleset
from game.errors import BadInput

from .model import Level
from .parse_map import Line, drawing_start, read_rows
from .parse_settings import KEYS, MAX_TEXT, is_setting, key_of, plain_text, read_settings, setting_lines
from .parse_title import check_not_a_row, check_not_a_setting

_COMMENT = re.compile(r"#(\s|$)|//|[-=_]{3,}$")
_ESCAPE = "\x1b"


class _Sections(NamedTuple):
    heading: list[Line]  # the title, and any notes under it
    settings: list[Line]
    drawing: list[Line]


def parse(text: str, ruleset: Ruleset) -> Level:
    """Read a level, playable or not. Raises BadInput with the line and column of a mistake."""
    heading, settings, drawing = _split(text, ruleset)
    for line in heading:
        check_not_a_setting(
            line, is_title=line == min(heading[0], *settings[:1], drawing[0]), ruleset=ruleset
        )
        if not any(line.number < setting.number < drawing[0].number for setting in settings):
            check_not_a_row(line, len(drawing[0].text), ruleset)
    fields: dict[str, Any] = {"name": plain_text(heading[0].text[:MAX_TEXT])} if heading else {}
    origins = tuple((line.number, line.column) for line in drawing)
    return Level(
        read_rows(drawing, ruleset), ruleset, origins=origins, **(fields | read_settings(settings, ruleset))
    )


def _split(text: str, ruleset: Ruleset) -> _Sections:
    settings: list[Line] = []
    others: list[Line] = []
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = Line(number, len(raw) - len(raw.lstrip()) + 1, raw.strip())
        if _ESCAPE in line.text:  # a coloured top row would pass for a title
            raise line.error("terminal colour codes; save it as plain text", line.text.index(_ESCAPE))
        if line.text and not _COMMENT.match(line.text):
            (settings if is_setting(line, first=not settings and not others) else others).append(line)
    start = drawing_start(others, ruleset)
    return _Sections(others[:start], settings, others[start:])


def to_text(level: Level) -> str:
    """The text that `parse` reads back as `level`. Settings at their defaults are left out."""
    default = Level(level.rows, level.ruleset)
    changed = [key for key in KEYS if setting_lines(level, key) != setting_lines(default, key)]
    header = [line for key in changed for line in setting_lines(level, key)]
    return "\n".join([*header, "", *level.rows] if header else level.rows) + "\n"


def update_text(text: str, level: Level) -> str:
    """Change a level's `text` so that it reads as `level`. Its comments, title and layout are kept."""
    updated = _replace_lines(text, level)
    with suppress(BadInput):
        if parse(updated, level.ruleset) == level:
            return updated
    # A title such as "BOSS" can pass for a row of the resized board, so it becomes a comment.
    lines = text.removeprefix("\ufeff").splitlines(keepends=True)
    for line in _split(text, level.ruleset).heading:
        lines[line.number - 1] = "# " + lines[line.number - 1]
    return _replace_lines("".join(lines), level)


def _replace_lines(text: str, level: Level) -> str:
    old, (_, settings, drawing) = parse(text, level.ruleset), _split(text, level.ruleset)
    # What takes the place of each line, by its number.
    output = {number: [raw] for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1)}

    def put(places: list[Line], lines: list[str]) -> None:
        for index, place in enumerate(places):
            taken = lines[index:] if place is places[-1] else lines[index : index + 1]
            output[place.number] = [" " * (place.column - 1) + line for line in taken]

    if level.rows != old.rows:
        put(drawing, list(level.rows))
    added: list[str] = []
    for key in KEYS:
        if (lines := setting_lines(level, key)) != setting_lines(old, key):
            places = [line for line in settings if key_of(line) == key]
            put(places, lines)
            added += [] if places else lines
    if settings:
        output[settings[-1].number] += added
    elif added:
        output[drawing[0].number][:0] = [*added, ""]
    newline = "\r\n" if "\r\n" in text else "\n"
    return "".join(line + newline for lines in output.values() for line in lines)
