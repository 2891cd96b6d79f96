"""What holds for every file of a mod, whatever its kind: where it lies, its size, and that it only adds.

`assets` is the pattern, so a new kind of content can be put in mods from the day that it is shipped.
"""

import math
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from game.content import SHIPPED, Content, DataFile, Folder
from game.errors import BadInput
from game.toml_places import Keys, dotted, walk

MAX_FILE_BYTES = 256 * 1024
MAX_FILES = 500
NAME = re.compile(r"\w[\w -]{0,39}")
NAME_RULE = "a name is up to 40 letters, digits, spaces, - or _"
ONLY_ADDS = "A mod only adds, so give yours another name"
# Elsewhere a folder has one file for each thing, under any name.
FOLDERS_OF_FIXED_NAMES = ("", "fight", "assault")


def content_files(mod: Folder) -> dict[str, DataFile]:
    """Those that the game reads."""
    kinds = {_kind(name) for name in SHIPPED.files if name.endswith((".toml", ".txt"))}
    return {name: file for name, file in mod.files.items() if _kind(name) in kinds}


def _kind(name: str) -> tuple[str, str]:
    folder, _, file = name.rpartition("/")
    return folder, file if folder in FOLDERS_OF_FIXED_NAMES else PurePosixPath(file).suffix


def unused_files(mod: Folder) -> list[str]:
    """A notice of the first file that seems meant for the game, but lies where nothing reads it."""
    used = content_files(mod)
    for name, file in mod.files.items():
        if name not in used and (".toml" in name or ("level" in name and ".txt" in name)):
            return [f"{file.path} is not used: it belongs in a place such as MOD/fighters/NAME.toml."]
    return (
        [] if used else [f"{mod.path} is not used: a mod is a folder, with folders such as fighters in it."]
    )


def check_layout(content: Content, mod: Folder) -> None:
    files = content_files(mod)
    if len(files) > MAX_FILES:
        raise BadInput(f"{mod.path} has more than {MAX_FILES} files")
    for name, file in files.items():
        if not NAME.fullmatch(file.path.stem):
            raise BadInput(f"{file.path}: {NAME_RULE}")
        if not file.path.is_file() or file.path.stat().st_size > MAX_FILE_BYTES:
            raise BadInput(f"{file.path} is not a file of at most {MAX_FILE_BYTES // 1024} KB")
        for other in content.files(name)[:-1]:
            _check_only_adds(name, file, other)
        if name.endswith(".toml"):
            _check_values(file)


def _check_values(file: DataFile) -> None:
    for keys, value in walk(file.toml):
        if isinstance(value, float) and not math.isfinite(value):
            raise file.fault(f"{dotted(keys)} must be a number, not {value}", keys)
        if re.search(r"[\0-\x08\x0b-\x1f\x7f]", "".join(map(str, (*keys, value)))):
            raise file.fault("this text has a control character", keys)


def _check_only_adds(name: str, file: DataFile, other: DataFile) -> None:
    owner = (
        "the game"
        if other is SHIPPED.files.get(name)
        else f"the mod {other.path.parents[name.count('/')].name}"
    )
    if name.endswith(".toml"):
        for keys in _changes(file.toml, other.toml):
            raise file.fault(
                f"this would change {dotted(keys)} in {name}, which {owner} has. {ONLY_ADDS}", keys
            )
    elif file.text != other.text:
        raise BadInput(f"{file.path}: {owner} has a {name} already. {ONLY_ADDS}")


def _changes(new: dict[str, Any], old: dict[str, Any], keys: Keys = ()) -> Iterator[Keys]:
    """Where `new` differs from `old`. Only a table of tables, such as of enemy classes, can be added to."""
    for key, value in new.items():
        if key in old and value != old[key]:
            if _holds_tables(value) and _holds_tables(old[key]):
                yield from _changes(value, old[key], (*keys, key))
            else:
                yield *keys, key


def _holds_tables(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(inner, dict) for inner in value.values())
