"""Settings as the TOML file that a person can edit."""

import reprlib
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.errors import BadInput
from game.saves.controls import CONTROLS, KEYS, MOVEMENT, PAD_BUTTONS, Device, rebind
from game.saves.files import read_at_most, write_atomically
from game.saves.settings import Settings

VERSION = 1
MAX_BYTES = 64 * 1024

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
        values = _read_values(path)
    except BadInput as error:
        return Settings(), [str(error)]
    settings, mistakes = _apply(values)
    return settings, [f"{path.name}: {mistake}" for mistake in mistakes]


def write_changes(path: Path, changes: Values) -> bool:
    """Put `changes` into the file as it now is. False, and no writing, if the file has a mistake."""
    stored, mistakes = read_settings(path)
    if mistakes:
        return False
    settings, _ = _apply([*(values_of(stored) | changes).items()])
    write_atomically(path, _as_toml(settings).encode())
    return True


def values_of(settings: Settings) -> Values:
    return {key: getattr(settings, key) for key in _TYPES} | {
        key: settings.players[player].on(device)[control]
        for key, (player, device, control) in _BINDINGS.items()
    }


def _read_values(path: Path) -> list[tuple[str, Any]]:
    if not path.exists():
        return []
    try:
        return list(_flatten(tomllib.loads(read_at_most(path, MAX_BYTES).decode("utf-8-sig"))))
    except UnicodeDecodeError as error:
        raise BadInput(f"{path.name} must be saved as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path.name} is not TOML: {error}") from error


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{_plain(key)}.")
        else:
            yield prefix + _plain(key), value


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def _apply(values: list[tuple[str, Any]]) -> tuple[Settings, list[str]]:
    settings = Settings()
    mistakes = []
    seen = set()
    wanted: dict[str, str] = {}
    for key, value in values:
        try:
            if key in seen:
                raise BadInput("is given twice")
            seen.add(key)
            if key in _BINDINGS:
                wanted[key] = _button_name(_BINDINGS[key][1], value)
            elif key in _TYPES:
                setattr(settings, key, _typed(key, value))
            elif key != "version":
                raise BadInput("is not a setting")
            elif value != VERSION:
                raise BadInput(f"is {reprlib.repr(value)}, and this game knows only version {VERSION}")
        except BadInput as error:
            mistakes.append(f"{reprlib.repr(key) if len(key) > 40 or not key.isprintable() else key} {error}")
    return settings, mistakes + _bind(settings, wanted)


def _typed(key: str, value: Any) -> Any:
    try:
        written = _plain(value) if isinstance(value, str) and key != "profile" else value
        return msgspec.convert(written, _TYPES[key], strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"must be {_expected(key)}, not {reprlib.repr(value)}") from error


def _expected(key: str) -> str:
    return str(get_args(_TYPES[key])[1].description)


def _button_name(device: Device, value: Any) -> str:
    name = _plain(str(value))
    if name not in (KEYS if device == "keys" else PAD_BUTTONS):
        kind = "a key such as 'j' or 'left_shift'" if device == "keys" else "a button such as 'a' or 'rb'"
        raise BadInput(f"must be {kind} that the menus do not need, not {reprlib.repr(value)}")
    return name


def _bind(settings: Settings, wanted: dict[str, str]) -> list[str]:
    # Movement goes first: it is in both modes, so a swap with it could disturb an action already bound.
    for key in sorted(wanted, key=lambda key: _BINDINGS[key][2] not in MOVEMENT):
        rebind(settings.players, *_BINDINGS[key], wanted[key])
    bound = values_of(settings)
    return [
        f"{key} cannot be {name!r}: another control has it"
        for key, name in wanted.items()
        if bound[key] != name
    ]


def _as_toml(settings: Settings) -> str:
    import tomli_w

    lines = ["# Even Odds. Anything left out has its default.", f"version = {VERSION}", ""]
    for key in _TYPES:
        lines.append(f"{tomli_w.dumps({key: getattr(settings, key)}).strip():<24}  # {_expected(key)}")
    players = {f"player{number}": bindings for number, bindings in enumerate(settings.players, 1)}
    lines += ["", "# A key is named for its place on a US keyboard, and a button as on an Xbox pad."]
    return "\n".join([*lines, tomli_w.dumps(msgspec.to_builtins(players))])
