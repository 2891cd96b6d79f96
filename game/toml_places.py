"""Finds where in a TOML file a mistake is. Neither tomllib nor msgspec keeps lines."""

import io
import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import inspect

from game.errors import did_you_mean

Keys = tuple[str | int, ...]  # the way to a value, such as ("layers", 2, "depth")

PLAIN_WORDS = {
    "Object contains unknown field": "there is no field",
    "Object missing required field": "it needs the field",
    "Invalid enum value": "there is no such choice as",
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    "Expected": "expected",
    "`": "'",
}


def walk(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Every number, text and switch in a table, with the way to it."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk(inner, (*keys, key))
    else:
        yield keys, value


def dotted(keys: Keys) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).removeprefix(".")


def line_of(text: str, keys: Keys) -> int:
    """The first line by which the file has a value at `keys`, or at as many of them as it has."""
    lines = text.split("\n")

    def depth(count: int) -> int:
        for end in range(count, len(lines) + 1):
            for closing in ("", "]"):  # for a list that goes on below
                with suppress(tomllib.TOMLDecodeError):
                    return _depth(tomllib.loads("\n".join([*lines[:end], closing])), keys)
        return 0

    return bisect_left(range(1, len(lines) + 1), depth(len(lines)), key=depth) + 1


def _depth(value: Any, keys: Keys) -> int:
    for depth, key in enumerate(keys):
        try:
            value = value[key]
        except (LookupError, TypeError):
            return depth
    return len(keys)


def explain_syntax(text: str, error: ValueError) -> str:
    """The place and cause of tomllib's error, in plain words if a value was written bare."""
    cause, _, place = str(error).removesuffix(")").rpartition(" (at ")
    if cause == "Invalid value" and (at := re.fullmatch(r"line (\d+), column (\d+)", place)):
        rest = text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :]
        if bare := re.match(r"“?(#?\w[^#,\]}”]*)", rest):
            words = bare[1].strip()[:40]
            if words.lower() in ("true", "false"):
                return f"{place}: write {words.lower()} in lower case"
            return f'{place}: text needs straight quotes round it, as in "{words}"'
    place = place.replace("end of document", f"line {len(io.StringIO(text).readlines())}")
    return f"{place}: this is not valid TOML: {cause}"


def explain(table: dict[str, Any], kind: Any, error: msgspec.ValidationError) -> tuple[str, Keys]:
    """The error in plain words, and the way to the value that caused it."""
    cause, _, path = str(error).partition(" - at `")
    keys: Keys = ()
    value: Any = (table := msgspec.to_builtins(table))  # a copy, which is cut down below
    for name, index in re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path):
        key = name or (int(index) if index.isdigit() else _faulty_key(table, value, kind, error))
        keys, value = (*keys, key), value[key]
    place = f"{dotted(keys)}: " if keys else ""
    if unknown := re.search(r"(?:unknown field|enum value) [`'](.*)[`']", cause):
        cause += did_you_mean(unknown[1], _choices(inspect.type_info(kind), keys))
    # A class's own check may start its message with the way to the value.
    if named := re.search(r"(?<=unknown field `)[^`]*|^[a-z_.]+(?=: )", cause):
        keys += tuple(named[0].split("."))
    for words, plain in PLAIN_WORDS.items():
        cause = cause.replace(words, plain)
    return place + cause, keys


def _choices(kind: inspect.Type, keys: Keys) -> list[str]:
    """The fields that the table at `keys` may have, or the words that the value there may be."""
    match kind:
        case inspect.UnionType():
            return [choice for each in kind.types for choice in _choices(each, keys)]
        case inspect.StructType():
            fields = {field.encode_name: field.type for field in kind.fields}
            return _choices(fields.get(str(keys[0]), inspect.AnyType()), keys[1:]) if keys else list(fields)
        case inspect.DictType(value_type=inner) | inspect.CollectionType(item_type=inner):
            return _choices(inner, keys[1:])
        case inspect.EnumType():
            return [str(member.value) for member in kind.cls]
        case inspect.LiteralType():
            return list(map(str, kind.values))
    return []


def _faulty_key(whole: dict[str, Any], part: dict[str, Any], kind: Any, error: Exception) -> str:
    """msgspec does not say which entry of a dict failed, so they are taken out until the error goes."""
    while True:
        key, value = part.popitem()
        try:
            msgspec.convert(whole, kind)
        except msgspec.ValidationError as again:
            if part and str(again) == str(error):
                continue
        part[key] = value
        return key
