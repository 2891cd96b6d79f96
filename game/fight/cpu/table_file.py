"""A table file: a zip archive of the fighter's network, and of the baselines' tables."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from ai.adaptive import ValueNetwork, ValueTable
from ai.fighter.features import OPTION_SIZE, STATE_SIZE
from game.content import Content
from game.errors import BadInput

NOTES, NETWORK, PAPER = "notes", ".network", "paper"  # the other entries are named for their fighters
ENTRY_LIMIT = 32 << 20  # bytes, unpacked


def pack(entries: Mapping[str, bytes]) -> bytes:
    """The same entries always give the same bytes."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def read_network(path: Path, name: str = NETWORK) -> ValueNetwork:
    try:
        return ValueNetwork.from_bytes(STATE_SIZE, OPTION_SIZE, read_entry(path, name))
    except ValueError as error:
        raise BadInput(f"{path} is damaged, or from another version: {error}") from error


def read_table(path: Path, name: str, actions: int) -> ValueTable:
    try:
        table = ValueTable.from_bytes(read_entry(path, name))
    except ValueError as error:
        raise BadInput(f"{path} is damaged: {error}") from error
    if table.actions != actions:
        raise BadInput(f"{path} was trained with {table.actions} choices, and the fighter now has {actions}")
    return table


def names_in(path: Path) -> list[str]:
    read_entry(path, NOTES)
    with zipfile.ZipFile(path) as archive:
        return [name for name in archive.namelist() if name != NOTES]


def shipped_tables(content: Content) -> Path:
    return content.folders[0] / "fighter.table"


def read_entry(path: Path, name: str) -> bytes:
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.getinfo(name).file_size > ENTRY_LIMIT:
                raise BadInput(f"{path} holds a table larger than the limit of {ENTRY_LIMIT >> 20} MB")
            return archive.read(name)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error
    except KeyError as error:
        raise BadInput(f"{path} has no {name!r} in it; `evenodds train` makes a whole table file") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise BadInput(f"{path} is not a table file, or is damaged") from error
