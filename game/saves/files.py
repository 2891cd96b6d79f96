"""Where the saves live, and the one way that a file is written or read there."""

import os
import uuid
from pathlib import Path

from game.errors import BadInput

PROJECT_ROOT = Path(__file__).parents[2]


def saves_folder() -> Path:
    """`EVENODDS_SAVES`; else `saves/` in a checkout; else the platform's folder for user data."""
    if named := os.environ.get("EVENODDS_SAVES"):
        return Path(named).expanduser().absolute()
    if (PROJECT_ROOT / "pyproject.toml").is_file() and (PROJECT_ROOT / "saves").is_dir():
        return PROJECT_ROOT / "saves"
    import platformdirs

    return platformdirs.user_data_path("evenodds", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or raise OSError and leave the old file whole."""
    path = Path(os.path.realpath(path))  # a link keeps pointing at its file
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):  # renaming over it would not be refused
        raise PermissionError(13, "The file is read-only", str(path))
    draft = path.with_name(f".{uuid.uuid4().hex}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_at_most(path: Path, limit: int, *, head: int = -1) -> bytes:
    """The bytes of `path`, or its first `head`. BadInput if it is unreadable or over `limit` bytes."""
    try:
        if path.stat().st_size > limit:
            raise BadInput(f"{path} is larger than the limit of {limit // 1024:,} KB")
        if not path.is_file():
            raise BadInput(f"{path} is not a file")
        with path.open("rb") as file:
            return file.read(head)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error
