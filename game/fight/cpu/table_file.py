"""A table file: each fighter's learned values and the paper agent's, in one zip archive."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ai.adaptive import ValueTable
from game.content import Content
from game.errors import BadInput
from game.fight.roster import ALL_ROUNDER

PAPER = "paper"  # the entry of the paper's agent; the others are named for their fighters
ENTRY_LIMIT = 32 << 20  # bytes, unpacked

_NOTES = "notes"


def pack(tables: Mapping[str, ValueTable], notes: str) -> bytes:
    """The same tables always give the same bytes."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in {
            _NOTES: notes.encode(),
            **{k: table.to_bytes() for k, table in tables.items()},
        }.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def read_table(path: Path, name: str, actions: int) -> ValueTable:
    try:
        table = ValueTable.from_bytes(_entry(path, name))
    except ValueError as error:
        raise BadInput(f"{path} is damaged: {error}") from error
    if table.actions != actions:
        raise BadInput(f"{path} was trained with {table.actions} choices, and the fighter now has {actions}")
    return table


def read_notes(path: Path) -> bytes:
    return _entry(path, _NOTES)


def names_in(path: Path) -> list[str]:
    read_notes(path)
    with zipfile.ZipFile(path) as archive:
        return [name for name in archive.namelist() if name != _NOTES]


def shipped_tables(content: Content) -> Path:
    return content.folders[0] / "fighter.table"


@cache
def shipped_entry(content: Content, fighter: str) -> str:
    """The name of that fighter's shipped table. One who has none borrows the all-rounder's."""
    return fighter if fighter != PAPER and fighter in names_in(shipped_tables(content)) else ALL_ROUNDER


@cache
def fingerprint(content: Content, fighter: str) -> str:
    """Changes whenever that fighter's shipped table does."""
    with zipfile.ZipFile(shipped_tables(content)) as archive:
        return f"{archive.getinfo(shipped_entry(content, fighter)).CRC:08x}"


def _entry(path: Path, name: str) -> bytes:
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
