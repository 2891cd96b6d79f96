"""A level's text form: the paper's drawing, with optional `key: value` settings."""

import re
from typing import Any

from .model import Level
from .parse_map import Line, drawing_start, read_rows
from .parse_settings import (
    MAX_TEXT,
    is_setting,
    plain_text,
    read_settings,
    refuse_missing_colon,
    setting_lines,
)

_COMMENT = re.compile(r"#(\s|$)|//|[-=_]{3,}$")
_ESCAPE = "\x1b"


def parse(text: str) -> Level:
    """Read a level, playable or not. Raises BadInput with the line and column of a mistake."""
    settings: list[Line] = []
    others: list[Line] = []
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = Line(number, len(raw) - len(raw.lstrip()) + 1, raw.strip())
        if _ESCAPE in line.text:  # a coloured top row would pass for a title
            raise line.error("terminal colour codes; save it as plain text", line.text.index(_ESCAPE))
        if line.text and not _COMMENT.match(line.text):
            (settings if is_setting(line, first=not settings and not others) else others).append(line)
    start = drawing_start(others)
    title, drawing = others[:start], others[start:]
    for line in title:
        refuse_missing_colon(line)
    fields: dict[str, Any] = {"name": plain_text(title[0].text[:MAX_TEXT])} if title else {}
    origins = tuple((line.number, line.column) for line in drawing)
    return Level(read_rows(drawing), origins=origins, **(fields | read_settings(settings)))


def to_text(level: Level) -> str:
    """The text that `parse` reads back as `level`. Settings at their defaults are left out."""
    header = setting_lines(level)
    return "\n".join([*header, "", *level.rows] if header else level.rows) + "\n"
