"""Settings to and from the file that a person can edit."""

import reprlib
from pathlib import Path
from typing import Any, get_args

import msgspec

from game.errors import BadInput
from game.saves.controls import CONTROLS, KEYS, MOVEMENT, PAD_BUTTONS, Device, rebind
from game.saves.files import read_at_most, write_atomically
from game.saves.settings import Settings
from game.saves.toml_lines import TABLE, entries, plain, with_value

VERSION = 1
MAX_BYTES = 64 * 1024
LONGEST_KEY_SHOWN = 40

Values = dict[str, Any]  # by dotted key, such as "player1.keys.up"

_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings) if field.name != "players"}
_SWITCH_WORDS = {"on": True, "yes": True, "off": False, "no": False}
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


def write_changes(path: Path, changes: Values) -> None:
    """Put `changes` into the file as it now is, leaving its other lines. OSError if it must be left alone."""
    try:
        text = _read_text(path) or _default_text()
    except BadInput as error:
        raise OSError(str(error)) from error
    for entry in entries(text):
        if entry.key == "version" and isinstance(entry.value, int) and entry.value > VERSION:
            raise OSError(f"{path.name} comes from a newer version of the game")
    stored = values_of(_parse(text)[0])
    bound = Settings()  # the changes come last, so they win a button that the file has given to another
    _bind(bound, {key: (stored | changes)[key] for key in sorted(_BINDINGS, key=changes.__contains__)})
    wanted = stored | changes | {key: name for key, name in values_of(bound).items() if key in _BINDINGS}
    for _ in _BINDINGS:  # a line for one control can move another, which then needs a line too
        for key in changes:
            text = with_value(text, key, wanted[key])
        changes = {key: value for key, value in values_of(_parse(text)[0]).items() if value != wanted[key]}
        if not changes:
            break
    write_atomically(path, text.encode())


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
    for line, key, value, _ in entries(text):
        if value is TABLE:
            continue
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
            elif key.rpartition(".")[2] in _TYPES:
                raise BadInput("is in the wrong place: put it above the first [heading]")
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
        return msgspec.convert(_meant(key, value), _TYPES[key], strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"must be {_expected(key)}, not {reprlib.repr(value)}") from error


def _meant(key: str, value: Any) -> Any:
    """The value, if it is written as the screens and the manual show it: `off`, `30%`, `adapts`, `Rank 5`."""
    if key == "profile":
        return str(value) if isinstance(value, int) else value
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    if key.endswith("_rank"):
        return 0 if word in ("adapt", "adapts", "off") else word.removeprefix("rank").strip()
    return _SWITCH_WORDS.get(word, word.removesuffix("%").strip())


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


def _default_text() -> str:
    import tomlkit

    settings = Settings()
    lines = ["# Even Odds. Anything left out has its default.", f"version = {VERSION}", ""]
    for key in _TYPES:
        lines.append(f"{tomlkit.dumps({key: getattr(settings, key)}).strip():<24}  # {_expected(key)}")
    lines += ["", "# A key is named for its place on a US keyboard, and a button as on an Xbox pad."]
    for number, bindings in enumerate(settings.players, 1):
        for device in _DEVICES:
            lines += [f"[player{number}.{device}]", tomlkit.dumps(bindings.on(device))]
    return "\n".join(lines)
