"""The spare copy of the profiles' file, and recovering from it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from game.saves.database_file import DamagedFile, connect, open_checked
from game.saves.files import write_atomically
from game.saves.notices import Notices

# What only deleting a profile takes away.
_PROGRESS = """SELECT id, NULL, 0 FROM profiles
    UNION SELECT profile, key, 0 FROM records WHERE key NOT GLOB 'learned.*'
    UNION SELECT profile, mode, count(*) FROM results GROUP BY profile, mode"""


def spare_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-spare")


def renew_spare(path: Path, database: sqlite3.Connection) -> None:
    spare, data = spare_of(path), database.serialize()
    if not spare.exists() or spare.read_bytes() != data:
        write_atomically(spare, data)


def recover(path: Path, notices: Notices) -> None:
    """Restore a missing or damaged file from its spare. A spare that holds more than the file is kept."""
    spare = spare_of(path)
    in_file, damaged = _progress(path, notices)
    try:
        in_spare, _ = _progress(spare, notices)
    except OSError:
        if in_file is None:
            raise
        notices.say(f"{spare.name} cannot be read, and is kept as {_set_aside(spare, 'kept')}.")
        return
    if in_file is None and in_spare is not None:
        with open_checked(spare) as source, closing(connect(path)) as target:
            source.backup(target)
        notices.say(f"{path.name} was {'damaged' if damaged else 'missing'}, and is restored from its spare.")
    elif in_file is None and damaged:
        notices.say("There is no spare to restore the profiles from, so they start anew.")
    elif in_file is not None and any(count > in_file.get(key, -1) for key, count in (in_spare or {}).items()):
        notices.say(f"{path.name} holds less than its spare, which is kept as {_set_aside(spare, 'kept')}.")


def _progress(path: Path, notices: Notices) -> tuple[dict[tuple[str, str], int] | None, bool]:
    """How much the file holds, if it can be read, and whether it was set aside as damaged."""
    try:
        with open_checked(path) as database:
            return {(profile, key): count for profile, key, count in database.execute(_PROGRESS)}, False
    except FileNotFoundError:
        return None, False
    except DamagedFile:
        notices.say(f"The damaged {path.name} is kept as {_set_aside(path, 'damaged')}.")
        return None, True


def _set_aside(path: Path, why: str) -> str:
    return path.rename(path.with_stem(f"{path.stem}-{why}-{time.time_ns() // 1_000_000}")).name
