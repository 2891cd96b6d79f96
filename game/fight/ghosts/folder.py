"""The ghosts in a saves folder: each profile's own, and those that friends have sent."""

import hashlib
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import BadInput
from game.fight.cpu.ghost_file import SUFFIX, Ghost, decode_ghost, encode_ghost, is_ghost_file, read_ghost
from game.saves import Saves, write_atomically

FOLDER, OWN, TO_SEND = "ghosts", "profiles", "to-send"
MOST_GUESTS = 100  # that are listed: the newest


class StoredGhost(NamedTuple):
    path: Path
    ghost: Ghost
    own: bool


def own_path(saves: Saves, fighter: str) -> Path | None:
    """Where the present profile's ghost for that fighter is kept. None if nothing is being saved."""
    folder = _own_folder(saves)
    return folder and folder / f"{_plain(fighter)}{SUFFIX}"


def own_ghost_bytes(saves: Saves, fighter: str) -> bytes | None:
    """The present profile's ghost for that fighter, as a file to send. None if it has none."""
    path = own_path(saves, fighter)
    stored = _read(saves, path, own=True) if path and path.exists() else None
    return encode_ghost(stored.ghost) if stored else None


def keep_ghost(saves: Saves, data: bytes, source: str) -> Ghost:
    """Check a ghost that has come from `source`, and keep it. BadInput if either cannot be done."""
    ghost = decode_ghost(data, source)
    if saves.folder and all(ghost != stored.ghost for stored in stored_ghosts(saves) if not stored.own):
        name = f"{_file_stem(ghost)}-{hashlib.sha256(data).hexdigest()[:8]}{SUFFIX}"
        _write(saves.folder / FOLDER / name, data)
    return ghost


def export_ghost(saves: Saves, ghost: Ghost) -> Path:
    assert saves.folder  # or there would be no ghost
    path = saves.folder / FOLDER / TO_SEND / f"{_file_stem(ghost)}{SUFFIX}"
    _write(path, encode_ghost(ghost))
    return path


def delete_ghost(stored: StoredGhost) -> None:
    """With a profile's own go the examples that it was learned from."""
    try:
        for path in [*stored.path.parent.glob(f"{stored.path.stem}.*")] if stored.own else [stored.path]:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"cannot delete {stored.path.name}: {error.strerror}") from error


def delete_own_ghosts(saves: Saves) -> None:
    if folder := _own_folder(saves):
        shutil.rmtree(folder, ignore_errors=True)


def stored_ghosts(saves: Saves) -> list[StoredGhost]:
    """The present profile's first. A file that cannot be played is reported once, and left alone."""
    found = (_read(saves, path, path.parent == _own_folder(saves)) for path in ghost_files(saves))
    return [stored for stored in found if stored]


def ghost_files(saves: Saves) -> dict[Path, float]:
    """Each with the time at which it last changed."""
    if saves.folder is None:
        return {}
    guests = _files_in(saves.folder, saves.folder / FOLDER)
    if len(guests) > MOST_GUESTS:
        saves.notices.say(f"Only the newest {MOST_GUESTS} of your friends’ ghosts are listed.")
    return dict(_files_in(_own_folder(saves)) + guests[:MOST_GUESTS])


def _files_in(*folders: Path | None) -> list[tuple[Path, float]]:
    files = []
    for folder in filter(None, folders):
        with suppress(OSError):
            for path in folder.iterdir():
                if is_ghost_file(path.name) and not path.name.startswith("."):
                    with suppress(OSError):
                        files.append((path, path.stat().st_mtime))
    return sorted(files, key=lambda file: -file[1])


def _read(saves: Saves, path: Path, own: bool) -> StoredGhost | None:
    try:
        ghost = read_ghost(path)
        return StoredGhost(path, replace(ghost, name=saves.profile.name) if own else ghost, own)
    except (BadInput, ValueError) as error:
        saves.notices.say(f"{str(error).replace(str(path), path.name)}.")
        return None


def _write(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error


def _own_folder(saves: Saves) -> Path | None:
    return saves.folder and saves.folder / FOLDER / OWN / _plain(saves.profile.id)


def _file_stem(ghost: Ghost) -> str:
    return _plain(f"{ghost.name}-{ghost.fighter}")


def _plain(words: str) -> str:
    """Fit to be a file's name on any system."""
    return re.sub(r"[^\w-]+", "-", words)[:48]
