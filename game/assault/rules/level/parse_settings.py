"""Reads and writes the `key: value` lines of a level file."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from enum import StrEnum
from itertools import groupby
from typing import Any

from ai.adaptive import RANKS
from game.assault.rules.ruleset import MAX_ENEMIES, GadgetKind, Ruleset
from game.errors import BadInput

from .model import MAX_WAVES, Level, Objective, Setting
from .parse_map import Line, looks_like_map

MAX_NUMBER = 3600
MAX_TEXT = 200
MAX_HINTS = 20

_SETTING = re.compile(r"([^\W\d][\w -]{0,30}?)\s*[:=]\s*(.*)")
_SWITCH_WORDS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_WAVE_PART = re.compile(r"(?:([0-9]{1,6})\s*[x×]?\s*)?([^\W\d]\w*)|[^\s,]+")


def setting_lines(level: Level, key: str) -> list[str]:
    """The lines that give `key` the value that it has in `level`."""
    if key == "wave":
        values = [wave_text(wave) for wave in level.waves]
    elif key == "friendly fire":
        values = ["on" if level.friendly_fire else "off"]
    else:
        values = list(level.hints) if key == "hint" else [getattr(level, _field(key))]
    return [" ".join(f"{key}: {value}".split()) for value in values]


def parse_wave(text: str, ruleset: Ruleset) -> tuple[str, ...]:
    """Read "2 rushers, gunner" or "R R G". Raises BadInput."""
    classes = ruleset.classes
    names = {sign.lower(): kind for sign, kind in ruleset.enemy_signs.items() if sign.isalpha()}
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


def plain_text(text: str) -> str:
    """`text` with spaces for its unprintable characters. Raises BadInput if it is too long."""
    if len(text) > MAX_TEXT:
        raise BadInput(f"the text is longer than {MAX_TEXT} characters")
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()


def _choice(choices: type[StrEnum]) -> Callable[[str], StrEnum]:
    def read(text: str) -> StrEnum:
        if text.lower() not in list(choices):
            raise BadInput(f"{text[:20]!r} is not one of {', '.join(choices)}")
        return choices(text.lower())

    return read


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCH_WORDS:
        raise BadInput(f"{text[:20]!r} is not on or off")
    return _SWITCH_WORDS[text.lower()]


def _number(least: int, most: int = MAX_NUMBER) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,6}", text) or not least <= int(text) <= most:
            raise BadInput(f"{text[:20]!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


_SINGLE: dict[str, Callable[[str], object]] = {
    "name": plain_text,
    "brief": plain_text,
    "objective": _choice(Objective),
    "setting": _choice(Setting),
    "wave seconds": _number(1),
    "hold seconds": _number(1),
    "par seconds": _number(1),
    "par damage": _number(0),
    "weakest rank": _number(1, RANKS),
    "gadget": _choice(GadgetKind),
    "friendly fire": _switch,
}
_REPEATED = {"wave": MAX_WAVES, "hint": MAX_HINTS}  # the most lines of each
KEYS = [*_SINGLE, *_REPEATED]
TEXT_KEYS = ("name", "brief", "hint")


def _field(key: str) -> str:
    return key.replace(" ", "_")


def normal_key(written: str) -> str:
    """Fold "Par_Seconds" and "Wave 2" to their plain spelling."""
    return " ".join(re.split(r"[\s_-]+", written.lower())).rstrip("0123456789 ")


def is_setting(line: Line, first: bool) -> bool:
    """Whether `line` has the form `key: value`. The `first` line of a file may be a title instead."""
    match = _SETTING.fullmatch(line.text)
    if not match or (looks_like_map(line.text) and " " not in line.text):
        return False
    # "Level 1: the yard" on top is a title, but "objectve: hold" is a typo that needs a message.
    return not first or bool(get_close_matches(normal_key(match[1]), KEYS, cutoff=0.75))


def key_of(line: Line) -> str:
    """The key of a line that is a setting."""
    return normal_key(re.split("[:=]", line.text)[0])


def accepts(key: str, value: str, ruleset: Ruleset) -> bool:
    """Whether `value` is valid for that setting."""
    try:
        _store({}, key, value, ruleset)
    except BadInput:
        return False
    return True


def read_settings(lines: list[Line], ruleset: Ruleset) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for line in lines:
        match = _SETTING.fullmatch(line.text)
        assert match
        key = normal_key(match[1])
        if key not in KEYS:
            raise line.error(f"unknown setting {match[1]!r}; choose from {', '.join(KEYS)}")
        try:
            _store(fields, key, match[2], ruleset)
        except BadInput as error:
            raise line.error(f"{key}: {error}", match.start(2)) from None
    return fields


def _store(fields: dict[str, Any], key: str, value: str, ruleset: Ruleset) -> None:
    if key in _REPEATED:
        limit = _REPEATED[key]
        earlier = fields.get(key + "s", ())
        if len(earlier) == limit:
            raise BadInput(f"a level has at most {limit} {key}s")
        fields[key + "s"] = (*earlier, parse_wave(value, ruleset) if key == "wave" else plain_text(value))
    elif _field(key) in fields:
        raise BadInput("it is set twice")
    else:
        fields[_field(key)] = _SINGLE[key](value)
