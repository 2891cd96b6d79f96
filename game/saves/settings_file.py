"""Settings to and from the file that a person can edit."""

import reprlib
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.errors import BadInput
from game.saves.controls import CONTROLS, KEYS, MOVEMENT, PAD_BUTTONS, Device, rebind
from game.saves.files import read_at_most, write_atomically
from game.saves.settings import Settings
from game.saves.settings_text import as_toml, entries, plain, with_values

VERSION = 1
MAX_BYTES = 64 * 1024
LONGEST_KEY_SHOWN = 40

Values = dict[str, Any]  # by dotted key, such as "player1.keys.up"

_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings) if field.name != "players"}
_DEVICES: tuple[Device, ...] = get_args(Device)
_BINDINGS = {
    f"player{player + 1}.{device}.{control}": (player, device, control)
    for player, controls in enumerate(CONTROLS)
    for device in _DEVICES
    for control in controls
}


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings that the file gives, with defaults for the rest, and a line for each mistake in it."""
    try:
        settings, mistakes = _parse(_read_text(path))
    except BadInput as error:
        return Settings(), [str(error)]
    return settings, [f"{path.name}, line {line}: {mistake}" for line, mistake in sorted(mistakes)]


def write_changes(path: Path, changes: Values) -> bool:
    """Put `changes` into the file as it now is. False, and no writing, if the file has a mistake."""
    try:
        text = _read_text(path) or _full_text(Settings())
    except BadInput:
        return False
    stored, mistakes = _parse(text)
    if mistakes:
        return False
    wanted, _ = _parse(with_values(_full_text(stored), changes))
    before = values_of(stored)
    text = with_values(text, {key: value for key, value in values_of(wanted).items() if value != before[key]})
    if _parse(text) != (wanted, []):  # a control has no line of its own to change
        text = _full_text(wanted)
    write_atomically(path, text.encode())
    return True


def values_of(settings: Settings) -> Values:
    return {key: getattr(settings, key) for key in _TYPES} | {
        key: settings.players[player].on(device)[control]
        for key, (player, device, control) in _BINDINGS.items()
    }


def _read_text(path: Path) -> str:
    try:
        return read_at_most(path, MAX_BYTES).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(f"{path.name} must be saved as UTF-8") from error
    except BadInput as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return ""
        raise


def _parse(text: str) -> tuple[Settings, list[tuple[int, str]]]:
    """The settings, and each mistake with its line."""
    settings = Settings()
    mistakes = []
    lines: dict[str, int] = {}
    buttons: dict[str, str] = {}
    for line, key, value in entries(text):
        try:
            if not key:
                raise BadInput("must be name = value, or start with #")
            if key in lines:
                raise BadInput(f"is already set on line {lines[key]}")
            lines[key] = line
            if key in _BINDINGS:
                buttons[key] = _button_name(_BINDINGS[key][1], value)
            elif key in _TYPES:
                setattr(settings, key, _typed(key, value))
            elif key != "version":
                raise BadInput("is not a setting")
            elif str(value) != str(VERSION):
                raise BadInput(f"is {reprlib.repr(value)}, and this game knows only version {VERSION}")
        except BadInput as error:
            shown = key if key.isprintable() else ascii(key)
            mistakes.append((line, f"{shown[:LONGEST_KEY_SHOWN] or 'this'} {error}"))
    for key in _bind(settings, buttons):
        mistakes.append((lines[key], f"{key} cannot be {buttons[key]!r}: another control has it"))
    return settings, mistakes


def _typed(key: str, value: Any) -> Any:
    try:
        written = value.strip().lower() if isinstance(value, str) and key != "profile" else value
        return msgspec.convert(written, _TYPES[key], strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"must be {_expected(key)}, not {reprlib.repr(value)}") from error


def _expected(key: str) -> str:
    return str(get_args(_TYPES[key])[1].description)


def _button_name(device: Device, value: Any) -> str:
    name = plain(str(value))
    if name not in (KEYS if device == "keys" else PAD_BUTTONS):
        kind = "a key such as 'j' or 'left_shift'" if device == "keys" else "a button such as 'a' or 'rb'"
        raise BadInput(f"must be {kind} that the menus do not need, not {reprlib.repr(value)}")
    return name


def _bind(settings: Settings, buttons: dict[str, str]) -> list[str]:
    """Bind each of `buttons`, and return those that a later one took the button from."""
    # Movement goes first: it is in both modes, so a swap with it could disturb an action already bound.
    for key in sorted(buttons, key=lambda key: _BINDINGS[key][2] not in MOVEMENT):
        rebind(settings.players, *_BINDINGS[key], buttons[key])
    bound = values_of(settings)
    return [key for key, name in buttons.items() if bound[key] != name]


def _full_text(settings: Settings) -> str:
    lines = ["# Even Odds. Anything left out has its default.", f"version = {VERSION}", ""]
    for key in _TYPES:
        lines.append(f"{f'{key} = {as_toml(getattr(settings, key))}':<24}  # {_expected(key)}")
    lines += ["", "# A key is named for its place on a US keyboard, and a button as on an Xbox pad."]
    for number, bindings in enumerate(settings.players, 1):
        for device in _DEVICES:
            lines.append(f"[player{number}.{device}]")
            lines += [*(f"{control} = {as_toml(name)}" for control, name in bindings.on(device).items()), ""]
    return "\n".join(lines)
