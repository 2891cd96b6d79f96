"""Reads and edits a TOML file one line at a time, so that a typo costs one setting and stays where it is."""

import io
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

MAX_LINE_LENGTH = 500
TABLE = object()  # the value of a line that opens a table


class Entry(NamedTuple):
    line: int  # from 1
    key: str  # dotted, such as "player1.keys.up"; empty if the line is not `name = value`
    value: Any
    inline: tuple[str, ...] = ()  # the keys that lead to it inside the line's inline table


def entries(text: str) -> Iterator[Entry]:
    table = ""
    for number, line in enumerate(_lines(text), 1):
        code = line.partition("#")[0].strip()
        if code.startswith("["):
            table = code.strip("[]") + "."
            yield Entry(number, _dotted(table[:-1]), TABLE)
        elif "=" in code and len(line) <= MAX_LINE_LENGTH:
            name, _, written = line.partition("=")
            yield from _flatten(Entry(number, _dotted(table + name), _value(written.strip())))
        elif code:
            yield Entry(number, "", None)


def with_value(text: str, key: str, value: Any) -> str:
    """`text` with `value` on the line of `key`, which is added if need be. Comments stay."""
    import tomlkit

    lines, found = _lines(text), list(entries(text))
    newline = "\r\n" if "\r\n" in text else "\n"
    table, _, name = key.rpartition(".")
    written = tomlkit.item(value).as_string()
    if entry := next((each for each in found if each.key == key and each.value is not TABLE), None):
        lines[entry.line - 1] = _replace_value(lines[entry.line - 1], entry.inline, value)
    elif heading := next((each.line for each in found if (each.key, each.value) == (table, TABLE)), 0):
        lines[heading - 1] = f"{lines[heading - 1].rstrip()}{newline}{name} = {written}{newline}"
    elif table and not any(each.key.startswith(f"{table}.") for each in found):
        lines.append(f"{newline}[{table}]{newline}{name} = {written}{newline}")
    else:
        lines.insert(0, f"{key} = {written}{newline}")
    return "".join(lines)


def plain(name: str) -> str:
    """A name however it was typed: "Left Shift" is left_shift."""
    return "_".join(name.lower().replace("-", " ").split())


def _lines(text: str) -> list[str]:
    return list(io.StringIO(text, newline=""))  # splits at LF, CRLF or CR, and keeps them


def _dotted(name: str) -> str:
    return ".".join(plain(part).strip("\"'") for part in name.split("."))


def _value(written: str) -> Any:
    """What TOML makes of it; failing that, such as for True or a word with no quotes, the text itself."""
    try:
        return tomllib.loads(f"value = {written}")["value"]
    except (ValueError, RecursionError):
        return written.partition("#")[0].strip()


def _flatten(entry: Entry) -> Iterator[Entry]:
    if isinstance(entry.value, dict) and entry.value:
        for name, inner in entry.value.items():
            yield from _flatten(Entry(entry.line, f"{entry.key}.{plain(name)}", inner, (*entry.inline, name)))
    else:
        yield entry


def _replace_value(line: str, inline: tuple[str, ...], value: Any) -> str:
    import tomlkit

    name, _, rest = line.rstrip().partition("=")
    ending = line[len(line.rstrip()) :]
    try:
        document = tomlkit.parse(f"value ={rest}")
    except ValueError:  # not TOML, such as `off`, so only its comment is kept
        document = tomlkit.parse("value = 0")
        ending = (f"  #{rest.partition('#')[2]}" if "#" in rest else "") + ending
    table: Any = document
    *outer, last = "value", *inline
    for key in outer:
        table = table[key]
    table[last] = value
    return name + document.as_string().removeprefix("value ") + ending
