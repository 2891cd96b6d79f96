"""The settings file as lines of TOML.

It is read a line at a time, so that one slip costs one setting and not all of them, and is changed a
value at a time, so that the player's own comments stay.
"""

import io
import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

MAX_LINE_LENGTH = 500

_TABLE = re.compile(r"\s*\[([^\]]+)\]\s*(#.*)?")
_SETTING = re.compile(r"""([^=#]+)=\s*+("(?:\\.|[^"\\])*"|'[^']*'|[^#]*?)\s*(#.*)?""")


class Entry(NamedTuple):
    line: int  # from 1
    key: str  # dotted, such as "player1.keys.up"; empty if the line is not `name = value`
    value: Any


def entries(text: str) -> Iterator[Entry]:
    for number, (_, key, match) in enumerate(_lines(text), 1):
        if key is not None:
            yield from _flatten(number, key, _value(match[2]) if match else None)


def with_values(text: str, values: dict[str, Any]) -> str:
    """`text` with these values on their own lines. Those that need no table go on top if they have none."""
    missing = dict(values)
    lines = []
    for line, key, match in _lines(text):
        if match and key in missing:
            line = line[: match.start(2)] + as_toml(missing.pop(key)) + line[match.end(2) :]
        lines.append(line)
    ending = "\r\n" if "\r\n" in text else "\n"
    on_top = [f"{key} = {as_toml(value)}{ending}" for key, value in missing.items() if "." not in key]
    return "".join(on_top + lines)


def as_toml(value: Any) -> str:
    import tomli_w

    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")


def plain(name: str) -> str:
    """A name however it was typed: "Left Shift" is left_shift."""
    return "_".join(name.lower().replace("-", " ").split())


def _lines(text: str) -> Iterator[tuple[str, str | None, re.Match[str] | None]]:
    """Each line, its key (None if it needs none), and where its value is."""
    table = ""
    for line in io.StringIO(text, newline=""):  # splits at LF, CRLF or CR, and keeps them
        if not line.partition("#")[0].strip():
            yield line, None, None
        elif len(line) > MAX_LINE_LENGTH:
            yield line, "", None
        elif heading := _TABLE.fullmatch(line.rstrip()):
            table = heading[1] + "."
            yield line, None, None
        elif setting := _SETTING.fullmatch(line.rstrip()):
            yield (
                line,
                ".".join(plain(part).strip("\"'") for part in (table + setting[1]).split(".")),
                setting,
            )
        else:
            yield line, "", None


def _value(written: str) -> Any:
    """What TOML makes of it; failing that, such as for True or a word with no quotes, the text itself."""
    try:
        return tomllib.loads(f"value = {written}")["value"]
    except (ValueError, RecursionError):
        return written


def _flatten(line: int, key: str, value: Any) -> Iterator[Entry]:
    if isinstance(value, dict) and value:
        for name, inner in value.items():
            yield from _flatten(line, f"{key}.{plain(name)}", inner)
    else:
        yield Entry(line, key, value)
